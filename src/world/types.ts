import type { Stream } from "../base/dice/stream.ts";
import type { Direction } from "../base/hex/axial.ts";
import type { HexId } from "../base/hex/id.ts";
import type { Subhex } from "../base/hex/subhex.ts";
import type { Problem } from "../base/problems/problem.ts";
import type { Campaign, Stance } from "../input/campaign/types.ts";
import type { Lock } from "../input/lock/schema.ts";
import type { Culture, FeatureKind, PackLine } from "../input/packs/types.ts";
import type { Wording } from "../input/packs/wording.ts";
import type { Geography, SettlementSize } from "../rules/geography.ts";
import type { Monster } from "../rules/monster.ts";
import type { Occupancy } from "../rules/occupancy.ts";
import type { Terrain } from "../rules/terrain.ts";
import type { Dungeon, KnownDungeon } from "./dungeon-types.ts";
import type { DatedNote, HitPoints, Passage, Prose, Treasure } from "./part-types.ts";
import type { Faction, Heard, Story, StoryMark, Thread } from "./story-types.ts";
import type { KnownTown, Town } from "./town-types.ts";

export type { DatedNote, HitPoints, Passage, Prose, Treasure, Valuable } from "./part-types.ts";

/** A place as the players last knew it, which later changes and tenants do not touch. */
export interface Known {
  /** `heard` is its name and hex alone. */
  level: "heard" | "found";
  name: string;
  /** Markdown, with its links as the referee typed them. */
  text: string;
}

export interface KnownSite extends Known {
  subhex: Subhex;
  cleared: boolean;
  /** The party holds it. */
  secured?: boolean;
  stance?: Exclude<Stance, "hostile">;
  size?: SettlementSize;
  /** Markdown like `text`, as is the inn's. */
  ruler?: string;
  inn?: { name: string; text: string };
  town?: KnownTown;
  /** What they found living there or took it for, such as "griffons". */
  tenant?: string;
  /** The rooms that they have been in. */
  dungeon?: KnownDungeon;
  /** Which line of the journal first told them of it, from 1; 0 for common knowledge. */
  lesson: number;
}

export interface KnownGround extends Known {
  terrain: Terrain;
  /** The sub-hexes on their own map. */
  explored: Subhex[];
  /** They have put it under patrol. */
  patrolled?: boolean;
}

export interface Site extends Passage {
  id: string;
  name: string;
  subhex: Subhex;
  notes: DatedNote[];
  /** What becomes of an urgent situation so many days after it is found, while that is still to come. */
  aftermath?: { days: number; text: Prose };
  /** Only in a whole hex, not in its outline. */
  marks?: StoryMark[];
  known?: KnownSite;
}

export interface Leader {
  name: string;
  /** Such as "chief" or "fighter 7"; may be empty. */
  title: string;
  magic: Prose[];
}

export interface Feature extends Site {
  kind: FeatureKind;
  /** The pack entry that it was rolled from. */
  situation: string;
  /** Follows "Found only". */
  concealed?: Prose;
  /** Height in feet. */
  tall?: number;
  /** A resource's worth in gp a month. */
  value?: number;
  dungeon?: Dungeon;
  /** It is a dungeon, with a key or without, and nothing is left in it. */
  cleared?: boolean;
}

/** What happens after a clearing. Months count from the day of it. */
export interface Restock {
  /** The d12 at the end of each month; the last succeeds. */
  rolls: number[];
  month: number;
  monster: Monster;
  number: number;
  /** The month in which it has its hoard; null if its kind keeps none. */
  treasureMonth: number | null;
  /** The day that it moves in, once the lair has been cleared and while nothing stops it. */
  day?: number;
}

export interface Lair extends Site, HitPoints {
  /** While the lair is cleared, these describe its last tenant. */
  monster: Monster;
  number: number;
  young: number;
  /** Its `text` and `detail`, less the rolled description of its den. */
  doing: Pick<Passage, "text" | "detail">;
  /** What players take its tenant for, as plain text. */
  guise?: string;
  /** While it is cleared, the words that the referee wrote of it. */
  written?: Partial<Record<keyof Passage | "concealed" | "guise" | "leader" | "guards" | "signs" | "treasure", Prose>>;
  inLair: number;
  range: number;
  /** Follows "Found only". */
  concealed?: Prose;
  /** Its tracks and signs, as a phrase. */
  signs: Prose;
  /** A phrase; empty if it has none. */
  guards: Prose;
  /** Whether the guards are sentries, who are met first, rather than an alarm. */
  sentries: boolean;
  leaders: Leader[];
  treasure: Treasure;
  /** The day on which a new tenant has gathered its hoard, while that is still to come. */
  treasureDay?: number;
  /** The next three visits; none for a band or a cleared lair. */
  visits: Occupancy[];
  /** Null for a band. */
  restock: Restock | null;
  cleared: boolean;
  secured: boolean;
  stance: Stance;
  faction?: Faction;
}

export interface Rumour {
  /** For the journal's `heard`. */
  id: string;
  text: Prose;
  /** Why it is told, if it is false; empty if it is true. */
  falsehood: Prose;
}

export interface Settlement extends Site {
  size: SettlementSize;
  population: number;
  ruler: Passage;
  /** Of a ruler who was rolled. */
  rulerName?: string;
  inn: Passage & { name: string };
  trade: Passage;
  trouble: Passage;
  /** Absent from one that was rolled before there were customs. */
  custom?: Passage;
  culture: Culture;
  people: Passage[];
  /** The people named above, for an index. */
  names: string[];
  /** One to a face of a die. */
  rumours: Rumour[];
  /** Absent from an outline, and from a settlement with no places or hirelings. */
  town?: Town;
}

export interface EncounterRow {
  faces: number[];
  kind: "own" | "visitor" | "wandering" | "wayfarer" | "quiet" | "secondary";
  /** The lair that is met; null on any other row. */
  lair: string | null;
  /** The lair's name. */
  name?: string;
  /** How many live there. */
  number?: number;
  monster?: Monster;
  /** Who or what is met, on a row that has no monster. */
  text?: Prose;
}

export interface Encounters {
  die: number;
  main: EncounterRow[];
  /** On a d8. */
  secondary: EncounterRow[];
  /** The terrain's wandering monsters, for a hunt in a hex with no lairs. */
  wandering: Monster[];
}

/** A river or road within one hex. With one side, it starts or ends at the centre. */
export interface Crossing {
  name?: string;
  /** For a river, where it flows in and out. */
  from?: Direction;
  to?: Direction;
}

export interface Hex extends Passage {
  id: HexId;
  name: string;
  terrain: Terrain;
  /** The sub-hexes that have a terrain of their own. */
  subhexes?: ReadonlyMap<Subhex, Terrain>;
  region?: string;
  /** A phrase; empty if there is none to drink. */
  water: Prose;
  rivers: Crossing[];
  roads: Crossing[];
  /** Tall features of the neighbours. */
  skyline: { id: string; name: string; direction: Direction }[];
  settlement?: Settlement;
  features: Feature[];
  lairs: Lair[];
  encounters: Encounters;
  patrolled: boolean;
  explored: Subhex[];
  /** Every sub-hex is explored. */
  mapped: boolean;
  /** It had lairs, and every one is slain, driven off or reasoned with. */
  cleared: boolean;
  notes: DatedNote[];
  marks?: StoryMark[];
  known?: KnownGround;
  /** The last day that the party was here. */
  lastVisit?: number;
}

/** Something that happened, by the journal or by the passing of time. */
export interface WorldEvent {
  day: number;
  /** The id of the place. */
  subject: string;
  kind:
    | "lapsed"
    | "cleared"
    | "restocked"
    | "hoard"
    | "moved"
    | "added"
    | "changed"
    | "secured"
    | "patrolled"
    | "abandoned";
  /** The room of that dungeon. */
  room?: number;
  /** The lair that a tenant moved to. */
  to?: string;
  /** The note of its journal line, with which `text` ends. */
  note?: Prose;
  text: Prose;
}

/** The world on one day. A hex is rolled when it is first asked for, so a large map costs little. */
export interface World {
  campaign: Campaign;
  day: number;
  /** The system that its rolled prose is in. */
  wording: Wording;
  /** The same world, with the same rolls and lock, in the words of one of its content's systems. */
  inSystem(id: string): World;
  /** A monster as this world has it, or would. */
  monster(id: string): Monster;
  /** The root of every keyed roll. */
  dice: Stream;
  geography: Geography;
  /** Where the journal left the party. */
  partyAt?: HexId;
  /** Whether the party does not know that. */
  partyIsLost: boolean;
  /** In order of days. */
  events: WorldEvent[];
  /** Cheap: it rolls nothing. */
  terrainOf(id: HexId): Terrain;
  /** As cheap. */
  cultureOf(id: HexId): Culture;
  hex(id: HexId): Hex;
  /** Cheaper than `hex`: what is there, without its tables and links. */
  outline(id: HexId): HexOutline;
  /** The stories of these hexes' realms. */
  stories(ids: readonly HexId[]): Story[];
  /** The factions of those stories, the referee's own, and any other with a lair in these hexes. */
  factions(ids: readonly HexId[]): Faction[];
  /** The threads of those stories, and the referee's own. */
  threads(ids: readonly HexId[]): Thread[];
  /** In order of days. */
  heard: Heard[];
  /** What the story has lost by the referee's edits. */
  lapses(): Problem[];
  /** Lairs rolled ahead for a terrain, with ids such as `hills-2`, less those that the journal has used. */
  spares(terrain: string): Lair[];
  /** The lair that a journal line would add to a hex, given just its id and this monster. */
  newcomer(hex: HexId, monster: Monster): Lair;
  /** Resolves the links in the campaign's other Markdown, such as a chapter. */
  resolve(markdown: string): Prose;
  /** The id that a link's target means, whether or not play has added the place yet. */
  locate(target: string): string | undefined;
  /** A table of portents or strange skies for this climate, as it was when the world first used it. */
  omens(table: string): Pick<PackLine, "name" | "text">[];
  /** All that has been rolled so far, with all that the lock already held. */
  toLock(): Lock;
}

export type HexOutline = Omit<Hex, "encounters" | "skyline">;
