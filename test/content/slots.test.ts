import { expect, test } from "vitest";
import { seeded } from "../../src/base/dice/stream.ts";
import { NO_CONTENT, withPack } from "../../src/input/packs/merge.ts";
import { finish, Writer, writeEntry } from "../../src/input/packs/writer.ts";
import { baseTerrain } from "../../src/rules/terrain.ts";

const tables = { beast: ["ox", { text: "camel", climate: ["arid"] }], trade: ["herbalist"], metal: ["iron", "tin"] };
const scene = {
  content: withPack(NO_CONTENT, { tables }),
  terrain: baseTerrain("hills"),
  climate: "cold",
  monster: { name: "elf", plural: "elves" },
};

function allWritten(text, number) {
  const write = (_, seed) =>
    finish(new Writer(seeded(String(seed)), scene).write(text), { number, leader: "the eldest" });
  return [...new Set(Array.from({ length: 40 }, write))].sort();
}

test.each([
  ["{A beast} and {a trade}", 1, ["An ox and a herbalist"]],
  ["{Beast}", 1, ["Ox"]],
  ["{a rope|two {metal} chains}", 1, ["a rope", "two iron chains", "two tin chains"]],
  ["{1=iron|tin} {1=smiths|tinkers}", 1, ["iron smiths", "tin tinkers"]],
  ["{1=a metal}, {1=metal}", 1, ["a tin, tin", "an iron, iron"]],
  ["{1d2x1000} gp", 1, ["1,000 gp", "2,000 gp"]],
  ["{A monster} {~sleeps|sleep}", 1, ["An elf sleeps"]],
  ["{A monster} {~sleeps|sleep}", 2, ["Elves sleep"]],
  ["{leader} waits. {leader} serves {leader}", 2, ["The eldest waits. The eldest serves the eldest"]],
])("%s, for %i", (text, number, expected) => {
  expect(allWritten(text, number)).toEqual(expected);
});

test("an aftermath speaks of the sums that its entry rolled", () => {
  const entry = { text: "Worth {1d1000}.", aftermath: { days: 1, text: "Worth {1d1000}.", detail: "{1d999}" } };
  const written = ["a", "b", "c"].map((seed) => writeEntry(seeded(seed), scene, entry));
  for (const { text, aftermath } of written) expect(aftermath.text).toBe(text);
  expect(new Set(written.map(({ aftermath }) => aftermath.detail)).size).toBe(3);
});
