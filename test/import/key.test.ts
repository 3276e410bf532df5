import { expect, test } from "vitest";
import { csv, imported, KEY_ROWS, TEXT_MAPPER } from "./support.ts";

const keyOf = (text) => imported({ "key.csv": text });

test("prose is the referee's, keyed hexes are left alone, and the rest of the block is rolled", () => {
  const { map, hex, yaml } = keyOf(csv(KEY_ROWS));
  expect(map.grid.ids).toHaveLength(6);
  expect(hex("0101")).toMatchObject({
    name: "Élan Wood",
    detail: "Wolves, and a path to [[0102-F1|Old Tower]].",
    lairs: [],
    features: [],
    settlement: undefined,
  });
  expect(hex("0102").features).toMatchObject([
    { name: "Old Tower", text: "", detail: 'A "wizard" lives here; alone.\n\nHe has 1,200 gp.' },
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
  expect(hex("0000").features[0].detail).toBe("Tall.\n\nTrees");
  expect(hex("0102").detail).toBe("See [[0000-F1|big tree]].");
  expect(world.campaign.book.credits).toBe("Keyed by Ann, Bo.");
  expect(listed("columns")).toEqual(["column 7"]);
});

test("with no header, reads an id, a terrain and prose", () => {
  expect(keyOf("0101,Hills,Goats.\n0102,Woods,Owls.").hex("0102")).toMatchObject({
    terrain: { id: "light-forest" },
    detail: "Owls.",
  });
});

test("keeps every row of a hex, and every column", () => {
  const { hex } = keyOf(
    "Col,Row,Title,Notes,Danger,Read aloud\n1,1,Tor,First.,High,Windy.\n1,1,,Second.\n1,1,Pit,Third.",
  );
  expect(hex("0101")).toMatchObject({ name: "Tor", text: "Windy.", detail: "First.\n\n**Danger:** High\n\nSecond." });
  expect(hex("0101").features).toMatchObject([{ name: "Pit", detail: "Third." }]);
});

test("keeps more features than a hex can hold", () => {
  const { hex } = keyOf(
    `Hex,Feature,Notes\n${Array.from({ length: 30 }, (_, at) => `0101,Pit ${at},Deep ${at}.`).join("\n")}`,
  );
  expect(hex("0101").features).toHaveLength(25);
  expect(hex("0101").detail).toContain("Deep 29.");
});

test("a link to nothing, or to several places, is plain text and is listed", () => {
  const { hex, listed } = keyOf(
    "Hex,Feature,Notes\n0101,Well,\n0102,Well,\n0103,,[[Well]] [[Oz]] [[0909]] ![a](b.png) 2*3",
  );
  expect(hex("0103").detail).toBe("Well Oz 0909 (Picture: a, b.png) 2\\*3");
  expect(listed("lead to nothing")).toEqual(["[[Oz]] in 0103", "[[0909]] in 0103"]);
  expect(listed("several places")).toEqual(["[[Well]] in 0103"]);
});

test("a link that ends in a stray backslash leads to its place", () => {
  expect(keyOf("Hex,Feature,Notes\n0101,Well,\n0102,,See [[Well\\]].").hex("0102").detail).toBe(
    "See [[0101-F1|Well]].",
  );
});

test("a hidden comment makes no link, and a name keeps no field at its end", () => {
  const { hex } = keyOf('Hex,Name,Notes\n0101,Ann secret: secret: secret:x,"[[%%[[0101]]%%Oz]]"');
  expect([hex("0101").name, hex("0101").detail]).toEqual(["Ann", expect.stringContaining("\\[[Oz]]")]);
});

test("joins a road's hexes, and keeps terrain that it does not know", () => {
  const { map, hex } = keyOf('Hex,Terrain\n0102,"Hills, Old Road"\n0101,Arcane Sink/Old Road\n0103,"Fen, Old Road"');
  expect(map.roads).toEqual([{ name: "Old Road", through: ["0101", "0102", "0103"] }]);
  expect(hex("0101").detail).toBe("**Terrain:** Arcane Sink");
  expect(hex("0102").features.length).toBeGreaterThan(0);
});

test.each([
  ["y", "n"],
  ["1", "0"],
  ["TRUE", "#N/A"],
  ["WAHR", "FALSCH"],
  ["VRAI", "FAUX"],
  ["ИСТИНА", "ЛОЖЬ"],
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

test("keeps the title and rows with no hex in the referee's chapter", () => {
  const { world, listed } = keyOf("My key\nHex,Notes\n0101,Owls.\nsomewhere,A dragon.");
  expect(world.campaign.book.chapters).toMatchObject([{ text: "My key\n\nsomewhere · A dragon.", known: false }]);
  expect(listed("belongs to no hex")).toEqual(["row 1: My key", "row 4: somewhere · A dragon."]);
});

test("a column of secrets stays apart, and an unknown column keeps even its noes", () => {
  expect(keyOf("Hex,Notes,Secret,Mapped\n0101,Owls.,Spies.,no").hex("0101")).toMatchObject({
    detail: "Owls.\n\n**Mapped:** no",
    secret: "Spies.",
  });
});

test.each([
  ["Lava Fields", "badlands"],
  ["Snow field", "moor"],
  ["Field of boulders", "badlands"],
  ["Sea of Grass", "plains"],
  ["Dune Sea", "desert"],
  ["Kelp Forest", "ocean"],
  ["Barley fields", "farmland"],
  ["Fields", "farmland"],
])("%s is %s", (typed, terrain) => {
  expect(keyOf(`Hex,Terrain\n0101,${typed}`).hex("0101").terrain.id).toBe(terrain);
});

test("a field of something unknown is reported, and not farmed", () => {
  expect(keyOf("Hex,Terrain\n0101,Bone Field").listed("unknown")).toEqual(["Bone Field"]);
});

test.each([
  ["X,Y,Notes\n-2,-1,a\n-1,-1,b\n-2,0,c"],
  ['Hex,Notes\n"-2,-1",a\n"(−1, −1)",b\n-2.0,c'],
  ["Hex,Notes\n-02-01,a\n-01-01,b\n-0200,c"],
  ["Hex,Notes\n-01-01,a\n00-01,b\n-0100,c"],
  ["Hex,Notes\nA1,a\nb1,b\nA-2,c"],
  ["Column,Row,Notes\nA,1,a\nB,1,b\nA,2,c"],
])("negative and lettered ids are renumbered (%#)", (text) => {
  const { hex, map } = keyOf(text);
  expect(map.grid.ids).toHaveLength(4);
  expect(["0101", "0201", "0102"].map((id) => hex(id).detail)).toEqual(["a", "b", "c"]);
});

test("prose that names a renumbered hex leads to it", () => {
  expect(keyOf("Hex,Notes\nA1,See hex B2 or [[B2]].\nB2,x").hex("0101").detail).toBe(
    "See hex B2 (now [[0202]]) or [[0202]].",
  );
});

test("HTML in a cell is Markdown, and a link to a road is its name", () => {
  const { hex, listed } = keyOf(
    'Hex,Terrain,Notes\n0101,"Moor, Salt Road",<b>Cold</b>.<BR/><br>By the [[Salt Road]]:<br>a < b',
  );
  expect(hex("0101").detail).toBe("**Cold**.\n\nBy the Salt Road:\\\na < b");
  expect(listed("lead to nothing")).toEqual([]);
});

test("a name loses its marks", () => {
  expect(keyOf("Hex,Name\n0101,<b>Ash</b> &amp; **Elm**").hex("0101").name).toBe("Ash & Elm");
});

test("rows past the ninth need no padding where no zero can have been lost", () => {
  expect(keyOf("Hex,Name\n2.1,A\n2.7,B\n2.12,C").keyed).toEqual(["0201", "0207", "0212"]);
});

test("lies over a map, in either order", () => {
  const key = csv([...KEY_ROWS, ["0401", "Desert", "", "", "Beyond [[Zoë's Rest]]."]]);
  const { hex, map, listed } = imported({ "key.csv": key, "map.txt": TEXT_MAPPER });
  expect(hex("0102").features).toMatchObject([
    { name: "Old Tower", text: "A tower.", detail: expect.stringContaining("wizard") },
  ]);
  expect([hex("0101").terrain.id, hex("0302").terrain.id]).toEqual(["heavy-forest", "ocean"]);
  expect(listed("two terrains")).toEqual(["Swamp in 0302"]);
  expect(listed("only the key")).toEqual(["0401"]);
  expect(map.grid.has("0402")).toBe(false);
  expect(hex("0401").detail).toContain("0201-S");
});

test.each([
  ["Hex,Notes\n12.04,a\n12.4,b", /12.4 could be row 4 or row 40/],
  ["Hex,Notes\n0.09,a\n0.1,b", /0.1 could be row 1 or row 10/],
  ['Hex,Notes\n0101,a\n0102,"open\n0103,c', /row 3 has a cell that opens with a quotation mark/],
  ["Name,Notes\nTor,a", /no hex ids/],
  ["Hex,Notes\n7.19,a\n7.2,b\n7.21,c", /row 3: hex 7.2 could be row 2 or row 20/],
  ["Hex,Notes\n7.1,a\n7.9,b\n7.1,c", /row 4: hex 7.1 could be row 1 or row 10/],
  ["id,q,r,Notes\n500,0,0,a\n501,0,1,b", /q and r may be axial/],
  ["No,Notes\n2000,a\n2001,b\n2002,c", /row 2: ids such as 2001 look like a count of the rows/],
  ["Hex,Notes\n1,a\n2,b\n7,c", /a count of the rows/],
  ["Hex,Notes\n0101,a\n02-Jan,b", /row 3: the hex is a date/],
  ["Hex,Notes\n0101,a\n01O2,b", /row 3: "01O2" is not one hex's id/],
  ["Hex,Notes\n0101,a\n0102-0104,b", /row 3: "0102-0104" is not one hex's id/],
  ["Hex,Notes\n0101,a\n01-02,b", /row 3: the dash in 01-02 could be a minus sign/],
  [Buffer.from("Hex,Notes\n0101,café", "latin1"), /key.csv:2:9: this is not UTF-8.*\.xlsx/],
])("names the cause when a key cannot be read safely (%#)", (content, message) => {
  expect(() => keyOf(content)).toThrow(message);
});

test.each([
  ["Old Mill. Secret: it is a lair.", "Sails turn."],
  ["Old Mill.", "Sails turn. Secret: it is a lair."],
  ["Old Mill.", "Sails turn.\nSecret: it is a lair."],
])("a secret within the name %j or the words to read aloud %j is kept from the players", (name, aloud) => {
  const rows = [
    ["Hex", "Name", "Read aloud"],
    ["0101", name, aloud],
  ];
  expect(keyOf(csv(rows)).hex("0101")).toMatchObject({
    name: "Old Mill.",
    text: "Sails turn.",
    secret: "Secret: it is a lair.",
  });
});
