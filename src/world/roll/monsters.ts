import type { Dice } from "../../base/dice/stream.ts";
import { cyclic, shuffled } from "../../base/dice/stream.ts";
import { repeat } from "../../base/lists.ts";
import { drawOwn, isInUsualTables } from "../../input/packs/mine.ts";
import { mayLive, mayWander, mostOf } from "../../rules/danger.ts";
import { has, isBand, type Monster, suits } from "../../rules/monster.ts";
import { type Habitat, type MonsterOptions, rollMonster } from "../../rules/stocking.ts";
import { perWorld } from "./decks.ts";
import type { Ground } from "./ground.ts";

const WANDERING_ROWS = 8;
const MOST_TRIES = 40;

/** A first tenant may be a band or unique, and one that comes to a den may not. */
type Need = "lair" | "den" | "wanderer";

/** Whether the steering lets the monster live here, whatever the terrain. */
export function isWelcome({ steering, limits, campaign }: Ground, monster: Monster): boolean {
  return steering.admits(monster) && mayLive(monster, limits, campaign.map.miles);
}

/** A rolled number, held to what the danger allows. */
export function withinLimits({ limits }: Ground, monster: Monster, number: number): number {
  return Math.min(number, mostOf(monster, limits));
}

function habitatOf(ground: Ground, need: Need): Habitat & { suitable: Monster[] } {
  const { content, terrain, climate, root, steering, limits } = ground;
  const key = `habitat ${terrain.id} ${need} ${steering.key} ${steering.mine} ${limits?.ranging} ${limits?.away}`;
  return perWorld(root, key, () => {
    const fits = (monster: Monster): boolean =>
      suits(monster, terrain, climate) &&
      !(need === "den" && (isBand(monster) || has(monster, "unique"))) &&
      (need === "wanderer" ? steering.admits(monster) && mayWander(monster, limits) : isWelcome(ground, monster));
    const suitable = [...content.monsters.values()].filter(fits);
    const usual = suitable.filter((monster) => isInUsualTables(steering, monster));
    const ids = new Set(usual.map(({ id }) => id));
    const listed = new Set([...content.wandering.values()].flat(2));
    const tables = terrain.habitats.flatMap((habitat) => content.habitats.get(habitat) ?? []);
    const unlisted = usual.filter(({ id }) => !listed.has(id));
    return {
      suitable,
      kinds: tables.map((table) => ({ dragon: table === "dragon", faces: content.wandering.get(table) ?? [[]] })),
      suits: (id) => ids.has(id),
      others: unlisted.filter((monster) => !has(monster, "unique")).map(({ id }) => id),
      uniques: unlisted.filter((monster) => has(monster, "unique")).map(({ id }) => id),
    };
  });
}

function draw(dice: Dice, ground: Ground, need: Need, options: MonsterOptions): string | undefined {
  const habitat = habitatOf(ground, need);
  return drawOwn(dice, ground.steering, () => habitat.suitable)?.id ?? rollMonster(dice, habitat, options);
}

/** Takes a monster into the world, for the roll that is under way. */
export function enrol({ content, ledger, steering }: Ground, id: string): Monster {
  steering.use(content.monsters.get(id) ?? {});
  return ledger.monster(id);
}

/** Whether the dice could put this monster's lair here. */
export function mayLair(ground: Ground, monster: string): boolean {
  return habitatOf(ground, "lair").suitable.some(({ id }) => id === monster);
}

/** The first tenant of a lair, whose id is `claimant`. A unique monster that has a lair elsewhere gives way. */
export function rollMonsterId(dice: Dice, ground: Ground, claimant: string): string | undefined {
  const { rules } = ground.campaign;
  const id = draw(dice, ground, "lair", rules);
  const monster = ground.content.monsters.get(id ?? "");
  if (!monster || !has(monster, "unique")) return id;
  const [claims, habitat] = [ground.claims(), habitatOf(ground, "lair")];
  const free = [monster.id, ...shuffled(dice, habitat.uniques)]
    .flatMap((unique) => ground.content.monsters.get(unique) ?? [])
    .find((unique) => ground.mayHouse(unique) && !claims.isTaken(unique, claimant));
  if (!free) {
    // A pack may put a unique monster on a wandering table.
    const common = new Set(habitat.suitable.filter((other) => !has(other, "unique")).map(({ id }) => id));
    const isCommon = (other: string): boolean => habitat.suits(other) && common.has(other);
    return rollMonster(dice, { ...habitat, suits: isCommon }, { ...rules, otherBooks: false });
  }
  claims.claim(free, claimant);
  return free.id;
}

/** A monster for a lair that is already there, and so never a band. */
export function rollSettler(dice: Dice, ground: Ground): Monster | undefined {
  const id = draw(dice, ground, "den", ground.campaign.rules);
  return id === undefined ? undefined : enrol(ground, id);
}

/** The hex's wandering monsters, all different where the tables allow. */
export function rollWanderers(dice: Dice, ground: Ground): string[] {
  const options: MonsterOptions = { doubleDragons: ground.campaign.rules.doubleDragons, otherBooks: false };
  const found = new Set<string>();
  for (let tries = 0; tries < MOST_TRIES && found.size < WANDERING_ROWS; tries++) {
    const id = draw(dice, ground, "wanderer", options);
    if (id === undefined) break;
    found.add(enrol(ground, id).id);
  }
  const ids = [...found];
  return repeat(ids.length > 0 ? WANDERING_ROWS : 0, (index) => cyclic(ids, index));
}

/** For a digest: the options that bear on which monster is rolled. */
export function monsterOptions({ campaign: { rules } }: Ground): string {
  return `${rules.otherBooks ? "d16" : "d12"}${rules.doubleDragons ? "dd" : ""}`;
}
