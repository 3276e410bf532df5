import { expect, test } from "vitest";
import { has } from "../../src/rules/monster.ts";
import { mapOf, withMonsters, worldFrom } from "../support/campaign.ts";

const campaignOf = (columns, rows) => ({
  map: mapOf("hills", columns, rows),
  roll: { lairs: 6, features: 0 },
  rules: { otherBooks: true },
});

function expectEachUniqueOnce(world) {
  const lairs = world.campaign.map.grid.ids.flatMap((id) => world.outline(id).lairs);
  const monsters = lairs.flatMap(({ monster, restock }) => [monster, restock?.monster ?? []].flat());
  const uniques = monsters.filter((monster) => has(monster, "unique")).map(({ id }) => id);
  expect(uniques.length).toBeGreaterThan(3);
  expect(uniques).toEqual([...new Set(uniques)]);
}

test.each([7, 15])("on a map %i hexes square, a unique monster has one lair, and moves into no other", (side) => {
  expectEachUniqueOnce(worldFrom(campaignOf(side, side)));
});

test("a unique monster that the lock has gets no second lair when the map grows large", () => {
  const small = worldFrom(campaignOf(7, 7));
  expectEachUniqueOnce(small);
  expectEachUniqueOnce(worldFrom(campaignOf(15, 15), { lock: small.toLock() }));
});

test("a unique monster that a pack puts on a wandering table still has one lair", () => {
  const hermit = { terrain: ["hills"], traits: ["unique"] };
  const content = withMonsters({ hermit }, { wandering: { dragon: ["hermit"] } });
  const world = worldFrom({ ...campaignOf(5, 5), rules: {} }, { content });
  const lairs = world.campaign.map.grid.ids.flatMap((id) => world.outline(id).lairs);
  expect(lairs.filter(({ monster }) => monster.id === "hermit")).toHaveLength(1);
});
