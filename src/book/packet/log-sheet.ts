import type { JournalLine } from "../../campaign/types.ts";
import type { HexId } from "../../hex/id.ts";
import { isBand } from "../../rules/monster.ts";
import { linkTo } from "../../text/links.ts";
import { escapeMarkdown } from "../../text/words.ts";
import type { Hex, Lair, Site } from "../../world/types.ts";
import type { ListItem, Section } from "../types.ts";

type Verb = JournalLine["verb"];

function learning({ known }: Site): Verb[] {
  return known?.level === "found" ? [] : known ? ["found"] : ["heard", "found"];
}

/** Only what the journal would accept next. */
function lairVerbs(lair: Lair): Verb[] {
  if (lair.cleared) return isBand(lair.monster) ? [] : [lair.secured ? "abandoned" : "secured"];
  return [...learning(lair), ...(isBand(lair.monster) ? [] : (["visited"] as const)), "cleared"];
}

function ticksOf(hex: Hex): ListItem[] {
  const row = ({ id, name }: Site, lines: Verb[]): ListItem => ({ term: `${id} *${escapeMarkdown(name)}*`, lines });
  const verbs: Verb[] = hex.mapped ? ["at", hex.patrolled ? "abandoned" : "patrolled"] : ["at", "explored"];
  const sites = [
    ...[hex.settlement ?? [], hex.features].flat().map((site) => row(site, learning(site))),
    ...hex.lairs.map((lair) => row(lair, lairVerbs(lair))),
  ];
  const heading = { term: linkTo(hex.id, `${hex.id} ${hex.name}`), lines: verbs };
  return [heading, ...sites.filter(({ lines }) => lines.length > 0)];
}

/** Lines to copy, with this packet's own day and places. */
function examples(hexes: Hex[], at: HexId, day: number): string[][] {
  const next = hexes.find(({ id }) => id !== at)?.id ?? at;
  const lair = hexes.flatMap(({ lairs }) => lairs).find(({ visits }) => visits.length > 0);
  const ofLair = lair && [
    ["They come to a lair, using up a Home box", `visited: ${lair.id}`],
    ["They kill some, and take the hoard", `change: ${lair.id}, number: ${Math.ceil(lair.number / 2)}, treasure: none`],
    ["They make peace (or allied)", `change: ${lair.id}, stance: truce`],
    ["They drive it to another hex", `moved: ${lair.id}, to: ${next}`],
    ["They slay or scatter them all", `cleared: ${lair.id}`],
  ];
  return [
    ["Where they end, and the hexes on the way", `at: ${next}, via: [${at}]`],
    ["They explore part of a hex", `explored: ${at}, subhexes: [505, 504]`],
    ...(ofLair ?? []),
    ["Anything else; any line may have a note", 'note: "What to remember."'],
  ].map(([what, line]) => [what as string, `\`- { day: ${day}, ${line} }\``]);
}

/** A box is named for its journal line, so a tick and a day are all that the referee writes at the table. */
export function logSheet(hexes: Hex[], at: HexId, day: number): Section[] {
  const head = ["What happened", "Under journal: in the campaign file"];
  return [
    {
      kind: "list",
      title: "Log sheet",
      anchor: "log",
      group: "ticks",
      intro:
        "Tick each box as it happens, and write the day beside it. A tick is one line of the journal, made of the " +
        `day, the box’s word and the id: \`- { day: ${day}, at: ${at} }\``,
      items: hexes.flatMap(ticksOf),
    },
    {
      kind: "tables",
      title: "Lines to copy",
      anchor: "lines",
      group: "lines",
      tables: [{ caption: "", head, rows: examples(hexes, at, day), style: "lines" }],
    },
  ];
}
