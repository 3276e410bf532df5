import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { worldFaults } from "../../scripts/sweep/faults.ts";
import { worldFrom } from "../support/campaign.ts";
import { allHexes } from "../support/world.ts";

const map = { columns: 3, rows: 3 };
const outlines = (world) => world.campaign.map.grid.ids.map(world.outline);
const sitesOf = ({ lairs, features, settlement }) => [...lairs, ...features, ...(settlement ? [settlement] : [])];

const HEX_EDITS = [
  { name: "Gallows Edge", text: "Near [[0101]].", secret: "Hush.", known: true },
  { terrain: "swamp" },
  { terrain: "ocean" },
  { water: "none", patrolled: true },
  { reroll: 1 },
  { roll: { lairs: 17, features: 25 } },
  { roll: { lairs: 0, features: 0, settlements: false } },
  { settlement: { size: "town" } },
  { settlement: "none" },
  { lairs: { L1: "none", L9: { monster: "goblin", number: 1, inLair: 1, subhex: 505 } } },
  { features: { F1: { kind: "dungeon", tall: 900 }, F2: "none" } },
];

describe.each(["without", "with"])("%s a lock", (locked) => {
  function start(campaign) {
    const world = worldFrom(campaign);
    allHexes(world);
    const options = locked === "with" ? { lock: world.toLock() } : {};
    return [world, (hexes) => worldFrom({ ...campaign, hexes }, options)];
  }

  test.each(HEX_EDITS)("writing %j in one hex leaves the others' own rolls, and no link dangles", (edit) => {
    const property = fc.property(fc.nat(), fc.nat(8), (seed, index) => {
      const [world, edited] = start({ seed, map });
      const id = world.campaign.map.grid.ids[index];
      const after = edited({ [id]: edit });
      // A written settlement draws a road to itself.
      const others = (each) => outlines(each).flatMap(({ roads: _, ...hex }) => (hex.id === id ? [] : [hex]));
      expect(others(after)).toEqual(others(world));
      expect(worldFaults(after)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 2, endOnFailure: true });
  });

  test.each([1, 2])("rerolling or removing any one site leaves every other (seed %i)", (seed) => {
    const [world, edited] = start({ seed, map: { columns: 2, rows: 1 }, roll: { lairs: 6, features: 6 } });
    const sites = outlines(world).flatMap(sitesOf);
    for (const site of sites.filter(({ id }) => !id.endsWith("S"))) {
      const [hex, label] = site.id.split("-");
      const withSite = (written) =>
        edited({ [hex]: { [label[0] === "L" ? "lairs" : "features"]: { [label]: written } } });
      const others = (all) => all.filter(({ id }) => id !== site.id);
      const rerolled = outlines(withSite({ reroll: 1 })).flatMap(sitesOf);
      expect(others(rerolled)).toEqual(others(sites));
      expect(rerolled.find(({ id }) => id === site.id)).not.toEqual(site);
      expect(outlines(withSite("none")).flatMap(sitesOf)).toEqual(others(sites));
    }
  });
});

test("a hex is the same whichever hexes were asked for before it", () => {
  const backwards = worldFrom({ map });
  const hexes = backwards.campaign.map.grid.ids.toReversed().map(backwards.hex);
  expect(hexes.reverse()).toEqual(allHexes(worldFrom({ map })));
});

test("touching up a feature's words keeps its secret, and describing something else drops it", () => {
  const { id, text, secret } = outlines(worldFrom({ map }))
    .flatMap((hex) => hex.features)
    .find((each) => each.secret);
  const [hex, label] = id.split("-");
  const secretOver = (words) =>
    worldFrom({ map, hexes: { [hex]: { features: { [label]: { text: words } } } } })
      .outline(hex)
      .features.find((each) => each.id === id).secret;
  expect([secretOver(`${text} It is cold.`), secretOver("A menhir.")]).toEqual([secret, ""]);
});

test("a settlement patrols its hex, which has no rolled lairs", () => {
  const hex = worldFrom({ map, hexes: { "0202": { terrain: "plains", settlement: { name: "Harrow" } } } }).hex("0202");
  expect(hex).toMatchObject({ patrolled: true, lairs: [], settlement: { name: "Harrow" } });
});
