import { describe, expect, test } from "vitest";
import { proseOfHtml } from "../../src/input/import/maps/worldographer-marks.ts";
import { imported, worldographerXml, wxx } from "./support.ts";

describe.each([
  ["COLUMNS", 2025, 0],
  ["COLUMNS", 2017, 1],
  ["ROWS", 2025, 1],
  ["ROWS", 2017, 0],
])("%s, from %i, numbered from %i", (orientation, release, first) => {
  const { map, hex, listed } = imported({ "vale.wxx": wxx(worldographerXml({ orientation, release, first })) });
  const id = (lane, at) =>
    orientation === "ROWS" ? `0${at + first}0${lane + first}` : `0${lane + first}0${at + first}`;

  test("keeps the shape and terrain", () => {
    expect(map.grid.ids).toHaveLength(30);
    expect(map.grid.layout.orientation).toBe(orientation === "ROWS" ? "pointy" : "flat");
    expect([map.grid.distance(id(1, 0), id(0, 1)), map.grid.distance(id(1, 1), id(0, 0))]).toEqual([1, 2]);
    const lane = (number) => [0, 1, 2, 3, 4].map((at) => map.drawn.get(id(number, at)));
    expect(lane(0)).toEqual(["mountains", "heavy-forest", "heavy-forest", "hills+light-forest", "plains"]);
    expect(lane(2)).toEqual([undefined, "plains", "plains", "farmland", "plains"]);
    expect(lane(4)).toEqual(["plains", "marsh+jungle", "marsh+jungle", "badlands", undefined]);
    expect(listed("unknown")).toEqual(["Cosmic Nebula"]);
  });

  test("follows a curved river, from its source to the sea", () => {
    const { through } = map.rivers[0];
    expect([through[0], through.at(-1)]).toEqual([id(0, 0), id(5, 0)]);
    expect(through).toContain(id(2, 2));
    expect(through).not.toContain(id(2, 0));
    expect(new Set(through).size).toBe(through.length);
  });

  test("tells roads and rivers from other lines, and names them from labels", () => {
    expect(map.roads).toEqual([{ name: "Salt Road", through: [id(0, 4), id(1, 3), id(2, 4)] }]);
    expect(map.rivers.slice(1)).toEqual([{ through: [id(4, 2), id(4, 3), id(4, 4)] }]);
    expect(listed("Shapes")).toEqual([`border path from ${id(0, 2)}`]);
  });

  test("keeps features, labels and notes, and what is GM-only stays secret", () => {
    expect(hex(id(3, 3)).settlement).toMatchObject({ name: "Ash & Elm", size: "town" });
    expect(hex(id(2, 1)).features[0]).toMatchObject({ name: "Church", kind: "shrine" });
    expect(hex(id(0, 1)).name).toBe("Mirkwold");
    expect(hex(id(1, 2)).features[0]).toMatchObject({ name: "Smugglers' Hole", concealed: expect.any(String) });
    expect(hex(id(1, 2)).name).not.toContain("Smugglers");
    expect(hex(id(4, 1)).secret).toBe("Here be trolls");
    expect(hex(id(0, 3))).toMatchObject({
      detail: `**The Hermit:** He knows of gold & [[${id(3, 3)}-S|Ash & Elm]].\n\nHe lies.`,
      lairs: [],
    });
    expect(listed("off the map")).toEqual(["The Far Country"]);
    expect(listed("scenery")).toHaveLength(1);
    expect(listed("belongs to no hex")).toEqual(["Nations"]);
  });
});

test("a key to a map numbered row first is read row first", () => {
  const map = wxx(worldographerXml({ order: "ROW_COL" }));
  const { hex } = imported({ "vale.wxx": map, "key.csv": "Hex,Notes\n0105,See [[0002]]." });
  expect(hex("0501").detail).toBe("See [[0200]].");
});

test("what lies on a hidden layer is for the referee alone", () => {
  const xml = worldographerXml()
    .replace("<tiles ", '<maplayer name="Plots" isVisible="false"/><tiles ')
    .replace(/<feature |<label |<shape /g, '$&mapLayer="Plots" ');
  const { hex, map, listed } = imported({ "vale.wxx": wxx(xml) });
  expect([hex("0001").name === "Mirkwold", hex("0001").secret]).toEqual([false, "Mirkwold"]);
  expect(hex("0303").features[0]).toMatchObject({ name: "Ash & Elm", concealed: expect.any(String) });
  expect([map.roads, listed("hidden layers")]).toEqual([[], ["Plots"]]);
});

test("never expands an entity that the file declares", () => {
  const xml = worldographerXml()
    .replace("<map ", '<!DOCTYPE map [<!ENTITY a "boom">]>\n<map ')
    .replace("Mirkwold", "&a;");
  expect(imported({ "vale.wxx": wxx(xml) }).hex("0001").name).toBe("&a;");
});

test.each([
  [wxx(worldographerXml({ orientation: "SQUARE" })), /not a map of hexes/],
  [wxx(worldographerXml()).subarray(0, 300), /cannot be unpacked/],
  [wxx(worldographerXml().slice(0, -400)), /its end is missing/],
  [wxx(worldographerXml().replace('tilesHigh="5"', 'tilesHigh="6"')), /tiles do not fill/],
  ["<?xml version='1.0'?><atlas/>", /not a Worldographer map/],
  ["PK\x03\x04", /a zip archive/],
])("refuses what it cannot read (%#)", (content, message) => {
  expect(() => imported({ "vale.wxx": content })).toThrow(message);
});

test("a note may have any tag", () => {
  expect(proseOfHtml("<constructor>Two</constructor> are at war.")).toBe("Two are at war.");
});
