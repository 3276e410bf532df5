import { describe, expect, test } from "vitest";
import { csv, imported, KEY_ROWS, TEXT_MAPPER } from "../import/support.ts";
import { allHexes } from "../support/world.ts";
import { CAMPAIGN, hexesOf, PACK } from "./samples.ts";

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const ANY_FILE = {
  "a UTF-8 mark": (text) => `\uFEFF${text}`,
  "UTF-16 and CRLF": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no last line end": (text) => text.trimEnd(),
  "empty lines around it": (text) => `\n\n${text}\n\n`,
  "decomposed accents": (text) => text.normalize("NFD"),
};
const ANY_YAML = {
  ...ANY_FILE,
  "a document marker": (text) => `---\n${text}`,
  "capitals in field names": (text) => text.replace(/^( *)([a-z]+):/gm, (key) => key.toUpperCase()),
  "an indent throughout": (text) => text.replace(/^./gm, "  $&"),
  "spaces after values": (text) => text.replace(/^.*: .*$/gm, "$&  "),
  "no-break spaces": (text) => text.replace(/^ *([\w-]+: )?/gm, (start) => start.replaceAll(" ", "\u00A0")),
};
const IDS = {
  "ids with no leading zero": (text) => text.replace(/\b0(\d0\d)\b/g, "$1"),
  "dotted ids": (text) => text.replace(/\b(0\d)(0\d)\b/g, "$1.$2"),
  "short dotted ids": (text) => text.replace(/\b0(\d)0(\d)\b/g, "$1.$2"),
};

const importedHexes = (file) => (content) => allHexes(imported({ [file]: content }).world);
const withIds = (spell) => KEY_ROWS.map(([id, ...rest], at) => [at ? spell(id) : id, ...rest]);

describe.each([
  [
    "a campaign",
    CAMPAIGN,
    (content) => hexesOf(content, PACK),
    {
      ...ANY_YAML,
      ...IDS,
      "capitals in words": (text) => text.replace(/goblin|cold|heavy-forest|village/g, (word) => word.toUpperCase()),
    },
  ],
  ["a pack", PACK, (content) => hexesOf(CAMPAIGN, content), ANY_YAML],
  [
    "a Text Mapper map",
    TEXT_MAPPER,
    importedHexes("vale.txt"),
    {
      ...ANY_FILE,
      ...IDS,
      "stray spaces": (text) => text.replace(/^.+$/gm, "  $& \t"),
      tabs: (text) => text.replaceAll(" ", "\t"),
      "curly quotes": (text) => text.replace(/"(.*?)"/g, "“$1”"),
      "spaces in paths": (text) => text.replace(/(\d)-(\d)/g, "$1 – $2"),
      capitals: (text) => text.replace(/^\d[^"\n]*/gm, (words) => words.toUpperCase()),
      "a title": (text) => `The Sallow Vale, by me\n${text}`,
    },
  ],
  [
    "a key",
    csv(KEY_ROWS),
    importedHexes("vale.csv"),
    {
      ...ANY_FILE,
      ...IDS,
      semicolons: () => csv(KEY_ROWS, ";"),
      tabs: () => csv(KEY_ROWS, "\t"),
      "Excel's sep line": () => `sep=;\n${csv(KEY_ROWS, ";")}`,
      "spaces around cells": () => csv(KEY_ROWS, ",", " , "),
      "a title": () => `My key, with commas, in its title\n\n${csv(KEY_ROWS, ";")}`,
      "empty rows": () => csv(KEY_ROWS.flatMap((row) => [row, ["", "", ""], []])),
      "empty columns": () => csv(KEY_ROWS.map((row) => ["", ...row, "", ""])),
      "columns in another order": () => csv(KEY_ROWS.map((row) => row.toReversed())),
      "rows in another order": () => csv([KEY_ROWS[0], ...KEY_ROWS.slice(1).reverse()]),
      "other headings": () => csv([["HEX #", "terrain type", "Title", "Landmarks", "GM notes:"], ...KEY_ROWS.slice(1)]),
      "ids as formulas": () => csv(withIds((id) => `="${id}"`)),
      "ids as decimals": () => csv(withIds((id) => `${Number(id)}.0`)),
      "ids as pairs": () => csv(withIds((id) => `(${id[1]}, ${id[3]})`)),
      "ids with a word": () => csv(withIds((id) => `Hex ${id}`)),
    },
  ],
])("%s", (_, clean, read, variants) => {
  const expected = read(clean);
  test.each(Object.entries(variants))("gives the same world with %s", (_, save) => {
    expect(save(clean)).not.toBe(clean);
    expect(read(save(clean))).toEqual(expected);
  });
});

test("Excel's Unicode text is a key, whatever it is called", () => {
  expect(importedHexes("vale.txt")(utf16(csv(KEY_ROWS, "\t")))).toEqual(importedHexes("vale.csv")(csv(KEY_ROWS)));
});

test.each([
  [CAMPAIGN.replace("  climate", "\tclimate"), /:5:1: .*Indent with spaces/],
  [`\`\`\`yaml\n${CAMPAIGN}\`\`\`\n`, /:1:1: this line of backticks/],
  [Buffer.from(CAMPAIGN, "latin1"), /:2:13: this is not UTF-8/],
])("what cannot be read safely has its cause named (%#)", (campaign, message) => {
  expect(() => hexesOf(campaign, PACK)).toThrow(message);
});
