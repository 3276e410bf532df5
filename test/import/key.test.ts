import { expect, test } from "vitest";
import { csv, imported, KEY_ROWS, TEXT_MAPPER } from "./support.ts";

const keyOf = (text) => imported({ "key.csv": text });

test("prose is secret, keyed hexes are left alone, and the rest of the block is rolled", () => {
  const { map, hex, yaml } = keyOf(csv(KEY_ROWS));
  expect(map.grid.ids).toHaveLength(6);
  expect(hex("0101")).toMatchObject({
    name: "Élan Wood",
    secret: "Wolves, and a path to [[0102-F1|Old Tower]].",
    lairs: [],
    features: [],
    settlement: undefined,
  });
  expect(hex("0102").features).toMatchObject([
    { name: "Old Tower", text: "", secret: 'A "wizard" lives here; alone.\n\nHe has 1,200 gp.' },
  ]);
  expect(hex("0102").name).not.toBe("Old Tower");
  expect(hex("0202").features.length).toBeGreaterThan(0);
  expect(yaml.match(/roll: \{ lairs: 0, features: 0 \}/g)).toHaveLength(4);
});

test("with no header, reads the community's layout", () => {
  const { hex, map, world, listed } = keyOf(
    '"00","00",,"0000",,"BIG TREE","1376046000","Ann","Tall.",,Trees\n"01","02",,"0102",Hills,,,"Bo","See [[big tree]].",,\n',
  );
  expect(map.grid.ids).toHaveLength(6);
  expect(hex("0000").features[0].secret).toBe("Tall.\n\nTrees");
  expect(hex("0102").secret).toBe("See [[0000-F1|big tree]].");
  expect(world.campaign.book.credits).toBe("Keyed by Ann, Bo.");
  expect(listed("columns")).toEqual(["column 7"]);
});

test("with no header, reads an id, a terrain and prose", () => {
  expect(keyOf("0101,Hills,Goats.\n0102,Woods,Owls.").hex("0102")).toMatchObject({
    terrain: { id: "light-forest" },
    secret: "Owls.",
  });
});

test("keeps every row of a hex, and every column", () => {
  const { hex } = keyOf(
    "Col,Row,Title,Notes,Danger,Read aloud\n1,1,Tor,First.,High,Windy.\n1,1,,Second.\n1,1,Pit,Third.",
  );
  expect(hex("0101")).toMatchObject({ name: "Tor", text: "Windy.", secret: "First.\n\n**Danger:** High\n\nSecond." });
  expect(hex("0101").features).toMatchObject([{ name: "Pit", secret: "Third." }]);
});

test("keeps more features than a hex can hold", () => {
  const { hex } = keyOf(
    `Hex,Feature,Notes\n${Array.from({ length: 30 }, (_, at) => `0101,Pit ${at},Deep ${at}.`).join("\n")}`,
  );
  expect(hex("0101").features).toHaveLength(25);
  expect(hex("0101").secret).toContain("Deep 29.");
});

test("a link to nothing, or to several places, is plain text and is listed", () => {
  const { hex, listed } = keyOf(
    "Hex,Feature,Notes\n0101,Well,\n0102,Well,\n0103,,[[Well]] [[Oz]] [[0909]] ![a](b.png) 2*3",
  );
  expect(hex("0103").secret).toBe("\\[[Well]] \\[[Oz]] \\[[0909]] !\\[a](b.png) 2\\*3");
  expect(listed("lead to nothing")).toEqual(["[[Oz]] in 0103", "[[0909]] in 0103"]);
  expect(listed("several places")).toEqual(["[[Well]] in 0103"]);
});

test("joins a road's hexes, and keeps terrain that it does not know", () => {
  const { map, hex } = keyOf('Hex,Terrain\n0102,"Hills, Old Road"\n0101,Arcane Sink/Old Road\n0103,"Fen, Old Road"');
  expect(map.roads).toEqual([{ name: "Old Road", through: ["0101", "0102", "0103"] }]);
  expect(hex("0101").secret).toBe("**Terrain:** Arcane Sink");
  expect(hex("0102").features.length).toBeGreaterThan(0);
});

test.each([
  ["y", "n"],
  ["1", "0"],
  ["TRUE", "#N/A"],
])("reads ticks written as %s and %s", (yes, no) => {
  const { map, hex } = keyOf(`Hex,Name,Town,River\n0101,Ford,${yes},${yes}\n0102,Tor,${no},${no}`);
  expect([hex("0101").settlement.name, hex("0102").settlement]).toEqual(["Ford", undefined]);
  expect(map.rivers).toEqual([{ through: ["0101"] }]);
});

test("a settlement cell that gives only a size is not its name", () => {
  const { hex } = keyOf("Hex,Name,Settlement\n0101,Ford,City\n0102,Tor,Port Ash");
  expect(hex("0101").settlement).toMatchObject({ name: "Ford", size: "city" });
  expect(hex("0102").settlement).toMatchObject({ name: "Port Ash", size: "village" });
});

test("05.00, which a spreadsheet saves as 5, stays in its column", () => {
  expect(keyOf("Hex,Name\n5,Top\n5.01,Next").map.grid.ids).toEqual(["0500", "0501"]);
});

test("lists the title and rows with no hex, in the campaign too", () => {
  const { listed, yaml } = keyOf("My key\nHex,Notes\n0101,Owls.\nsomewhere,A dragon.");
  expect(listed("above the key's header")).toEqual(["My key"]);
  expect(yaml).toContain("#   row 4: somewhere | A dragon.");
});

test("lies over a map, in either order", () => {
  const key = csv([...KEY_ROWS, ["0401", "Desert", "", "", "Beyond [[Zoë's Rest]]."]]);
  const { hex, map, listed } = imported({ "key.csv": key, "map.txt": TEXT_MAPPER });
  expect(hex("0102").features).toMatchObject([
    { name: "Old Tower", text: "A tower.", secret: expect.stringContaining("wizard") },
  ]);
  expect([hex("0101").terrain.id, hex("0302").terrain.id]).toEqual(["heavy-forest", "ocean"]);
  expect(listed("two terrains")).toEqual(["Swamp in 0302"]);
  expect(listed("only the key")).toEqual(["0401"]);
  expect(map.grid.has("0402")).toBe(false);
  expect(hex("0401").secret).toContain("0201-S");
});

test.each([
  ["Hex,Notes\n12.04,a\n12.4,b", /12.4 could be row 4 or row 40/],
  ["Hex,Notes\n0.09,a\n0.1,b", /0.1 could be row 1 or row 10/],
  ['Hex,Notes\n0101,a\n0102,"open\n0103,c', /row 3 has a cell that opens with a quotation mark/],
  ["Name,Notes\nTor,a", /no hex ids/],
  [Buffer.from("Hex,Notes\n0101,café", "latin1"), /key.csv:2:9: this is not UTF-8/],
])("names the cause when a key cannot be read safely (%#)", (content, message) => {
  expect(() => keyOf(content)).toThrow(message);
});
