import { expect, test } from "vitest";
import { bandsFor, rollDelay, rollExploringCourse, rollTravelCourse } from "../../src/rules/lost.ts";
import { formatRolls } from "../../src/rules/rolls.ts";
import { baseTerrain } from "../../src/rules/terrain.ts";
import { rollTracks } from "../../src/rules/tracks.ts";
import { fed } from "../support/fed-dice.ts";

const [plains, forest, swamp, city] = ["plains", "light-forest", "swamp", "city"].map(baseTerrain);
const outcome = ({ lost, delayed }) => [lost && "lost", delayed && "delayed"].filter(Boolean).join(" and ") || "clear";
const explore = (bands, wasLost, ...faces) => outcome(rollExploringCourse(fed(...faces), bands, wasLost));

test("forest and swamp: lost on 1–3, delayed on 4–5", () => {
  const bands = bandsFor([forest, swamp], {});
  expect([1, 2, 3, 4, 5, 6].map((face) => explore(bands, false, face)).join()).toBe(
    "lost,lost,lost,delayed,delayed,clear",
  );
});

test("lost on a 1; next day a 3 delays them, and on a 5 they notice", () => {
  const bands = bandsFor([forest], {});
  expect(explore(bands, false, 1)).toBe("lost");
  const next = rollExploringCourse(fed(3, 5), bands, true);
  expect([outcome(next), formatRolls(next.rolls)]).toEqual(["delayed", "lost d6: 3; still lost d6: 5"]);
  expect([explore(bands, true, 3, 4), explore(bands, true, 2), explore(bands, true, 5)]).toEqual([
    "lost and delayed",
    "lost",
    "clear",
  ]);
});

test.each([
  [{ guide: true }, swamp, 2, 1],
  [{ navigator: true }, swamp, 2, 2],
  [{ compass: true }, swamp, 2, 2],
  [{ fleeing: true }, swamp, 4, 2],
  [{ guide: true, navigator: true, compass: true }, plains, 0, 0],
])("%j changes the widths", (party, terrain, lost, delayed) => {
  expect(bandsFor([terrain], party)).toMatchObject({ lost, delayed });
});

test("a spotter makes it 1 in 100 and halves delays, but not over heavy cover", () => {
  const bands = bandsFor([forest], { spotter: true });
  expect([[1], [100, 2], [2, 3], [2, 12]].map((faces) => explore(bands, false, ...faces))).toEqual([
    "lost",
    "delayed",
    "clear",
    "clear",
  ]);
  expect(bandsFor([forest, swamp], { spotter: true }).spotted).toBe(false);
});

test("passing through is never delayed", () => {
  expect([2, 3].map((face) => outcome(rollTravelCourse(fed(face), bandsFor([forest], {}))))).toEqual(["lost", "clear"]);
});

test("someone woods-wise takes an hour off a delay, but leaves one", () => {
  const hours = (party, face) => rollDelay(fed(face), swamp, party).hours;
  expect([hours({ guide: false }, 5), hours({ woodsman: true }, 5), hours({ woodsman: true }, 1)]).toEqual([5, 4, 1]);
  expect(rollDelay(fed(), city, {}).hours).toBe(0);
});

test.each([
  [{}, 1],
  [{ guide: true }, 2],
  [{ woodsman: true }, 2],
  [{ ranger: true }, 2],
])("%j finds tracks on %i in 6", (party, chance) => {
  expect([chance, chance + 1].map((face) => rollTracks(fed(face), party).found)).toEqual([true, false]);
});
