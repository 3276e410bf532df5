import Type, { type Static, type TUnsafe } from "typebox";
import { MOST_ROOMS } from "../../rules/dungeon/types.ts";
import { SETTLEMENT_SIZES } from "../../rules/geography.ts";
import { CLIMATES, SEASONS } from "../../rules/terrain.ts";
import { dungeonFields, keep } from "../packs/dungeon-schema.ts";
import { FEATURE_KINDS } from "../packs/types.ts";
import {
  fields,
  keyed,
  lines,
  list,
  oneOf,
  orNone,
  orText,
  prose,
  text,
  whole,
  withAdvice,
  withFormHint,
  yesOrNo,
} from "../yaml/schema-parts.ts";
import { art, mapImage } from "./art-schema.ts";
import { COUNTS, type Count, NONE_LEFT } from "./counts.ts";
import {
  LAST_DAY,
  LONGEST_NAME,
  LONGEST_PROSE,
  MOST_COURSE_HEXES,
  MOST_COURSES,
  MOST_HEXES,
  MOST_JOURNAL_LINES,
  MOST_RADIUS,
  MOST_WEATHER_DAYS,
} from "./limits.ts";
import { steeringFields } from "./steering-schema.ts";
import { storyFields } from "./story-schema.ts";
import { placeFigures, townFigures } from "./town-schema.ts";
import {
  EDITIONS,
  FORMATS,
  INKS,
  JOURNAL_VERBS,
  LAYOUTS,
  PAPERS,
  PRINT_MODES,
  PROSE_CHOICES,
  SECTIONS,
  STANCES,
  THEMES,
  type WrittenProse,
} from "./types.ts";

const hex = text("A hex id, such as 0203.");
const subhex = Type.Integer({ description: "A sub-hex, such as 505, the centre." });
const subject = (description: string): TUnsafe<string> =>
  withAdvice(text(description), { several: "Give each its own line." });

const count = (field: Count, description: string): TUnsafe<number> =>
  whole(description, COUNTS[field].least, COUNTS[field].most);

const roll = fields("How much is rolled, and of what sort.", {
  lairs: text("A number or dice, 1d6 by default; sparse rolls a d10, with none on 5 to 10."),
  features: text("A number or dice, 1d6 by default."),
  settlements: yesOrNo(
    "Whether settlements are rolled. In one hex only false has any effect: to add one, write settlement.",
  ),
  ...steeringFields,
});

const words = {
  name: prose("Its name, as plain text.", LONGEST_NAME),
  text: withFormHint(
    prose("What anyone perceives from outside, in Markdown with [[links]]. Players may read it.", LONGEST_PROSE),
    "What anyone perceives from outside. **Stars** make bold, and [[0203]] links to a hex. Players may read it.",
  ),
  detail: prose("For the referee: what is learnt by going in, asking or waiting.", LONGEST_PROSE),
  secret: prose("For the referee: what can be missed.", LONGEST_PROSE),
  known: yesOrNo("Common knowledge: in the player edition from the start."),
  keep,
};
const written = { ...words, reroll: whole("How often it has been rolled again.", 0, 9999) };
const concealed = prose('The condition for finding it, following "Found only"; or none.');

const layered = (description: string): TUnsafe<string | WrittenProse> =>
  orText(
    fields(`${description} Words alone are for the referee; players read only what is under text.`, {
      text: words.text,
      detail: words.detail,
      secret: words.secret,
    }),
    { prose: true, maxLength: LONGEST_PROSE },
  );

const lairFigures = {
  monster: text("A monster's id or name."),
  subhex,
  number: withAdvice(count("number", "How many live there."), {
    minimum: NONE_LEFT,
    type: "Leave it out to have it rolled.",
  }),
  young: count("young", "Its young, who never leave."),
  inLair: count("inLair", "The per cent chance that all are home; 0 is a roaming band."),
  treasure: prose("Its hoard in words; or none."),
  leader: prose("Its leader's name; or none.", 200),
  guards: prose("Its guards or alarm, as a phrase; or none."),
  signs: prose("Its tracks and signs, as a phrase; or none."),
  concealed,
  guise: prose("What the players take its tenant for; or none, once they know better.", 200),
  stance: oneOf("How it stands towards the party.", STANCES),
};

const featureFigures = {
  kind: oneOf("What sort of feature it is.", FEATURE_KINDS),
  subhex,
  concealed,
  tall: count("tall", "Its height in feet, if it shows from the next hex; 0 if not."),
  value: count("value", "A resource's worth in gp a month."),
};

const settlementFigures = {
  size: oneOf("How large it is.", SETTLEMENT_SIZES),
  subhex,
  population: count("population", "How many live there."),
  ruler: layered("Who rules it."),
  inn: layered("Its inn."),
  trade: prose("What it buys and sells."),
  trouble: prose("What is wrong there."),
  custom: prose("A custom that strangers must reckon with; or none."),
  people: list("People worth meeting.", prose("One person.")),
  ...townFigures,
};

const hexFigures = {
  terrain: text("Repaints this hex alone. + mixes terrains."),
  water: prose("Its drinking water, as a phrase; or none."),
};

const lair = fields("A lair; none removes it.", {
  ...written,
  ...lairFigures,
  faction: text("The id of its faction; or none."),
});
const feature = fields("A feature; none removes it.", {
  ...written,
  ...featureFigures,
  situation: text("The id of a feature in a pack, to put that one here."),
  dungeon: orNone(
    dungeonFields(LONGEST_PROSE, "Its rooms, by number. Room 1 is the entrance.", {
      size: whole("How many rooms. Those not written are rolled.", 1, MOST_ROOMS),
      map: text("A picture of your own, in place of the plan. Only the written rooms then exist."),
    }),
    "dungeon: { theme: tomb, size: 12 }",
  ),
});

const writtenHex = fields("One hex. What is written wins; the rest is rolled.", {
  ...written,
  ...hexFigures,
  subhexes: withFormHint(
    keyed(
      "Sub-hexes with a terrain of their own, such as subhexes: { 405: plains }.",
      "subhex",
      text("A terrain. + mixes terrains."),
    ),
    "Sub-hexes with a terrain of their own.",
  ),
  patrolled: yesOrNo("Whether its lairs are kept from restocking. A settlement's hex is, by default."),
  roll,
  encounters: list("Rows of its own for its encounter table.", prose("A monster, or any words.", 300), {
    maxItems: 12,
  }),
  settlement: orNone(
    fields("Its settlement; none removes it.", { ...written, ...settlementFigures }),
    "settlement: { name: Harrow, size: village }",
  ),
  lairs: keyed("Its lairs, by label: L1, L2.", "label", orNone(lair, "L1: { monster: goblin }")),
  features: keyed("Its features, by label: F1, F2.", "label", orNone(feature, "F1: { name: The Leaning Stone }")),
});

const course = fields(
  "One river, from its source, or one road.",
  {
    name: prose("Its name.", LONGEST_NAME),
    through: list("Its hexes. Gaps are filled in straight lines.", hex, { minItems: 1, maxItems: MOST_COURSE_HEXES }),
    exit: whole("The side by which it leaves the map from its last hex, 1 to 6 clockwise from the top.", 1, 6),
  },
  ["through"],
);

const map = fields("The size and lie of the land, such as map: { columns: 6, rows: 5 }.", {
  columns: whole("How many columns; the terrain grid's, if left out.", 1, 9999),
  rows: whole("How many rows; the terrain grid's, if left out.", 1, 9999),
  climate: oneOf("Temperate by default.", CLIMATES),
  miles: whole("Miles across a hex: 5, 6 or 8.", 5, 8),
  origin: text("The id of the top left hex, 0101 by default."),
  lowered: oneOf("Which column numbers sit lower or, if pointy, which rows are pushed right.", ["even", "odd"]),
  orientation: oneOf("The tops of the hexes.", ["flat", "pointy"]),
  terrain: lines("A grid of terrains, a line to a row. ? is generated, . is no hex, + mixes.", 20_000_000),
  rivers: list("Replaces the generated rivers; or write none.", course, { maxItems: MOST_COURSES }),
  roads: list("Replaces the generated roads; or write none.", course, { maxItems: MOST_COURSES }),
  image: mapImage,
  regions: yesOrNo("Whether regions are named."),
  rename: list(
    "Names of your own for generated regions, rivers and roads.",
    fields(
      "One new name.",
      { from: prose("The name on the map.", LONGEST_NAME), to: prose("Its new name.", LONGEST_NAME) },
      ["from", "to"],
    ),
    { maxItems: MOST_COURSES },
  ),
});

/** The journal's reader holds these to their least values, once it knows whether they have a sign. */
const signed = Object.fromEntries(
  Object.entries(COUNTS).map(([field, { most }]) => [field, whole("With + or -, a change by that much.", -most, most)]),
) as Record<Count, TUnsafe<number>>;

const journalLine = fields(
  "One thing that happened. Beside change and added go any fields of a hex, lair, feature or settlement.",
  {
    day: whole("The day it happened, from 1.", 1, LAST_DAY),
    note: prose("Anything to remember."),
    at: withAdvice(text("The hex where the party is."), { several: "Put the hexes on the way in via: [0202, 0203]." }),
    via: list("The hexes that it crossed on the way.", hex),
    lost: yesOrNo("It does not know where it is, so the players' map learns nothing yet."),
    heard: subject("What the party heard of: a place, or a rumour, clue, step, faction, thread or story by its id."),
    found: subject("What it found."),
    explored: subject("The hex that it explored."),
    subhexes: list("The sub-hexes explored, if not all.", subhex),
    visited: subject("The lair that it called on, or a room such as 0402-F1.3."),
    change: subject("What changed."),
    moved: subject("The lair whose tenant left."),
    to: text("The hex or empty lair where it went."),
    added: subject("The id of a new lair, feature or settlement."),
    spare: text("The spare lair that it is, such as hills-2."),
    cleared: subject("The lair, dungeon or room that was emptied."),
    secured: subject("The lair that is now held."),
    patrolled: subject("The hex that is now patrolled."),
    abandoned: subject("The lair or hex that no longer is."),
    hindered: subject("The faction whose clock is put back."),
    helped: subject("The faction whose clock is brought forward."),
    days: whole("By how many days; 20 if left out.", 1, LAST_DAY),
    ended: subject("The faction whose clock is stopped."),
    ...words,
    ...hexFigures,
    ...lairFigures,
    ...featureFigures,
    ...settlementFigures,
    ...placeFigures,
    ...signed,
  },
  ["day"],
);

const JOURNAL_HINT = `A line says what happened with one of: ${JOURNAL_VERBS.join(", ")}, note.`;

const book = fields("The book. A flag on the command wins over these.", {
  edition: oneOf("Whose book it is.", EDITIONS),
  format: list("The files to make; pdf and html by default.", oneOf("A format.", FORMATS), { minItems: 1 }),
  paper: oneOf("The finished page; a4 by default, or a5 for a booklet.", PAPERS),
  print: oneOf("How it will be printed.", PRINT_MODES),
  layout: oneOf(
    "Each hex in full on a new page (full), in full and running on (flow), or in brief (compact).",
    LAYOUTS,
  ),
  system: text("The rules that its figures are for: bx (the default), ascending, 5e, cairn, none, or one of a pack."),
  theme: oneOf("Its look.", THEMES),
  ink: oneOf("Colour, or ink-saving black and white.", INKS),
  prose: oneOf("All the prose, or only your own sentences with the names, figures, tables and maps.", PROSE_CHOICES),
  hexes: list("The hexes to print.", text("A hex, or a block such as 0101..0808.", 200_000), {
    commas: true,
    maxItems: MOST_HEXES,
  }),
  omit: list("Sections to leave out.", oneOf("A section.", SECTIONS)),
  include: list(
    "Sections to print that the compact layout, or a short players' book, leaves out.",
    oneOf("A section.", SECTIONS),
  ),
  subtitle: prose("A line under the title.", 200),
  author: prose("Who made it.", 200),
  publisher: prose("Who publishes it.", 200),
  isbn: prose("Its ISBN, printed as you write it.", 40),
  credits: prose("Thanks and credits, in Markdown. Each line stays a line."),
  licence: prose("The terms on which you offer your own writing."),
  copyright: prose(
    "Your copyright line with its year, or just the year. It ends the Open Game License, and a book for sale needs it.",
    1000,
  ),
  blurb: prose("For the back cover of a booklet, a print-on-demand book, or any book with a back picture.", 2000),
  cover: text("A picture for the cover, in place of the map."),
  coverTitle: yesOrNo("false if that picture already has the title on it."),
  ...art,
  css: text("A style sheet of your own."),
  chapters: list(
    "Markdown files, printed before the hexes unless they say after.",
    orText(
      fields("A chapter.", { file: text("Its file."), known: words.known, after: yesOrNo("It follows the hexes.") }, [
        "file",
      ]),
    ),
  ),
});

const party = fields("The party, for travel, surprise and hunting.", {
  size: whole("How many they are; 6 by default.", 1, 10_000),
  move: whole("Feet a turn; 90 by default.", 10, 1000),
  mounted: yesOrNo("More than half of them ride."),
  flying: yesOrNo("All of them fly."),
  guide: yesOrNo("They have a native guide."),
  ranger: yesOrNo("They have a ranger."),
  woodsman: yesOrNo("They have an outdoorsman or an elf."),
  navigator: yesOrNo("One of them can navigate."),
  compass: yesOrNo("They have a compass or the like."),
  mapper: yesOrNo("They keep a map, as they do by default."),
  spotter: yesOrNo("One of them scouts from the air."),
  scouts: whole("Trained scouts who go ahead alone.", 0, 100),
  baseCamp: yesOrNo("They return to a base camp each night while exploring."),
  groups: whole("How many groups they split into for a hunt.", 1, 10),
  points: whole("Movement points a day, if you hunt by them.", 1, 100),
});

const month = fields(
  "A month.",
  { name: prose("Its name.", 60), days: whole("Its length.", 1, 400), season: oneOf("Its season.", SEASONS) },
  ["name", "days", "season"],
);

export const campaignSchema = fields(
  "A Hexwright campaign.",
  {
    format: Type.Integer({ minimum: 1, description: "The version of this format; 1 if left out." }),
    title: withFormHint(prose("The book's title, such as title: The Harrow Marches.", 200), "The book's title."),
    seed: withFormHint(
      prose("Any text, such as seed: harrow. The same seed gives the same world.", 200),
      "Any text. The same seed gives the same world.",
    ),
    map,
    roll,
    rules: fields("Optional rules.", {
      checks: oneOf("Encounter checks: a d12 by day and by night, or a d6.", ["d12", "d6"]),
      checksPerDay: whole("How many d6 checks a day.", 1, 4),
      doubleDragons: yesOrNo("A dragon stands only if it is rolled twice."),
      otherBooks: yesOrNo("Roll a d16, for monsters on no wandering table and unique ones."),
      hunting: oneOf("Lair hunting by hex movement or by miles.", ["hexes", "miles"]),
    }),
    calendar: fields("The date.", {
      start: text("The season, or the name of the month, that day 1 opens."),
      today: whole("The day to print; the journal's last by default.", 1, LAST_DAY),
      months: list("Your own months, in place of twelve of 30 days.", month, { minItems: 1, maxItems: 100 }),
    }),
    weather: fields("The weather.", { days: whole("How many days to print; 90 by default.", 0, MOST_WEATHER_DAYS) }),
    packs: list("Packs of your own.", text("A file in the campaign's folder."), { maxItems: 200 }),
    book,
    ...storyFields,
    hexes: keyed("The world before play, by hex id.", "hex", writtenHex, MOST_HEXES),
    party,
    packet: fields(
      "What the next packet rolls ahead, unless the command names a route, or a hex to explore or hunt in.",
      {
        route: list("The stops of a journey from where the party is.", text("A hex."), { maxItems: 1000 }),
        explore: text("A hex to explore."),
        path: list("The sub-hexes to explore first, in order.", text("A sub-hex."), { maxItems: 31 }),
        camp: text("The sub-hex of a base camp for the exploring; 405@4 uses it from the fourth day."),
        hunt: text("A hex to hunt for lairs in."),
        radius: whole("How many hexes around the party to print; 1 by default.", 0, MOST_RADIUS),
      },
    ),
    journal: list("What happened in play.", withAdvice(journalLine, { additionalProperties: JOURNAL_HINT }), {
      maxItems: MOST_JOURNAL_LINES,
    }),
  },
  ["title", "seed", "map"],
);

export type CampaignFile = Static<typeof campaignSchema>;
export type MapFields = Static<typeof map>;
export type HexFields = Static<typeof writtenHex>;
export type JournalFields = Static<typeof journalLine>;
export type RollFields = Static<typeof roll>;
