import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openImportFile } from "../../src/input/import/read.ts";
import { allHexes } from "../support/world.ts";
import { csv, imported, importedFrom, KEY_ROWS } from "./support.ts";
import { xlsx } from "./xlsx.ts";

const read = async (bytes, file = "key.xlsx") => importedFrom([await openImportFile({ file, bytes })]);

function withSheetEdited(from, to) {
  const [parts, path] = [unzipSync(xlsx({ Key: KEY_ROWS })), "xl/worksheets/sheet0.xml"];
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace(from, to)) });
}

test("an empty row at the very foot of a sheet does no harm", async () => {
  const { world } = await read(withSheetEdited("</sheetData>", '<row r="1048576"/></sheetData>'));
  expect(allHexes(world)).toEqual(allHexes((await read(xlsx({ Key: KEY_ROWS }))).world));
});

test("a letter that was lost before the workbook was saved is a question mark", async () => {
  const { world } = await read(
    xlsx({
      Key: [
        ["Hex", "Name"],
        ["0101", "Caf\uFFFD Moor"],
      ],
    }),
  );
  expect(world.hex("0101").name).toBe("Caf? Moor");
});

test("a workbook gives the same world as its CSV", async () => {
  const rows = KEY_ROWS.map(([id, ...rest]) => [Number(id) || id, ...rest]);
  expect(allHexes((await read(xlsx({ Key: rows }))).world)).toEqual(
    allHexes(imported({ "key.csv": csv(KEY_ROWS) }).world),
  );
});

test("a per cent stays one", async () => {
  const rows = [
    ["Hex", "Odds", "Toll", "Miles"],
    ["0101", { percent: 7 }, { percent: 12.5, isOwnFormat: true }, 0.25],
  ];
  const { hex } = await read(xlsx({ Key: rows }));
  expect(hex("0101").detail).toBe("**Odds:** 7%\n\n**Toll:** 12.5%\n\n**Miles:** 0.25");
});

test("keeps ticks, merged cells and comments", async () => {
  const rows = [
    ["Hex", "Town", "Notes"],
    ["0101", true, "A fair."],
    ["", "", "A gaol."],
    ["0102", false, "Sheep."],
  ];
  const { hex, counts } = await read(xlsx({ Key: rows }, { merged: "A2:A3", comments: { C4: "One is a spy." } }));
  expect(counts.settlements).toBe(1);
  expect([hex("0101").detail, hex("0102").detail]).toEqual(["A fair.\n\nA gaol.", "Sheep.\n\nOne is a spy."]);
});

test("other sheets add to their hexes or are kept, and make no place", async () => {
  const { hex, keyed, chapter, counts } = await read(
    xlsx({
      Rumours: [
        ["#", "Text"],
        [1, "The well sings."],
        [2, "It lies."],
      ],
      People: [
        ["Name", "Hex", "Town"],
        ["Odo", "0101", "Eastby"],
      ],
      Key: [
        ["Hex", "Terrain"],
        ["0101", "Hills"],
      ],
      Weather: [
        ["1-3", "Rain"],
        ["4-6", "Fog"],
      ],
    }),
  );
  expect([keyed, counts.settlements, counts.named]).toEqual([["0101"], 0, 0]);
  expect(hex("0101").detail).toBe("**People**\n\n**Name:** Odo\n\n**Town:** Eastby");
  expect(chapter).toMatch(/## Rumours\n\n\| # \| Text \|.*The well sings.*## Weather.*Fog/s);
});

const zip = (path, text = "") => zipSync({ [path]: strToU8(text) });

test.each([
  [
    xlsx({
      Key: [
        ["Hex", "Notes"],
        ["01.01", "a"],
        [new Date("2024-02-01"), "b"],
      ],
    }),
    /sheet "Key": row 3: the hex is a date/,
  ],
  [
    xlsx({
      Key: [
        ["Hex", "Notes"],
        [3.09, "a"],
        [3.1, "b"],
      ],
    }),
    /row 3: hex 3.1 could be row 1 or row 10/,
  ],
  [xlsx({ Key: Object.assign([["Hex"]], { 200000: ["far"] }) }), /cell A200001 of the sheet "Key" is past the limit/],
  ...[
    ['<row r="2">', '<row r="4294967290">'],
    ['<row r="2">', "<row r='1e9'>"],
    ['<c r="A2"', '<c r="AAAAAAA2"'],
    ['<row r="2"><c r="A2"', '<row><c r="A4294967290"'],
  ].map(([from, to]) => [withSheetEdited(from, to), /this workbook is damaged/]),
  [withSheetEdited('<row r="2">', '<row r="900000">'), /cell A2 of the sheet "Key" is past the limit/],
  [zip("xl/workbook.xml", "<"), /this workbook is damaged/],
  [zip("xl/workbook.xml", " ".repeat(41 * 1024 * 1024)), /more than the limit of 40 MB/],
])("refuses a workbook that it cannot read safely (%#)", async (bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});

test.each([
  ["a.hexfriend", '{"saveVersion":12,"TerrainField":{}}', /this is a Hexfriend map/],
  [
    "a.tmx",
    '<?xml version="1.0"?>\n<map version="1.10" tiledversion="1.10.2" orientation="hexagonal"></map>',
    /this is a Tiled map/,
  ],
  ["a.json", '{ "height":2, "tiledversion":"1.10" }', /this is a Tiled map/],
  ["a.txt", "{\\rtf1\\ansi 0101 A mill.}", /rich text \(RTF\).*Make Plain Text/],
  ["a.yaml.txt", "title: Vale\nhexes:\n  0101: { name: Tor }", /this is YAML.*ends in .yaml/],
  ["a.docx", zip("word/document.xml"), /a Word document/],
  [
    "a.ods",
    zipSync({ mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet") }, { level: 0 }),
    /LibreOffice spreadsheet.*\.xlsx/,
  ],
  ["a.pdf", "%PDF-1.7", /this is a PDF/],
])("says what %s is", async (file, content, message) => {
  await expect(read(Buffer.from(content), file)).rejects.toThrow(message);
});
