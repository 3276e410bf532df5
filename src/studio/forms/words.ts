import { capital } from "../../base/text/words.ts";
import type { Shape } from "../../input/yaml/to-data.ts";

/** Where a field's own name would not be plain to someone who has never seen the file. */
const LABELS: Record<string, string> = {
  text: "What anyone sees",
  detail: "What they learn",
  secret: "What they may miss",
  known: "Common knowledge",
  subhex: "Sub-hex",
  subhexes: "Sub-hexes",
  inLair: "Per cent in lair",
  at: "Where",
  via: "By way of",
  css: "Style sheet",
  isbn: "ISBN",
  roll: "What is rolled",
  mine: "Per cent from your packs",
  ac: "Armour class",
  hd: "Hit dice",
  thac0: "THAC0",
  xp: "XP",
  stats: "Statistics",
  bx: "B/X-style",
  ascending: "Ascending AC",
  pod: "Print on demand",
  md: "Vault",
  key: "Id",
  keep: "Keep what was rolled with it",
};

export const fieldLabel = (name: string): string =>
  (Object.hasOwn(LABELS, name) && LABELS[name]) ||
  capital(name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " "));

export const hintOf = ({ formHint, description = "" }: Shape): string => formHint ?? description;

type Words = [label?: string, hint?: string];

const ofStory = (field: string): Record<string, Words> => ({
  [`${field}.text`]: ["What players may hear"],
  [`${field}.detail`]: ["For the referee", ""],
  [`${field}.secret`]: ["The truth", ""],
});

/** By the field that holds it and its own name: where it means something else there, or its description speaks of YAML. */
const IN_PLACE: Record<string, Words> = {
  ...ofStory("story"),
  ...ofStory("realms"),
  ...ofStory("factions"),
  ...ofStory("threads"),
  "story.premise": [undefined, "Clear it to see the others. With none, a name and a text make your own."],
  "factions.seat": [
    undefined,
    "Where it is led from. Townsfolk will gossip of this place. To keep it secret, write a Rumour below.",
  ],
  "factions.rival": [undefined, "The faction that it opposes."],
  "factions.rumour": [undefined, "What is said of it in settlements, in place of gossip about its seat."],
  "lairs.faction": [undefined, "The faction that it belongs to; or none."],
  "packet.path": ["Sub-hexes to take first", "In order, such as 703, 603, 503."],
  "packet.camp": ["Base camp", "Its sub-hex, such as 405; or 405@4, to use it from the fourth day."],
  "clock.text": ["What happens", ""],
  "clock.after": ["Afterwards"],
  "rumours.text": ["What is said", ""],
  "rumours.secret": ["Why it is false", "Leave it empty if it is true."],
  "occupants.text": ["What they are doing", ""],
  "monsters.text": ["Description"],
  "places.known": ["On the players’ map", ""],
  "dungeon.size": ["How many rooms", "Those that you have not written are rolled."],
  "fonts.text": ["Running text", "A TTF, OTF, WOFF or WOFF2 file for each style. Start with the regular one."],
  "fonts.titles": ["Titles and headings", ""],
  "fonts.figures": ["Tables, notes and figures", ""],
  "book.paper": [undefined, "The size of the finished page."],
  "book.layout": [undefined, "Full gives each hex a new page, flow runs them on, and compact is brief."],
  "book.system": [undefined, "The rules that its figures are for, here and on paper."],
  "book.hexes": [undefined, "All of them, or such as 0203, 0304, or a block such as 0101..0305."],
  "book.copyright": [undefined, "Such as © 2027 Your Name. Print on demand, or any book for sale, needs it."],
  "book.coverTitle": ["Print the title on the cover", "Untick it if your picture has the title already."],
  "roll.settlements": [undefined, "Whether settlements are rolled."],
};

export function wordsFor(field: { name: string; within?: string; label?: string; shape: Shape }): {
  label: string;
  hint: string;
} {
  const [label = fieldLabel(field.name), hint = hintOf(field.shape)] = IN_PLACE[`${field.within}.${field.name}`] ?? [];
  return { label: field.label ?? label, hint };
}
