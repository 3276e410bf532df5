import { expect, test } from "vitest";
import { mapOf, withMonsters, worldFrom } from "../support/campaign.ts";
import { allHexes } from "../support/world.ts";

const content = withMonsters({
  kobold: { inLair: 40 },
  giant: { inLair: 25, size: "large" },
  shark: { inLair: 10, traits: ["aquatic"] },
  roc: { inLair: 25, size: "huge", stats: { fly: 480 } },
  mole: { inLair: 90 },
});
const lairsOf = (...monsters) => ({
  lairs: Object.fromEntries(monsters.map((monster, index) => [`L${index + 1}`, { monster }])),
});
const land = (hexes, { journal = [], ...map } = {}) => {
  const roll = { lairs: 0, features: 0, settlements: false };
  return worldFrom({ map: mapOf("hills", 11, 11, map), roll, hexes, journal }, { content });
};
const facesOf = ({ main }, id) =>
  main.filter(({ monster, lair }) => lair && monster.id === id).flatMap((row) => row.faces).length;

test("kobolds visit the first ring, and hill giants the second too", () => {
  const world = land({ "0505": lairsOf("kobold", "giant") });
  for (const { id, encounters } of allHexes(world)) {
    const ring = world.campaign.map.grid.distance("0505", id);
    const expected = [
      [3, 4],
      [3, 4],
      [0, 7],
    ][ring] ?? [0, 0];
    expect([facesOf(encounters, "kobold"), facesOf(encounters, "giant")], id).toEqual(expected);
    if (ring > 2) expect(encounters.main.map(({ kind }) => kind)).toEqual([...Array(7).fill("wandering"), "secondary"]);
  }
});

test.each([
  [5, 5],
  [6, 4],
  [8, 3],
])("in %i-mile hexes a roc is met %i hexes off", (miles, range) => {
  const world = land({ "0101": lairsOf("roc") }, { miles });
  const reached = allHexes(world).filter(({ encounters }) => facesOf(encounters, "roc") > 0);
  expect(Math.max(...reached.map(({ id }) => world.campaign.map.grid.distance("0101", id)))).toBe(range);
});

const CROWDED = {
  "0505": lairsOf(...Array(5).fill("kobold")),
  "0504": lairsOf("kobold", "kobold", "giant"),
  "0503": lairsOf(...Array(8).fill("giant")),
};

test("five lairs and their visitors fill a d8, those next door first, and six more go on the Secondary table", () => {
  const { die, main, secondary } = land(CROWDED).hex("0505").encounters;
  expect(die).toBe(8);
  expect(main.map(({ kind }) => kind)).toEqual([...Array(5).fill("own"), "visitor", "visitor", "secondary"]);
  expect(main.slice(5, 7).map(({ lair }) => lair.slice(0, 4))).toEqual(["0504", "0504"]);
  expect(secondary.map(({ kind }) => kind)).toEqual([...Array(6).fill("visitor"), "wandering", "wandering"]);
});

test("clearing three of the five silences their rows in every table, and moves no other", () => {
  const gone = ["0505-L1", "0505-L3", "0505-L4"];
  const after = land(CROWDED, { journal: gone.map((cleared) => ({ day: 1, cleared })) });
  for (const { id, encounters } of allHexes(land(CROWDED))) {
    const silenced = (row) => (gone.includes(row.lair) ? { faces: row.faces, kind: "quiet", lair: null } : row);
    expect(after.hex(id).encounters.main).toEqual(encounters.main.map(silenced));
    expect(after.hex(id).encounters.secondary).toEqual(encounters.secondary.map(silenced));
  }
  expect(after.hex("0505").encounters.main.filter(({ kind }) => kind !== "quiet")).toHaveLength(5);
});

test.each([
  [6, 10],
  [7, 10],
  [8, 12],
  [9, 12],
  [10, 20],
  [17, 20],
])("%i lairs need a d%i", (count, die) => {
  expect(land({ "0505": lairsOf(...Array(count).fill("mole")) }).hex("0505").encounters.die).toBe(die);
});

test("no shark visits the hills", () => {
  const world = land({ "0505": { terrain: "ocean", ...lairsOf("shark") }, "0507": { terrain: "ocean" } });
  expect(["0506", "0507"].map((id) => facesOf(world.hex(id).encounters, "shark"))).toEqual([0, 7]);
});

test("a new lair adds one visitor to a table and drops at most one", () => {
  const after = land({ ...CROWDED, "0604": lairsOf("giant") });
  const met = ({ encounters }) => encounters.main.flatMap(({ lair }) => lair ?? []);
  for (const hex of allHexes(land(CROWDED))) {
    const [old, now] = [met(hex), met(after.hex(hex.id))];
    expect(["", "0604-L1"]).toContain(now.filter((lair) => !old.includes(lair)).join());
    expect(old.filter((lair) => !now.includes(lair)).length).toBeLessThanOrEqual(1);
  }
});

test("a new tenant takes back the rows that it reaches, and gains none", () => {
  const reach = (monster) => {
    const journal = [
      { day: 1, cleared: "0505-L1" },
      { day: 2, change: "0505-L1", monster },
    ];
    const world = land({ "0505": lairsOf("giant") }, { journal });
    return ["0505", "0506", "0507", "0508"].map((id) => world.hex(id).encounters.main[0].kind);
  };
  expect(reach("kobold")).toEqual(["own", "visitor", "quiet", "wandering"]);
  expect(reach("roc")).toEqual(["own", "visitor", "visitor", "wandering"]);
});
