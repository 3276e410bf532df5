import { expect, test } from "vitest";
import { allHexes, testWorld } from "../support/world.ts";

const campaign = (rename) => JSON.stringify({ title: "T", seed: "names", map: { columns: 12, rows: 12, rename } });

test("a region and a river take the referee's names, and the lock keeps the generated ones", () => {
  const before = testWorld(campaign());
  const [region, river] = [before.geography.regions[0], before.geography.rivers.find(({ name }) => name)];
  const world = testWorld(
    campaign([
      { from: region.name.toLowerCase(), to: "My Land" },
      { from: river.name, to: "My Water" },
    ]),
  );
  expect(
    allHexes(world)
      .filter((hex) => hex.region === "My Land")
      .map(({ id }) => id),
  ).toEqual(region.hexes.toSorted());
  expect(world.hex(river.through[0]).rivers.map(({ name }) => name)).toContain("My Water");
  expect(world.toLock().geography).toEqual(before.toLock().geography);
});

test("a name that is not on the map is refused", () => {
  expect(() => testWorld(campaign([{ from: "Nowhere At All", to: "X" }]))).toThrow(
    /campaign.yaml:1:\d+: no region, river/,
  );
});

test.each(["none", "Off", "[]"])("rivers and roads are switched off by %s", (word) => {
  const { geography } = testWorld(`title: T\nseed: s\nmap: { columns: 12, rows: 12, rivers: ${word}, roads: ${word} }`);
  expect([geography.rivers, geography.roads]).toEqual([[], []]);
});
