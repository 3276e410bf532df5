import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld, reroll } from "../../src/index.ts";
import { STOCKED } from "../support/folder.ts";
import { project } from "./support.ts";

/** Each is what follows the map, with «» around what the edit adds and ‹› around what it takes away. */
const EDITS = [
  ["0101", "«hexes:\n  0101: { reroll: 1 }\n»# the end\n"],
  ["0101-L2", "party: { size: 4 }«\nhexes:\n  0101:\n    lairs:\n      L2: { reroll: 1 }»"],
  ["0101", "hexes:   # none yet\n«  0101: { reroll: 1 }\n»party: {}\n"],
  ["0101", "hexes: {« 0101: { reroll: 1 } »}\n"],
  ["0101", "hexes: ‹~›«{ 0101: { reroll: 1 } }»\n"],
  ["101-l1", 'hexes: { "01.01": { name: Mere«, lairs: { L1: { reroll: 1 } }» } } # mine\n'],
  ["0101", "hexes:\n  101: {name: Mere«, reroll: 1»,}\n"],
  ["0101", "hexes:\n  101: {« reroll: 1,» name: }\n"],
  ["0101", "hexes:\n  0101:\n    reroll: ‹9›«10»   # again\n"],
  ["0101", "hexes:\n  0101:\n    reroll:« 1»\n    name: Mere\n"],
  ["0101", "hexes:\n  0101:   # later\n«    reroll: 1\n»  0102: { name: Mere }\n"],
  ["0101", "hexes:\n  0101:\n    text:\n«    reroll: 1\n»\n  # next\n  0102: { name: Mere }\n"],
  [
    "0101",
    "hexes:\n    0101:\n        text: |\n            One.\n\n            # Two.\n«        reroll: 1\n»\n    # next\n    0102: {}\n",
  ],
  ["0101", "hexes:\n  0101:\n    text: a long\n      line   # why\n«    reroll: 1\n»"],
  ["0101-F2", "Hexes:\n  1.1:\n    Features:\n      f2:\n        name: Stone\n«        reroll: 1\n»      F1: none\n"],
  ["0101-S", "hexes:\n  0101:\n    settlement:\n      people:\n        - Ann\n        - Bo\n«      reroll: 1\n»"],
  [
    "0101-L1 0101-L2 101-L1",
    "hexes:\n  0102: {}\n«  0101:\n    lairs:\n      L1: { reroll: 1 }\n      L2: { reroll: 1 }\n»",
  ],
];
const unedited = (marked) => STOCKED + marked.replace(/«[^»]*»|[‹›]/g, "");
const edited = (marked) => STOCKED + marked.replace(/‹[^›]*›|[«»]/g, "");

test.each(EDITS)("reroll %s touches nothing else in %j", async (ids, marked) => {
  for (const newline of ["\n", "\r\n"]) {
    const here = project(unedited(marked).replaceAll("\n", newline));
    await reroll(here.file, ids.split(" "));
    expect(here.read("c.yaml")).toBe(edited(marked).replaceAll("\n", newline));
  }
});

test.each(["utf8", "utf16le"])("a campaign in %s keeps its encoding and its byte-order mark", async (encoding) => {
  const marked = "# été\nhexes:\n  0101: { name: Mère«, reroll: 1» }\n";
  const here = project(Buffer.from(`\uFEFF${unedited(marked)}`, encoding));
  await reroll(here.file, ["0101"]);
  expect(readFileSync(here.file, encoding)).toBe(`\uFEFF${edited(marked)}`);
});

test("only the thing named changes, and into what was said", async () => {
  const here = project(STOCKED);
  await here.build();
  const before = here.lock();
  const [{ differences }] = await reroll(here.file, ["0202-L1"]);
  await here.build();
  const after = here.lock();
  expect(differences).toEqual([{ id: "0202-L1", before: expect.any(String), after: expect.any(String) }]);
  expect(differences[0].after).toContain(loadWorld(here.file).hex("0202").lairs[0].name);
  expect(
    Object.keys(before.lairs).filter((id) => JSON.stringify(before.lairs[id]) !== JSON.stringify(after.lairs[id])),
  ).toEqual(["0202-L1"]);
  expect([after.features, after.headings]).toEqual([before.features, before.headings]);
});

test.each([
  ["0101-L1", "journal: [{ day: 1, heard: 0101-L1 }]", /c\.yaml:10:\d+: 0101-L1 is in play/],
  ["0101", "journal: [{ day: 1, found: 0101-F1 }]", /0101 is in play/],
  ["0101-F2", "journal: [{ day: 1, explored: 0101 }]", /0101-F2 is in play/],
  ["0102 0101-L7", "", /there is no 0101-L7\. That hex has 0101-F1/],
  ["0909 north", "", /no hex 0909[\s\S]*not an id/],
  ["0101", "hexes: { 0101: &same { name: Mere }, 0102: *same }", /alias/],
  ["0102", "hexes: { 0101: &same { name: Mere }, 0102: *same }", /alias/],
])("reroll %s is refused with %j", async (ids, more, message) => {
  const here = project(STOCKED + more);
  await expect(reroll(here.file, ids.split(" "))).rejects.toThrow(message);
  expect(here.read("c.yaml")).toBe(STOCKED + more);
});

test("a reroll that would leave a link dangling is refused", async () => {
  const here = project(STOCKED);
  here.append("c.yaml", `hexes:\n  0302:\n    secret: |\n      See [[${loadWorld(here.file).hex("0101").name}]].\n`);
  const before = here.snapshot();
  await expect(reroll(here.file, ["0101"])).rejects.toThrow(
    /0101 cannot be rolled again[\s\S]*c\.yaml:13:\d+: nothing is called/,
  );
  expect(here.snapshot()).toEqual(before);
});

test("nothing is edited when what is written leaves nothing to roll", async () => {
  const fields = "{ name: Mere, text: Flat., water: none, roll: { lairs: 0, features: 0 } }";
  const here = project(`${STOCKED}hexes: { 0101: ${fields} }\n`);
  const before = here.snapshot();
  expect(await reroll(here.file, ["0101"])).toEqual([
    { id: "0101", differences: [], written: ["name", "text", "water"] },
  ]);
  expect(here.snapshot()).toEqual(before);
});
