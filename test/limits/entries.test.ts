import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, loadWorld } from "../../src/index.ts";
import { packagePath } from "../../src/node/package-path.ts";
import { scaled } from "../../src/rules/system.ts";
import { folderWith } from "../support/folder.ts";

const MB = 1024 * 1024;
const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at + 1)));

/** A campaign in a folder, with each of these fields on a line of its own from line 4. */
function campaignWith(fields, files = {}) {
  const lines = Object.entries(fields).map(([field, value]) => `${field}: ${JSON.stringify(value)}\n`);
  const text = `title: T\nseed: s\nmap: { columns: 1, rows: 1 }\n${lines.join("")}`;
  return folderWith({ "c.yaml": text, ...files }).path("c.yaml");
}
const problemsOf = async (...given) => (await check(campaignWith(...given))).problems;

function unbounded(shape, path) {
  const types = [shape.type].flat();
  const lacks =
    (types.includes("array") && !shape.maxItems) ||
    (types.includes("string") && !shape.enum && !shape.maxLength) ||
    (shape.additionalProperties && !shape.maxProperties);
  const inner = Object.entries({ ...shape.properties, "*": shape.items ?? shape.additionalProperties });
  return [...(lacks ? [path] : []), ...inner.flatMap(([key, each]) => (each ? unbounded(each, `${path}.${key}`) : []))];
}

test.each(["campaign", "pack"])("every list, set and text of a %s has a limit", (kind) => {
  expect(unbounded(JSON.parse(readFileSync(packagePath("schemas", `${kind}.json`), "utf8")), kind)).toEqual([]);
});

test.each([
  ["factions", { factions: numbered(1001, (at) => [`f${at}`, { name: "F" }]) }],
  ["clock", { factions: { f: { name: "F", clock: Array(1001).fill({ day: 1, text: "War." }) } } }],
  ["chapters", { book: { chapters: Array(1001).fill("a.md") } }],
])("too many %s are refused at their line", async (field, fields) => {
  expect(await problemsOf(fields)).toMatchObject([
    { code: "over-limit", message: `${field} has 1,001 entries, and the limit is 1,000.`, place: { line: 4 } },
  ]);
});

test("the largest dungeon can be cleared", () => {
  const rooms = numbered(999, (at) => [at, { exits: [(at % 999) + 1] }]);
  const hexes = { "0101": { features: { F1: { dungeon: { map: "a.svg", rooms } } } } };
  const file = campaignWith({ hexes, journal: [{ day: 1, cleared: "0101-F1" }] }, { "a.svg": "<svg/>" });
  const before = process.cpuUsage();
  expect(
    loadWorld(file)
      .hex("0101")
      .features[0].dungeon.rooms.filter(({ cleared }) => cleared),
  ).toHaveLength(999);
  expect(process.cpuUsage(before).user / 1e6).toBeLessThan(5);
});

test("a long run of spaces is read quickly", async () => {
  const before = process.cpuUsage();
  expect(await problemsOf({ hexes: { "0101": { text: `A: <!--${" ".repeat(190_000)}b` } } })).toEqual([]);
  expect(process.cpuUsage(before).user / 1e6).toBeLessThan(5);
});

test("a system's figure stays a number that can be printed", () => {
  expect(scaled({ times: 100_000 }, 1e308).words).toBe("1000000000000");
});

test("a colour that is not one is called so", async () => {
  const pack = 'terrains: { salt: { like: desert, colour: "#dde" } }';
  expect(await problemsOf({ packs: ["p.yaml"] }, { "p.yaml": pack })).toMatchObject([
    { message: '"#dde" is not a colour.' },
  ]);
});

describe("pictures", () => {
  function png(side, size = 40) {
    const bytes = Buffer.alloc(size);
    bytes.write("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
    for (const at of [16, 20]) bytes.writeUInt32BE(side, at);
    return bytes;
  }

  test.each([
    ["a.png", ""],
    ["a.jpg", "\0\0\0\x18ftypheic and the rest of a phone's photograph"],
    ["a.svg", "<html>Not found</html>"],
  ])("%s is refused if it only has the name of one", async (cover, content) => {
    expect(await problemsOf({ book: { cover } }, { [cover]: content })).toMatchObject([
      { code: "wrong-file-kind", message: `${cover} is not a picture.`, place: { line: 4 } },
    ]);
  });

  test("one under the wrong ending is taken for what it is", () => {
    const file = campaignWith({ book: { cover: "a.jpg" } }, { "a.jpg": png(10_000) });
    expect(loadWorld(file).campaign.book.cover.mediaType).toBe("image/png");
  });

  /** The header of a square picture. */
  const square = (opening, write) => (side) => {
    const bytes = Buffer.alloc(40);
    bytes.write(opening, "latin1");
    for (const axis of [0, 1]) write(bytes, side, axis);
    return bytes;
  };
  const jpeg = square("\xff\xd8\xff\xc2\0\x11\x08", (bytes, side, axis) => bytes.writeUInt16BE(side, 7 + 2 * axis));
  const gif = square("GIF89a", (bytes, side, axis) => bytes.writeUInt16LE(side, 6 + 2 * axis));
  const webp = square("RIFF\x20\0\0\0WEBPVP8X\x0a", (bytes, side, axis) =>
    bytes.writeUIntLE(side - 1, 24 + 3 * axis, 3),
  );
  const svg = (side) =>
    `<svg><image href="data:image/png;base64,${png(side).toString("base64").replace(/.{10}/g, "$&&#10;")}"/></svg>`;

  test.each(Object.entries({ png, jpeg, gif, webp, svg }))(
    "too many pixels in a %s are refused",
    async (kind, make) => {
      const cover = `a.${kind}`;
      expect(await problemsOf({ book: { cover } }, { [cover]: make(10_000) })).toEqual([]);
      expect(await problemsOf({ book: { cover } }, { [cover]: make(10_001) })).toMatchObject([
        { code: "over-limit", message: expect.stringContaining("10,001 by 10,001"), place: { line: 4 } },
      ]);
    },
  );

  test.each([
    (count) => ({ book: { plates: Array(count).fill({ file: "a.png" }) } }),
    (count) => ({ hexes: { "0101": { text: "![A](a.png) ".repeat(count) } } }),
  ])("each showing counts towards the limit on all art", async (shown) => {
    const files = { "a.png": png(10, 20 * MB) };
    expect(await problemsOf(shown(10), files)).toEqual([]);
    expect(await problemsOf(shown(13), files)).toMatchObject([
      { code: "over-limit", message: expect.stringContaining("limit of 200 MB"), place: { line: 4 } },
    ]);
  });
});
