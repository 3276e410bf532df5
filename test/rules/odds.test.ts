import { expect, test } from "vitest";
import { repeat } from "../../src/base/lists.ts";
import { mapOf, share, withMonsters, worldFrom } from "../support/campaign.ts";

const wood = { terrain: ["forest"] };
const content = withMonsters(
  {
    goblin: { ...wood, inLair: 40, number: "6d10", organisation: "humanoid" },
    wyrm: wood,
    stray: wood,
    // Enough that they do not run out, since each has one lair.
    ...Object.fromEntries(repeat(400, (index) => [`hermit-${index}`, { ...wood, traits: ["unique"] }])),
  },
  {
    replace: ["monsters", "lairs"],
    wandering: { folk: ["goblin"], dragon: ["wyrm"] },
    habitats: { forest: ["dragon", "dragon", "folk", "folk", "folk", "folk", "folk", "folk"] },
  },
);

function forest(roll = {}, rules = {}, climate = "temperate") {
  const map = mapOf("forest", 30, 30, { climate });
  const world = worldFrom({ map, roll: { features: 0, settlements: false, ...roll }, rules }, { content });
  return world.campaign.map.grid.ids.map(world.outline);
}

/** Within four standard errors. */
function expectChance(items, fits, chance) {
  expect(Math.abs(share(items, fits) - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / items.length));
}

const hexes = forest();
const lairs = hexes.flatMap((hex) => hex.lairs);
const is = (id) => (lair) => lair.monster.id.startsWith(id);

test("a hex has 1d6 lairs, 3.5 on the whole, each in a sub-hex of its own", () => {
  expect(Math.abs(lairs.length / hexes.length - 3.5)).toBeLessThan(0.2);
  for (const count of [1, 6]) expectChance(hexes, (hex) => hex.lairs.length === count, 1 / 6);
  expect(share(hexes, (hex) => new Set(hex.lairs.map(({ subhex }) => subhex)).size === hex.lairs.length)).toBe(1);
});

test("sparse lairs are one to a hex, and three hexes in five have none", () => {
  const sparse = forest({ lairs: "sparse" });
  expect(Math.abs(sparse.flatMap((hex) => hex.lairs).length / sparse.length - 1)).toBeLessThan(0.16);
  expectChance(sparse, (hex) => hex.lairs.length === 0, 0.6);
});

test("a goblin lair is full 40% of the time, part full 52.5% and empty 7.5%", () => {
  const shares = lairs
    .filter(is("goblin"))
    .flatMap(({ visits, number }) => visits.map(({ present }) => present / number));
  expectChance(shares, (home) => home === 1, 0.4);
  expectChance(shares, (home) => home > 0 && home < 1, 0.525);
  expectChance(shares, (home) => home === 0, 0.075);
});

test("a forest lair is resettled within three months 19 times in 27", () => {
  expectChance(lairs, ({ restock }) => restock.month <= 3, 19 / 27);
});

test("Double Dragons squares the chance of a dragon", () => {
  expectChance(lairs, is("wyrm"), 1 / 4);
  expectChance(
    forest({ lairs: 1 }, { doubleDragons: true }).flatMap((hex) => hex.lairs),
    is("wyrm"),
    1 / 16,
  );
});

test("only the d16 brings monsters that are on no table, and unique ones", () => {
  expect(lairs.filter((lair) => is("stray")(lair) || is("hermit")(lair))).toEqual([]);
  const others = forest({ lairs: 1 }, { otherBooks: true }).flatMap((hex) => hex.lairs);
  expectChance(others, is("stray"), 3 / 16);
  expectChance(others, is("hermit"), 1 / 16);
});

test("every temperate hex has water, and one arid hex in six", () => {
  expect(share(hexes, ({ water }) => water)).toBe(1);
  expectChance(forest({ lairs: 0 }, {}, "arid"), ({ water }) => water, 1 / 6);
});
