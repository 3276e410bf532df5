import { loaded } from "../support/loaded-dice.ts";
import { testWorld } from "../support/world.ts";

/** A map of one terrain, or of `terrain` as a grid, with nothing on it but what `more` writes. */
export function emptyWorld(terrain, more = "", { map = "", size = 3 } = {}) {
  const rows = terrain.includes("/") ? terrain.split("/") : new Array(size).fill(`${terrain} `.repeat(size));
  return testWorld(`
title: Test
seed: test
roll: { lairs: 0, features: 0, settlements: false }
map:
  columns: ${rows[0].trim().split(" ").length}
  rows: ${rows.length}
  ${map.includes("rivers") ? "" : "rivers: []"}
  ${map.includes("roads") ? "" : "roads: []"}
  ${map}
  terrain: |
${rows.map((row) => `    ${row}`).join("\n")}
${more}`);
}

/** The world with dice fed in by day and path, as in "1/lost". Otherwise nobody is lost and nothing wanders by. */
export function withDice(world, faces = {}) {
  const calm = Array.from({ length: 130 }, (_, day) => [
    [`${day}/lost`, [6, 6]],
    [`${day}/check/0`, [12]],
    [`${day}/check/1`, [12]],
  ]).flat();
  const all = [...calm, ...Object.entries(faces)].map(([path, thrown]) => [`expedition/${path}`, thrown]);
  return { ...world, dice: loaded(world.dice, Object.fromEntries(all)) };
}

export const stepsOf = (expedition, kind) =>
  expedition.days.flatMap(({ steps }) => steps).filter((step) => kind === undefined || step.kind === kind);

export const textOf = (expedition) =>
  stepsOf(expedition)
    .map(({ time, place, what }) => `${time} ${place} ${what}`)
    .join("\n");

export const minutesOf = ({ days }, activity) => days.reduce((total, day) => total + (day.minutes[activity] ?? 0), 0);
