import { extended } from "../base/extended.ts";
import { escapeMarkdown, listed, sentences } from "../base/text/words.ts";
import { isWarded } from "../input/packs/wards.ts";
import { has } from "../rules/monster.ts";
import type { Room } from "../world/dungeon-types.ts";
import type { Hex, Lair, World } from "../world/types.ts";
import { placeAnchor } from "./anchors.ts";
import { describeLeaders } from "./entries.ts";
import { monstersMentioned } from "./fights/mentions.ts";
import { dangerOf, FightSheet, type Group } from "./fights/sheet.ts";
import { blockText, type StatBlock } from "./fights/types.ts";
import { type Note, note, noted } from "./notes.ts";
import { describeTreasure } from "./phrases.ts";
import type { DungeonFloor, DungeonPage, Entry, HexPage } from "./types.ts";

/** The notes whose figures the book words itself, and in which an author has no say. */
const MEASURED: Note["key"][] = ["height", "yields", "dungeon"];
const WANDERERS = "Wanderers";

function inSystem({ wording }: World, entry: Entry): Entry {
  if (!wording.converts) return entry;
  const worded = (note: Note): Note => {
    if (!note.treasure) return MEASURED.includes(note.key) ? { ...note, text: wording.say(note.text) } : note;
    const text = note.text.replace(describeTreasure(note.treasure), () =>
      describeTreasure(note.treasure as never, wording.say),
    );
    return { ...note, text };
  };
  return { ...entry, notes: entry.notes.map(worded), visits: entry.visits?.map((visit) => wording.say(visit)) };
}

function withTitles({ wording }: World, entry: Entry, lair: Lair): Entry {
  if (!wording.system.measures.level) return entry;
  const text = describeLeaders(lair.leaders.map((leader) => ({ ...leader, title: wording.titled(leader.title) })));
  return {
    ...entry,
    notes: entry.notes.map((each) => (["leader", "name"].includes(each.key) ? { ...each, text } : each)),
  };
}

/** All that an entry's words set on the party. What is to come, or belongs to the story, must be counted. */
function mentionedIn(sheet: FightSheet, entry: Entry, onlyCounted = false): StatBlock[] {
  const place = entry.label || entry.name;
  const later = entry.notes.filter(({ key }) => key === "story" || key === "aftermath");
  return [
    ...sheet.mentionedIn(entry, place, onlyCounted),
    ...later.flatMap((each) => sheet.mentionedIn(each, place, true)),
  ];
}

function lairFight(world: World, sheet: FightSheet | undefined, entry: Entry, lair: Lair): Entry {
  if (lair.cleared) return entry;
  const blocks = sheet && [...sheet.blocksOf(lair, entry.label), ...mentionedIn(sheet, entry, true)];
  return extended(withTitles(world, inSystem(world, entry), lair), { blocks, danger: dangerOf(world, [lair]) });
}

/** Those on the hex's encounter tables who might fight, and whose kind has no lair there to turn to. */
function wanderers(sheet: FightSheet, { encounters: { main, secondary } }: Hex): Entry[] {
  const rows = [...main, ...secondary];
  const housed = new Set(rows.flatMap(({ lair, monster }) => (lair === null ? [] : monster?.id)));
  const ids = rows.flatMap(({ monster }) =>
    !monster || housed.has(monster.id) || has(monster, "harmless") ? [] : monster.id,
  );
  const blocks = sheet.withLeaders(ids, WANDERERS);
  return blocks.length > 0
    ? [{ kind: "place", label: "", name: WANDERERS, lead: "", text: "", notes: [], blocks }]
    : [];
}

/** Lairs that are on no hex's page, each with its entry. They may fall on any page, so each stands alone. */
export function withLairFight(world: World, entry: Entry, lair: Lair): Entry {
  return lairFight(world, new FightSheet(world, [lair]), entry, lair);
}

function floorFights(world: World, floor: DungeonFloor, groups: ReadonlyMap<string, Group>): DungeonFloor {
  const sheet = new FightSheet(
    world,
    floor.rooms.flatMap(({ label }) => groups.get(label) ?? []),
  );
  const withFight = (entry: Entry): Entry => {
    const [group, place] = [groups.get(entry.label), `room ${entry.label}`];
    const blocks = [...(group ? sheet.blocksOf(group, place) : []), ...sheet.mentionedIn(entry, place)];
    return extended(inSystem(world, entry), { blocks });
  };
  return { ...floor, title: floor.title && world.wording.say(floor.title), rooms: floor.rooms.map(withFight) };
}

/** The heading gives the level of the whole, so the rank of danger is said of the rooms that earn it. */
function worstFight(world: World, rooms: readonly Room[]): Note[] {
  const foes = rooms
    .filter(({ cleared }) => !cleared)
    .map(({ number, occupants, text, detail, secret }) => {
      const spokenOf = monstersMentioned(world.campaign.content, [text, detail, secret].join(" "));
      const others = spokenOf.map(({ monster }): Group => ({ monster: world.monster(monster.id), number: 1 }));
      return { room: String(number), groups: occupants ? [occupants, ...others] : others };
    });
  const worst = dangerOf(
    world,
    foes.flatMap(({ groups }) => groups),
  );
  if (!worst) return [];
  const roomsWith = (is: (group: Group) => boolean): string => {
    const found = foes.flatMap(({ room, groups }) => (groups.some(is) ? room : []));
    return found.length > 0 ? `${found.length > 1 ? "rooms" : "room"} ${listed(found)}` : "";
  };
  const hardest = roomsWith((group) => dangerOf(world, [group])?.rank === worst.rank);
  const warded = roomsWith(({ monster }) => isWarded(world.campaign.content, monster.id));
  return noted(
    "worstFight",
    `danger ${worst.outOf}, in ${hardest}.${warded && ` Plain weapons are of little use in ${warded}`}`,
  );
}

/** Each floor may have a page to itself, and so has its own figures. */
function dungeonFights(world: World, { features }: Hex, page: DungeonPage): DungeonPage {
  const { rooms = [], wandering = [] } = features.find(({ id }) => id === page.id)?.dungeon ?? {};
  const groups = new Map(rooms.flatMap(({ number, occupants }) => (occupants ? [[String(number), occupants]] : [])));
  const residents = [...groups.values()];
  const ids = wandering.flatMap(({ monster }) => monster?.id ?? []);
  const strangers = new FightSheet(world, residents).withLeaders(ids, WANDERERS);
  const figures = strangers.map((block) => note("figures", { text: escapeMarkdown(blockText(block)) }));
  // Only the first sentence of this note is sure to be ours.
  const timed = (each: Note): Note =>
    each.key === "wandering" ? { ...each, text: each.text.replace(/^[^.]*/, (ours) => world.wording.say(ours)) } : each;
  return {
    ...page,
    facts: world.wording.say(page.facts),
    notes: [...worstFight(world, rooms), ...page.notes.map(timed), ...figures],
    floors: page.floors.map((floor) => floorFights(world, floor, groups)),
  };
}

/** A hex's page with all that its fights need. A brief one shows only the danger, and leaves the rest to the bestiary. */
export function withFights(
  world: World,
  hex: Hex,
  page: HexPage,
  { isBrief = false, withWanderers = true } = {},
): HexPage {
  const lairs = new Map(hex.lairs.map((lair) => [placeAnchor(lair.id), lair]));
  const features = new Map(hex.features.map((feature) => [placeAnchor(feature.id), feature]));
  const { say } = world.wording;
  const residents = hex.lairs.filter(({ cleared }) => !cleared);
  const sheet = isBrief ? undefined : new FightSheet(world, residents);
  const withFight = (entry: Entry): Entry => {
    const [lair, feature] = [lairs.get(entry.anchor ?? ""), features.get(entry.anchor ?? "")];
    if (lair) return lairFight(world, sheet, entry, lair);
    if (entry.kind === "story") return extended(entry, { blocks: sheet && mentionedIn(sheet, entry) });
    if (entry.kind === "settlement") {
      const secret = sentences(...entry.notes.map((note) => note.secret));
      return { ...entry, blocks: sheet?.mentionedIn({ secret }, entry.label) };
    }
    if (!feature) return entry;
    const danger = dangerOf(world, feature.dungeon?.rooms.flatMap(({ occupants }) => occupants ?? []) ?? []);
    return extended(inSystem(world, entry), { blocks: sheet && mentionedIn(sheet, entry), danger });
  };
  return {
    ...page,
    facts: page.facts.map((fact) => say(fact)),
    encounters: page.encounters && { ...page.encounters, checks: say(page.encounters.checks) },
    entries: [...page.entries.map(withFight), ...(sheet && withWanderers ? wanderers(sheet, hex) : [])],
    dungeons: page.dungeons.map((dungeon) => dungeonFights(world, hex, dungeon)),
  };
}
