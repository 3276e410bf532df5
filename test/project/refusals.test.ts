import { expect, test } from "vitest";
import { check, reroll } from "../../src/index.ts";
import { STOCKED } from "../support/folder.ts";
import { project } from "./support.ts";

const journalOf = (days) => `journal:\n${days.map((day) => `  - { day: ${day}, at: 0101 }\n`).join("")}`;

test.each([
  [[16, 16, 17], []],
  [[16, 61, 16, 17], ["12 day 61"]],
  [[16, 17, 1, 18], ["13 day 1"]],
])("a journal of days %j notes the line that is out of order", async (days, expected) => {
  const { file, notes, onNote } = project(STOCKED + journalOf(days));
  expect((await check(file, { onNote })).problems).toEqual([]);
  expect(notes.flatMap((note) => /:(\d+):\d+: (day \d+)/.exec(note)?.slice(1).join(" ") ?? [])).toEqual(expected);
});

test("a new climate in play is one problem, at the climate", async () => {
  const played = `${STOCKED}${journalOf([1])}  - { day: 2, at: 0202 }\n`;
  const here = project(played);
  await here.build();
  here.write("c.yaml", played.replace("map:\n", "map:\n  climate: cold\n"));
  expect((await check(here.file)).problems).toMatchObject([
    { hint: expect.stringContaining("climate: temperate"), place: { line: 4 } },
  ]);
});

test("a lair that a move made is in play", async () => {
  const hexes = "hexes: { 0101: { lairs: { L1: { monster: goblin } } } }\n";
  const here = project(`${STOCKED}${hexes}journal:\n  - { day: 2, moved: 0101-L1, to: 0202 }\n`);
  await here.build();
  await expect(reroll(here.file, ["0202-L3"])).rejects.toThrow(/^\S+:12:\d+: 0202-L3 is in play/);
});
