import { alphabetical } from "../base/text/alphabetical.ts";
import { linkTo, monsterAnchor, monstersLinkedIn } from "../base/text/links.ts";
import { capital, escapeMarkdown, listed, sentences } from "../base/text/words.ts";
import { isBand, isNamed, type Monster } from "../rules/monster.ts";
import { rangeOf } from "../rules/range.ts";
import { formatDice } from "../rules/rolls.ts";
import type { Hex, Prose, World } from "../world/types.ts";
import { monsterFighter } from "./fights/fighter.ts";
import { monstersMentioned } from "./fights/mentions.ts";
import { FightSheet } from "./fights/sheet.ts";
import { OSRIC_MARK, statBlock } from "./fights/stat-block.ts";
import { blockText } from "./fights/types.ts";
import type { Layered, ListItem, MonsterFigures, SectionOf } from "./types.ts";

const MOST_PLACES = 8;
const OWN_MARK = "§";

/** What a bestiary gives beside each monster's figures. */
const FORMS = {
  full: { withLooks: true, withHabits: true },
  packet: { withLooks: true, withHabits: false },
  compact: { withLooks: false, withHabits: false },
};

type Fullness = (typeof FORMS)["full"];
type Homes = Map<string, Set<string>>;

/** Every monster that these pages name. */
export function monstersIn(hexes: Hex[], withTables: boolean): Monster[] {
  return hexes.flatMap(({ lairs, features, encounters }) => [
    ...lairs.map(({ monster }) => monster),
    ...features.flatMap(({ dungeon }) =>
      withTables && dungeon
        ? [...dungeon.rooms.map(({ occupants }) => occupants), ...dungeon.wandering].flatMap(
            (group) => group?.monster ?? [],
          )
        : [],
    ),
    ...(withTables ? lairs.flatMap(({ restock }) => restock?.monster ?? []) : []),
    ...(withTables ? [...encounters.main, ...encounters.secondary].flatMap(({ monster }) => monster ?? []) : []),
  ]);
}

/** Those that a story's opening, powers and clocks set on the party, where no page has room for their figures. */
export function monstersOfStory(world: World, sections: SectionOf<"story">[]): Monster[] {
  const texts = sections.flatMap(({ opening, powers, threads, timeline }) => [
    ...[opening ?? {}, ...(opening?.topics.flatMap(({ notes }) => notes) ?? []), ...powers, ...threads].flatMap(
      ({ text, detail, secret }: Partial<Layered>) => [text, detail, secret],
    ),
    ...(timeline?.rows.flat() ?? []),
  ]);
  return monstersMentioned(world.campaign.content, texts.join(" . ")).map(({ monster }) => world.monster(monster.id));
}

/** The monsters that the campaign links to by name. */
export function linkedMonsters({ campaign, resolve, monster }: World): Monster[] {
  const anchors = new Set(campaign.links.flatMap(({ target }) => monstersLinkedIn(resolve(linkTo(target)))));
  return [...campaign.content.monsters.keys()].filter((id) => anchors.has(monsterAnchor(id))).map(monster);
}

function homesIn(hexes: readonly Hex[]): Homes {
  const homes: Homes = new Map();
  const add = ({ id }: Monster, place: string): unknown =>
    homes.set(id, (homes.get(id) ?? new Set<string>()).add(place));
  for (const { lairs, features } of hexes) {
    for (const { id, monster, cleared } of lairs) if (!cleared) add(monster, id);
    for (const { id, dungeon } of features) {
      for (const { occupants } of dungeon?.rooms ?? []) if (occupants) add(occupants.monster, id);
    }
  }
  return homes;
}

function describeHomes(places: readonly string[]): Prose {
  const more = places.length > MOST_PLACES ? [`${places.length - MOST_PLACES} more`] : [];
  return places.length > 0
    ? `Found at ${listed([...places.slice(0, MOST_PLACES).map((id) => linkTo(id)), ...more])}.`
    : "";
}

function describeHabits({ campaign, wording }: World, monster: Monster): Prose {
  const ours = (field: string): string => (monster.ours?.includes(field) ? "°" : "");
  const { alignment, xp } = monster.stats;
  const treasure = [monster.carried && `carries ${monster.carried}`, monster.treasure && `hoard ${monster.treasure}`];
  const habits = [
    `Number ${formatDice(monster.number)}${ours("number")}`,
    isBand(monster) ? "roams" : `${monster.inLair}%${ours("inLair")} in lair`,
    `range ${rangeOf(monster, campaign.map.miles)}`,
    `${monster.size}${ours("size")}`,
    alignment,
    ...(wording.system.keepsRewards ? [xp && `XP ${xp}`, ...treasure] : []),
  ];
  return escapeMarkdown(`${habits.filter(Boolean).join(", ")}.`);
}

function bestiaryItem(world: World, monster: Monster, homes: Homes, { withLooks, withHabits }: Fullness): ListItem {
  const fighter = monsterFighter(world.campaign.content, monster);
  const { text = "", tactics = "", picture = "", isOwn } = fighter.lore;
  const block = statBlock(world, fighter);
  const words = world.resolve(sentences(text, tactics));
  const lines = [
    isOwn || withLooks ? words : "",
    ...[block, ...new FightSheet(world, []).leadersOf(monster, "")].map((each) => escapeMarkdown(blockText(each))),
    withHabits ? sentences(describeHabits(world, monster), describeHomes([...(homes.get(monster.id) ?? [])])) : "",
    picture,
  ];
  return {
    anchor: monsterAnchor(monster.id),
    term: escapeMarkdown(capital(monster.name)) + (isOwn ? ` ${OWN_MARK}` : ""),
    plural: isNamed(monster) ? undefined : monster.plural,
    isOwn,
    block,
    blockAt: lines[0] ? 1 : 0,
    lines: lines.filter(Boolean),
  };
}

/** `hexes` are those in this book. */
export function bestiarySection(
  world: World,
  named: Monster[],
  hexes: Hex[],
  form: keyof typeof FORMS,
): SectionOf<"list"> {
  const monsters = [...new Map(named.map((monster) => [monster.id, monster])).values()];
  const homes = homesIn(hexes);
  const items = monsters
    .sort((a, b) => alphabetical(a.name, b.name))
    .map((monster) => bestiaryItem(world, monster, homes, FORMS[form]));
  const { key, keepsRewards } = world.wording.system;
  const rewards =
    "Letters are B/X-style treasure types: “hoard” is the lair’s (U+V is a roll on each), and “carries” is what each one has on it.";
  const intro = sentences(
    key,
    items.some(({ block }) => block?.isOsric) ? `${OSRIC_MARK} marks figures that are not open content.` : "",
    items.some(({ isOwn }) => isOwn) ? `${OWN_MARK} marks this book’s own monsters.` : "",
    FORMS[form].withHabits
      ? sentences("Range is in hexes.", keepsRewards ? rewards : "", "° marks a figure that is this book’s own.")
      : "",
  );
  return { kind: "list", title: "Bestiary", anchor: "bestiary", group: "bestiary", intro, items };
}

/** Every monster that prose could name. Those that have been rolled keep the figures that they were locked with. */
export function figuresOf(world: World, rolled: Monster[], hexes: Hex[], isBrief: boolean): MonsterFigures {
  const monsters = [...world.campaign.content.monsters.values(), ...new Set(rolled)];
  const names = monsters.flatMap(({ id, name, plural }) =>
    [name, plural].map((word) => [word, monsterAnchor(id)] as const),
  );
  let bestiary: SectionOf<"list"> | undefined;
  return {
    anchors: new Map(names),
    everyday: new Set(
      monsters.flatMap(({ id }) => (world.campaign.content.bestiary.get(id)?.everyday ? monsterAnchor(id) : [])),
    ),
    // Only the web book needs it.
    get bestiary() {
      bestiary ??= bestiarySection(world, monsters, hexes, isBrief ? "compact" : "full");
      return bestiary;
    },
  };
}
