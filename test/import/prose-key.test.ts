import { expect, test } from "vitest";
import { imported, PROSE_KEY, TEXT_MAPPER } from "./support.ts";

const keyOf = (text, file = "key.md") => imported({ [file]: text });

test("a Markdown key gives names, terrain and prose, each to its own reader", () => {
  const { hex, keyed, world } = keyOf(PROSE_KEY);
  expect(keyed).toEqual(["0101", "0102"]);
  expect(world.campaign.title).toBe("The Sallow Vale");
  expect(hex("0101")).toMatchObject({
    name: "Élan Wood",
    terrain: { id: "light-forest" },
    text: "Birches lean over the path.",
    detail: "Wolves den here, and a track leads to [[0102|Crow Tor]].\n\n**Treasure**\n\n1200 gp lie under a root.",
    secret: "The wolves were men.",
    lairs: [],
    features: [],
  });
  expect(hex("0102")).toMatchObject({ name: "Crow Tor", terrain: { id: "hills" } });
  expect(hex("0102").detail).toBe("- **Weather:** wet\n\n| d4 | Visitor |\n|---|---|\n| 1-4 | A crow |");
});

test("what lies outside the hexes is a chapter for the referee", () => {
  const [{ text, known }] = keyOf(PROSE_KEY).world.campaign.book.chapters;
  expect(known).toBe(false);
  for (const words of ["autumn", "poisoned the wells", "## The west", "## Rumours", "cannot swim"])
    expect(text).toContain(words);
});

test.each([
  ["headings", (id, name, prose) => `## Hex ${id}: ${name}\n\n${prose}\n`],
  ["underlined headings", (id, name, prose) => `${id} ${name}\n------\n${prose}\n`],
  ["bold ids and names", (id, name, prose) => `**${id}. ${name}.** ${prose}`],
  ["bold ids in a list", (id, name, prose) => `- **${id}** – ${name}: ${prose}`],
  ["bold names", (id, name, prose) => `${id} **${name}** ${prose}`],
  ["plain lines", (id, name, prose) => `${id} ${name}\n    ${prose}\n`],
  ["brackets", (id, name, prose) => `[${id}] ${name} - ${prose}`],
  ["dots", (id, name, prose) => `${id.slice(0, 2)}.${id.slice(2)}\t${name}\n${prose}`],
  ["pairs", (id, name, prose) => `### (${id[1] - 2}, ${id[3] - 2}) ${name}\n${prose}`],
  ["signs", (id, name, prose) => `${id === "0101" ? "-01-01" : "0000"} ${name}\n${prose}`],
  ["letters", (id, name, prose) => `${" AB"[id[1]]}${id[3]}: ${name}\n${prose}`],
  [
    "a table",
    (id, name, prose) =>
      `${id === "0101" ? "| Hex | Name | Notes |\n|---|---|---|\n" : ""}| **${id}** | ${name} | ${prose} |`,
  ],
])("reads a key of %s", (_, entry) => {
  const text = [entry("0101", "Gull Cove", "Eggs, at a price."), entry("0202", "Old Ford", "It sank.")].join("\n");
  for (const file of ["key.md", "key.txt"]) {
    const { hex, keyed } = keyOf(text, file);
    expect(keyed).toEqual(["0101", "0202"]);
    expect(hex("0101")).toMatchObject({ name: "Gull Cove", detail: "Eggs, at a price." });
    expect(hex("0202")).toMatchObject({ name: "Old Ford", detail: "It sank." });
  }
});

test("the words of a sentence are never a map's icons", () => {
  const sentences = ["Pedlars from the city camp by a ruined tower.", "an old mine under the forest", "Goblin Town"];
  const { hex, counts } = keyOf(sentences.map((words, at) => `010${at + 1} ${words}`).join("\n"), "key.txt");
  expect(counts).toMatchObject({ keyed: 3, settlements: 0 });
  expect(hex("0101")).toMatchObject({ detail: sentences[0], features: [] });
  const onMap = keyOf(`${TEXT_MAPPER}0202 ${sentences[0]}`, "map.txt").hex("0202");
  expect(onMap).toMatchObject({ detail: sentences[0], terrain: { id: "swamp" }, features: [], settlement: undefined });
});

test.each([
  ["an amount", "1200 gp are buried here."],
  ["a wrapped line", "A path leads to\n0305. It is steep."],
  ["a list of rooms", "1. Gate\n2. Hall"],
  ["a lettered room", "A1 The gatehouse."],
  ["dice", "2d6 wolves.\n\n01-10 Bats.\n11-20 Rats."],
  ["a list of neighbours", "- 0102: north\n- 0909: far off"],
  ["a code block", "```\n0707 Not a hex\n```"],
  ["a comment", "%%\n0707 Not yet\n%%"],
])("%s starts no hex", (_, inner) => {
  const { yaml, keyed } = keyOf(`0101 A barrow.\n\n${inner}\n\n0102 A ford.`);
  expect(keyed).toEqual(["0101", "0102"]);
  for (const word of inner.split(/\s+/)) expect(yaml.split("  0102:")[0]).toContain(word);
});

test("hexes may share an entry, have two, or be written in another style", () => {
  const { hex } = keyOf("## 0101, 0102\nReeds.\n## 0101\nEels.\n\n**0201** A punt.");
  expect(["0101", "0102", "0201"].map((id) => hex(id).detail)).toEqual(["Reeds.\n\nEels.", "Reeds.", "A punt."]);
});

test("a field that is not plainly a place makes none", () => {
  const { hex, counts } = keyOf(
    "## 0101\nTown: two days east\nRoad: washed out\n### The hermit\nName: Odo\nVillage: Eastby",
  );
  expect(counts).toMatchObject({ settlements: 0, roads: 0, named: 0 });
  expect(hex("0101").detail).toMatch(/two days east.*washed out.*Odo.*Eastby/s);
});

test("the players get only the passage marked for them, and no name that tells", () => {
  const { hex } = keyOf("## 0101 Hidden Vampire Crypt\n### Read aloud\n> Mist.\n> Yews.\nShe sleeps below.");
  expect(hex("0101")).toMatchObject({ text: "Mist. Yews.", detail: "**Hidden Vampire Crypt**\n\nShe sleeps below." });
  expect(hex("0101").name).not.toContain("Vampire");
});

test("lies over a map, or round one in the same note", () => {
  const key = "## 0202\nLeeches.\n";
  for (const files of [
    { "key.md": key, "map.txt": TEXT_MAPPER },
    { "both.md": `\`\`\`text-mapper\n${TEXT_MAPPER}\`\`\`\n${key}` },
  ]) {
    expect(imported(files).hex("0202")).toMatchObject({ terrain: { id: "swamp" }, detail: "Leeches." });
  }
});

test.each([
  [
    "0101 A barrow.\n0102 A ford.\n1847 The tower fell.",
    /key.md:3:1: 1847 may be a hex or only a number: it lies apart/,
  ],
  ["0909 A barrow.\n1012 orcs camp here.\n1010 A ford.", /key.md:2:1: 1012 may be a hex.*"Hex 1012"/],
  ["0101 A barrow.\n0102-0105 Empty.", /key.md:2:1: 0102-0105 is a range/],
  ["-0101 A barrow.\n-0102 A ford.", /key.md:1:1: .*a minus sign or a bullet/],
  ["# Key\n## Hex 1\nA barrow.", /key.md:2:1: hexes that are only counted/],
  ["# Rules\n## 1.1 Travel\nWalk.\n## 1.2 Rest\nSleep.", /no hexes were found/],
  ["---\nname: &Co Tavern\n---\n0101 A barrow.", /key.md:2: this front matter cannot be read/],
])("refuses what it cannot be sure of (%#)", (text, message) => {
  expect(() => keyOf(text)).toThrow(message);
});

test("words that run on into the prose name the hex only if they name its land", () => {
  const { hex } = keyOf("0101 Lake Monster: It sleeps.\n0102 Bone Hollow (Rocky Desert): Dry.");
  expect(hex("0101").name).not.toContain("Monster");
  expect(hex("0101").detail).toBe("Lake Monster: It sleeps.");
  expect(hex("0102")).toMatchObject({ name: "Bone Hollow", terrain: { id: "desert" }, detail: "Dry." });
});

test("hexes listed under a terrain have it, and the last does not swallow what follows", () => {
  const { hex, chapter } = keyOf("## Swamp\n- 0101 Eels.\n## Hills (1 hex)\n- 0102 Goats.\n#### Thanks\nTo my table.");
  expect([hex("0101").terrain.id, hex("0102").terrain.id, hex("0102").detail]).toEqual(["swamp", "hills", "Goats."]);
  expect(chapter).toContain("To my table.");
});

test("a title that repeats the terrain is no name", () => {
  expect(keyOf("## Hex 0101 - Marsh\nTerrain: marsh\nReeds.").counts.named).toBe(0);
});

test.each([
  ["lines with no full stops", "0101 Nothing to see\n0102 Goats"],
  ["commas, which make no table", "0101: forest, a hermit\n0102: hills, a goblin city"],
  ["pairs after the word hex", "Hex 1,1: A barrow.\nHex 1,2: A ford."],
  ["a numbered list", "1. 0101 A barrow.\n2. 0102 A ford."],
  ["jottings, which make no map", "0101 old mine\n0102 ruined city"],
  ["monsters' figures", "A1. Guards.\nAC7 HD2\nA2. A ford.\nD6 bats live here."],
  ["fields that name nothing", "## 0101\nVillage: Ruined\n## 0102\nTown: Unknown"],
  ["a table of people", "## 0101\nx\n## 0102\ny\n## People\n| Hex | Name | Town |\n|-|-|-|\n| 0101 | Odo | Eastby |"],
])("finds both hexes, and makes no place, in a key with %s", (_, text) => {
  const { keyed, counts } = keyOf(text, "key.txt");
  expect([keyed, counts.keyed, counts.named, counts.settlements]).toEqual([["0101", "0102"], 2, 0, 0]);
});

test("a heading may give a settlement's size, and an appendix is no part of the last hex", () => {
  const { hex, chapter } = keyOf("**0101 Eastby (town)** Tanners.\n\nAPPENDIX\n\nThe king is dead.", "key.txt");
  expect(hex("0101")).toMatchObject({ detail: "Tanners.", settlement: { name: "Eastby", size: "town" } });
  expect(chapter).toContain("The king is dead.");
});

test("an id that may finish the sentence above it is refused", () => {
  const text = `0101 ${"A long line. ".repeat(5)}The path leads to\n0102 Owl Copse.`;
  expect(() => keyOf(text)).toThrow(/key.md:2:1: 0102 may start a hex, or finish the sentence/);
});

test("a title that is all a hidden comment gives way to the file's name", () => {
  expect(
    imported({ "fen.md": "# %% Draft\n\n## 0101 Wood\n\nOaks.\n\n## 0102 Tor\n\nRocks.\n" }).world.campaign.title,
  ).toBe("Fen");
});
