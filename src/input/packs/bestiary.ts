import { host } from "../../base/host/host.ts";
import { memoisedFor } from "../../base/memoised.ts";
import { HexwrightError, type Place } from "../../base/problems/problem.ts";
import { oneOfHint } from "../../base/problems/suggest.ts";
import { linkSpelling } from "../../base/text/links.ts";
import { keyword } from "../../base/text/words.ts";
import type { Monster } from "../../rules/monster.ts";
import type { GameSystem } from "../../rules/system.ts";
import type { CheckedYaml } from "../yaml/checked.ts";
import type { PackAbility, PackLore, PackSystem } from "./bestiary-schema.ts";
import type { PackFile, PackMonster } from "./schema.ts";
import type { Content, Lore } from "./types.ts";

const LORE_FIELDS = [
  "text",
  "tactics",
  "picture",
  "abilities",
  "spells",
  "called",
  "everyday",
  "perDie",
  "systems",
] as const;

const TABLES = [
  "figures",
  "measures",
  "saves",
  "phrases",
  "abilities",
  "spells",
  "ranges",
  "rulings",
  "items",
] as const;

const NO_SYSTEM: Omit<GameSystem, "id"> = {
  ...{ figures: {}, measures: {}, saves: {}, phrases: {}, abilities: {}, spells: {}, ranges: {} },
  ...{ rulings: {}, items: {}, line: [], key: "", danger: [] },
};

/** A monster's figures, which are locked, and what is printed with them, which is not. */
export function splitLore(monster: PackMonster): [Omit<PackMonster, (typeof LORE_FIELDS)[number]>, PackLore] {
  const isLore = ([field]: [string, unknown]): boolean => (LORE_FIELDS as readonly string[]).includes(field);
  const all = Object.entries(monster);
  return [
    Object.fromEntries(all.filter((field) => !isLore(field))) as PackMonster,
    Object.fromEntries(all.filter(isLore)),
  ];
}

function over(earlier: Lore | undefined, written: PackLore): Lore {
  return { ...earlier, ...written, systems: { ...earlier?.systems, ...written.systems } };
}

/** A campaign's own monster takes nothing from one of ours with the same id. */
export function withLore(earlier: Content["bestiary"], pack: PackFile, isOwn: boolean): Content["bestiary"] {
  const bestiary = new Map(earlier);
  for (const [id, monster] of Object.entries(pack.monsters ?? {})) {
    bestiary.set(id, over(isOwn ? { isOwn } : bestiary.get(id), splitLore(monster)[1]));
  }
  for (const [id, lore] of Object.entries(pack.bestiary ?? {})) bestiary.set(id, over(bestiary.get(id), lore));
  return bestiary;
}

function systemOver(base: Omit<GameSystem, "id"> | undefined = NO_SYSTEM, written: PackSystem, id: string): GameSystem {
  const tables = TABLES.map((table) => [table, { ...base[table], ...written[table] }]);
  return {
    ...base,
    ...written,
    ...Object.fromEntries(tables),
    id,
    like: written.like ? keyword(written.like) : base.like,
  };
}

/** A system adds to the one that it is like, or to an earlier one of its id. */
export function withSystems(earlier: Content["systems"], pack: PackFile): Content["systems"] {
  const systems = new Map(earlier);
  for (const [id, written] of Object.entries(pack.systems ?? {})) {
    systems.set(id, systemOver(systems.get(keyword(written.like ?? id)), written, id));
  }
  return systems;
}

export function readSystem({ systems }: Content, typed: string): string {
  if (systems.has(keyword(typed))) return keyword(typed);
  throw new HexwrightError({
    code: "invalid-value",
    message: `unknown system "${typed}".`,
    hint: oneOfHint(systems.keys()),
  });
}

/** The stretches of a pack's text between its slots, which reach the page as they were typed. */
export function typedWordsIn({ lairs, features, tables }: PackFile): string[] {
  const words: string[] = [];
  JSON.stringify([lairs, features, tables], (_, value: unknown) => {
    if (typeof value === "string") words.push(...value.split(/[{}|]/));
    return value;
  });
  return words;
}

/** Reads the links and pictures of some Markdown that is at this place, in a file of this folder. */
type ScanProse = (markdown: string, place: () => Place, folder: string) => string;

/** Leaves each `picture` as the Markdown that shows it. */
export function scanLore(pack: CheckedYaml<PackFile>, scan: ScanProse): void {
  for (const lore of [pack.data.monsters, pack.data.bestiary].flatMap((section) =>
    Object.values<PackLore>(section ?? {}),
  )) {
    for (const field of ["text", "tactics", "picture"] as const) {
      const written = lore[field];
      if (!written) continue;
      const place = pack.placeOf(lore, field);
      lore[field] = scan(
        field === "picture" ? `![](<${written}>)` : written,
        () => place,
        host().paths.dirname(place.file),
      );
    }
  }
}

const monstersByName = memoisedFor(
  ({ monsters }: Content) =>
    new Map(
      [...monsters.values()].flatMap((monster) =>
        [monster.id, monster.plural, monster.name].map((name) => [linkSpelling(name), monster] as const),
      ),
    ),
);

/** The monster that a link means, if no place has that name. */
export function monsterCalled(content: Content, name: string): Monster | undefined {
  return monstersByName(content).get(linkSpelling(name));
}

/** An ability's rule, whether it is named by id or written out, as only an author's or a system's own is. */
export function ruleOf(
  { abilities }: Content,
  ability: PackAbility,
): Exclude<PackAbility, string> & { isOwn?: boolean } {
  if (typeof ability !== "string") return { ...ability, isOwn: true };
  return abilities.get(keyword(ability)) ?? { name: ability, text: "" };
}
