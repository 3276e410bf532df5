import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { bookFaults, worldFaults } from "../../scripts/sweep/faults.ts";
import { builtInContent } from "../../src/input/packs/load.ts";
import { loadWorld } from "../../src/operations/project.ts";
import { folderOf, mapOf, problemsOf } from "../support/campaign.ts";
import { allHexes } from "../support/world.ts";

const HOUND = "monsters: { hound: { name: mire hound, stats: { ac: 7, hd: 2 }, number: 2d4 } }";
const WELL = "features: { well: { kind: water, name: The Well, text: A dry well. } }";

function worldWith(pack, terrain = "hills", more = {}) {
  const hexes = { "0101": { settlement: {} }, "0102": { features: { F1: { kind: "dungeon" } } } };
  const campaign = {
    title: "T",
    seed: "s",
    packs: ["pack.yaml"],
    map: mapOf(terrain, 2, 2),
    weather: { days: 9 },
    hexes,
    ...more,
  };
  const folder = folderOf({ "campaign.yaml": JSON.stringify(campaign), "pack.yaml": pack });
  return loadWorld(join(folder, "campaign.yaml"));
}
const all = (world, sites) => allHexes(world).flatMap((hex) => hex[sites]);
/** A name that is taken gains its hex's. */
const unqualified = (name) => name.replace(/ of .*/, "");
const distinct = (items) => [...new Set(items)];

test("a monster turns up, with its own prose, once a wandering table lists it", () => {
  const world = worldWith(`${HOUND}
lairs: { hound: { names: [Kennel], dens: ["The {monster} {~sleeps|sleep}. {leader} snores."] } }
wandering: { dogs: [hound] }
habitats: { hills: [dogs] }`);
  expect(distinct(all(world, "lairs").map(({ name, text }) => `${unqualified(name)}: ${text}`))).toEqual([
    "Kennel: The mire hounds sleep. The eldest mire hound snores.",
  ]);
});

test("an entry with one of our ids replaces ours, and a table is added to unless it is emptied first", () => {
  const ours = builtInContent();
  const { content } = worldWith(`replace: [tables.tool]
tables: { trade: [eel-catcher], tool: [adze] }
monsters: { Goblin: { name: gobbo, stats: { ac: 6, hd: 1 }, number: 3, treasure: a } }
treasure: { a: [{ item: gp, percent: 100, amount: 7 }] }`).campaign;
  expect(content.tables.get("trade")).toEqual([...ours.tables.get("trade"), { text: "eel-catcher" }]);
  expect(content.tables.get("tool")).toEqual([{ text: "adze" }]);
  expect([content.monsters.size, content.monsters.get("goblin").plural]).toEqual([ours.monsters.size, "gobbos"]);
  expect(content.treasure.get("A")).toEqual([{ item: "gp", percent: 100, amount: "7" }]);
});

test("a new terrain is stocked as the one that it is like, with its own figures", () => {
  const world = worldWith("terrains: { salt flat: { like: desert, lost: 1 } }", "salt-flat");
  expect(world.terrainOf("0202")).toMatchObject({ id: "salt-flat", bases: ["desert"], lost: 1, explore: 6 });
  expect(all(world, "lairs").filter(({ monster }) => !monster.terrain.includes("desert"))).toEqual([]);
  expect([...worldFaults(world), ...bookFaults(world)]).toEqual([]);
});

test("with one feature, each hex has it once, beside the dungeon that is written", () => {
  expect(all(worldWith(`replace: [features]\n${WELL}`), "features").map(({ name }) => unqualified(name))).toEqual([
    "The Well",
    "Dungeon",
    "The Well",
    "The Well",
    "The Well",
  ]);
});

test("a dungeon is never rolled where it does not fit", () => {
  const pack =
    "replace: [features]\nfeatures: { mine: { kind: dungeon, name: Mine, text: A mine., terrain: [hills] } }";
  expect(
    all(worldWith(pack, "ocean", { map: mapOf("ocean", 8, 8), hexes: {}, roll: { lairs: 0 } }), "features"),
  ).toEqual([]);
});

const everyTable = [...builtInContent().tables.keys()];

test.each([
  ...["monsters", "lairs", "features", "wandering", "habitats", "terrains"].map((section) => [
    `no ${section}`,
    `replace: [${section}]`,
  ]),
  ["one monster", `replace: [monsters, lairs]\n${HOUND}\nwandering: { dragon: [hound] }`],
  ["a treasure type with no rows", `treasure: { ${[..."BCDEUV"].map((type) => `${type}: []`)} }`],
  [
    "one line in every table, and that for another place",
    JSON.stringify({
      replace: everyTable.map((id) => `tables.${id}`),
      tables: Object.fromEntries(
        everyTable.map((id) => [id, [{ text: "{~a|b}{leader}", terrain: ["ocean"], climate: ["cold"] }]]),
      ),
    }),
  ],
])("a pack with %s still makes a sound book", (_, pack) => {
  const world = worldWith(pack, "hills", { map: { terrain: "hills ?\nhills ?" }, rules: { otherBooks: true } });
  expect([...worldFaults(world), ...bookFaults(world)]).toEqual([]);
});

test.each([
  ["replace: [tables.person]", '1:11 cannot replace "tables.person".'],
  ["replace: [tables]", '1:11 cannot replace "tables".'],
  ["replace: [tables.person]\ntables: { person: [] }", "2:19 person must not have fewer than 1 items."],
  ["tables: { trade: ['{trad}'] }", '1:19 unknown table "trad" in a slot.'],
  ["tables: { trade: ['{trade}'] }", "1:19 a table calls itself"],
  [
    "tables: { x: ['{{1 gp}}'] }",
    "1:15 a slot must hold a table's id, dice, a measure such as 30 gp, or choices with | between them.",
  ],
  ["tables: { x: ['{open'] }", "1:15 this text has a { that is never closed."],
  ["tables: { x: [{ climate: [cold] }, 'see [[0909]]'] }", "1:36 a pack cannot hold a [[link]]."],
  [WELL.replace("A dry well.", '"{leader}"'), "1:56 {leader} has no meaning here."],
  [WELL.replace("kind: water", "terrain: [hils], kind: water"), '1:31 unknown terrain "hils".'],
  [HOUND.replace("2d4", "1d4-1"), "1:73 number must roll from 1"],
  [HOUND.replace(", number: 2d4", ""), '1:13 "number" is missing from hound.'],
  ["wandering: { dragon: [hond] }", '1:23 unknown monster "hond".'],
  ["habitats: { hills: [nope] }", '1:21 unknown wandering table "nope".'],
  ["terrains: { ice: { like: glacier } }", '1:26 unknown terrain "glacier".'],
  ["", "1:1 this file is not a pack."],
])("%j is an error in the pack", (pack, fault) => {
  const faults = problemsOf(() => worldWith(pack)).map(
    ({ place, message }) => `${basename(place.file)}:${place.line}:${place.column} ${message}`,
  );
  expect(faults.join("\n")).toContain(`pack.yaml:${fault}`);
});

test("a hex can name the feature that it has, whatever the terrain", () => {
  const pack =
    "features: { Salt Pans: { kind: dungeon, theme: mine, terrain: [desert], name: The Pans, text: Brine. } }";
  const hexes = { "0102": { features: { F7: { situation: "salt pans" } } } };
  const feature = worldWith(pack, "hills", { hexes }).hex("0102").features.at(-1);
  expect([feature.id, feature.name, feature.dungeon.rooms.length >= 5]).toEqual(["0102-F7", "The Pans", true]);
  hexes["0102"].features.F7.situation = "salt-pan";
  expect(() => worldWith(pack, "hills", { hexes })).toThrow(/no pack has a feature "salt-pan".*salt-pans/s);
});

test("a wandering table that nothing rolls on is refused, with those that the terrain does", () => {
  expect(() => worldWith(`${HOUND}\nwandering: { marsh: [hound] }`)).toThrow(
    /pack.yaml:2:14: nothing rolls.*swamp-swimmer/s,
  );
});
