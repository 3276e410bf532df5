import { has, isFlier, isLarge, type Monster } from "./monster.ts";

export const LONGEST_RANGE = 8;

/** How many hexes from its lair a monster is met. */
export function rangeOf(monster: Monster, miles: number): number {
  let doublings = 0;
  while (monster.inLair > 0 && monster.inLair * 2 ** (doublings + 1) <= 100) doublings++;
  const roams = isLarge(monster) && (isFlier(monster) || has(monster, "aquatic"));
  const least = isLarge(monster) || monster.inLair === 0 ? 1 : 0;
  const sixMileHexes = Math.max(least, roams ? 2 * doublings : doublings);
  return Math.min(LONGEST_RANGE, Math.round((6 * Math.min(LONGEST_RANGE, sixMileHexes)) / miles));
}
