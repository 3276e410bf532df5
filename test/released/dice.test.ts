import { expect, test } from "vitest";
import { digestOf } from "../../src/base/digest.ts";
import { renderJson } from "../../src/render/index.ts";
import { worldFrom } from "../support/campaign.ts";

// If one of these fails, every world that has no lock has changed. Say so in the changelog, then pin the new digest.
const world = worldFrom({ seed: "pinned", map: { columns: 8, rows: 6 } });

test("the dice give one seed the same land and figures, whatever the prose", () => {
  const figures = world.campaign.map.grid.ids
    .map(world.hex)
    .map(({ terrain, features, lairs, encounters }) => [
      [terrain.id, features.length, encounters.main.map(({ lair }) => lair)],
      lairs.map(({ monster, number, subhex, treasure, visits }) => [
        monster.id,
        number,
        subhex,
        treasure.value,
        visits,
      ]),
    ]);
  expect(digestOf(figures)).toMatchInlineSnapshot(`"115bd1e80c"`);
});

test("the dice and the packs give one seed the same world, word for word", () => {
  expect(digestOf(renderJson(world, {}))).toMatchInlineSnapshot(`"10beb1d8cc"`);
});
