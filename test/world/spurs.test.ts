import { expect, test } from "vitest";
import { testWorld } from "../support/world.ts";

const PLAIN = `title: T\nseed: spur\nmap:\n  terrain: |\n${"    plains plains plains plains plains plains plains plains\n".repeat(8)}`;

test("a written settlement gets a road to the nearest generated one, and no other road moves", () => {
  const before = testWorld(PLAIN);
  const { grid } = before.campaign.map;
  const onRoad = before.geography.roads.flatMap(({ through }) => through);
  const town = grid.ids.find((id) => Math.min(...onRoad.map((road) => grid.distance(id, road))) === 2);

  const after = testWorld(`${PLAIN}hexes:\n  ${town}: { settlement: { name: Newby } }`);
  expect(after.geography.roads.slice(0, -1)).toEqual(before.geography.roads);
  const { through } = after.geography.roads.at(-1);
  expect(through).toHaveLength(3);
  expect(through[0]).toBe(town);
  expect(onRoad).toContain(through[2]);
  expect(after.hex(town).roads).toHaveLength(1);
  expect(after.toLock().geography.roads).toEqual(before.geography.roads);
});
