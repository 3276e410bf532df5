import { expect, test } from "vitest";
import { bookOf } from "../../src/book/book.ts";
import { rulesSection } from "../../src/book/reference.ts";
import { testWorld } from "../support/world.ts";
import { hills } from "./support.ts";

test("the rules follow the hexes, with the standard figures for the map's own terrains", () => {
  const world = hills();
  const { sections } = bookOf(world, world.campaign.book);
  const { text } = sections[sections.findIndex(({ anchor }) => anchor === "hexes") + 1];
  for (const row of [
    "| Hills | 12 | 4 | 6 | 1–2 | 3–4 | 1d4 |",
    "| Hills | 4 | 2 | 4d6×10 yards | ×3 | 4 |",
    "| 13–25 | 2 | 2 | 4 |",
    "| Moderate | 2–4 | 9–11 | 16–18 |",
    "| Flying | 1–7 (58% a try) | 1–9 (70% a try) |",
    "| 12–23 | 17 |",
    "| 3–5 | Hostile |",
  ])
    expect(text).toContain(row);
  expect(text).not.toMatch(/\| Plains|undefined|NaN|\{\w+\}/);
});

test("the rules change with every option", () => {
  const { text } = rulesSection(
    testWorld(`
title: T
seed: s
map: { columns: 1, rows: 1, terrain: desert, miles: 8, climate: arid }
roll: { lairs: sparse }
rules: { checks: d6, checksPerDay: 3, hunting: miles, doubleDragons: true, otherBooks: true }
party: { move: 120, guide: true, ranger: true }`),
  );
  for (const words of [
    "**8 miles**",
    "| Desert | 16 | 3.4 | 7 | 1–2 | 3 | 1d6 |",
    "3 d6 checks a day",
    "| Desert | 13–20 | 40% | 1 h |",
    "a d10 for lairs",
    "a second d8",
    "a d16",
    "a gallon a day",
    "hot, dust",
    "**2 in 6**",
  ])
    expect(text).toContain(words);
  expect(text).not.toMatch(/undefined|NaN/);
});
