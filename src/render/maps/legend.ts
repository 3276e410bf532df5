import type { Point } from "../../base/hex/axial.ts";
import { capital } from "../../base/text/words.ts";
import { HEX_MARKS, type HexMark, type MapHex, type RegionView } from "../../book/map-types.ts";
import { SETTLEMENT_SIZES } from "../../rules/geography.ts";
import { BASE_TERRAINS, type BaseTerrain } from "../../rules/terrain.ts";
import { overBackdrop } from "./backdrop.ts";
import { drawRivers, drawRoads } from "./courses.ts";
import { drawPaper } from "./furniture.ts";
import { Hexagon, plus } from "./geometry.ts";
import { coverOf, groundOf } from "./looks.ts";
import { PALETTES, type Palette } from "./palette.ts";
import { polygon } from "./path.ts";
import { emblem } from "./scatter.ts";
import { settlementGlyph } from "./settlement-symbols.ts";
import { drawRoute } from "./subhex-markers.ts";
import { group, path, picture, stroked, svgText } from "./svg.ts";
import { type Glyph, MARK_GLYPHS, Scenery } from "./symbols.ts";

interface Entry {
  name: string;
  draw(centre: Point): string;
}

/** SVG units in a point. */
const UNIT = 9;
const COLUMN = 78 * UNIT;
const ROW = 23.5 * UNIT;
const LINE = 0.48 * UNIT;
const MARK_NAMES: Record<HexMark, string> = {
  dungeon: "dungeon",
  found: "place found",
  heard: "heard of",
  cleared: "cleared",
  party: "the party",
};
const WIGGLE = [-80, -45, -10, 25, 55, 80].map((x, index) => ({ x, y: [10, -22, -8, 26, 8, -12][index] as number }));

function entriesOf(
  { hexes, layout, routes }: Pick<RegionView, "hexes" | "layout" | "routes">,
  palette: Palette,
): Entry[] {
  const hexagon = new Hexagon(layout.orientation, 98);
  const drawn = (add: (scenery: Scenery) => void): string => {
    const scenery = new Scenery(palette, LINE);
    add(scenery);
    return scenery.toString();
  };
  const swatch = (centre: Point, fill: string): string =>
    path(polygon(hexagon.at(centre)), { fill, ...stroked(palette.grid, LINE) });
  const terrain = (base: BaseTerrain, hex: Pick<MapHex, "looks"> = {}): Entry => ({
    name: (hex.looks?.[base]?.id ?? base).replaceAll("-", " "),
    draw: (centre) =>
      swatch(centre, groundOf(hex, base, palette)) + drawn((scenery) => emblem(coverOf(hex, base), centre, scenery)),
  });
  const icon = (name: string, glyph: Glyph): Entry => ({
    name,
    draw: (centre) => drawn((scenery) => scenery.add(glyph, centre, Math.min(3.4, 185 / glyph.width))),
  });
  const wiggle = (centre: Point): Point[] => WIGGLE.map((point) => plus(centre, point));
  const river = (centre: Point): string =>
    Object.values(drawRivers([{ points: wiggle(centre) }], 9, LINE, palette)).join("");
  const arrow = (centre: Point): string =>
    drawRoute(
      [-160, 160].map((x) => plus(centre, { x, y: -15 })),
      palette,
      3,
    );
  const bases = new Set(hexes.flatMap(({ bases = [], looks }) => bases.filter((base) => !looks?.[base])));
  const own = hexes.flatMap((hex) =>
    BASE_TERRAINS.filter((base) => hex.looks?.[base]).map((base) => terrain(base, hex)),
  );
  return [
    ...BASE_TERRAINS.filter((base) => bases.has(base)).map((base) => terrain(base)),
    ...new Map(own.map((entry) => [entry.name, entry])).values(),
    ...(hexes.some((hex) => !hex.bases)
      ? [{ name: "unknown", draw: (centre: Point) => swatch(centre, palette.blank) }]
      : []),
    ...(hexes.some((hex) => hex.rivers?.length) ? [{ name: "river", draw: river }] : []),
    ...(hexes.some((hex) => hex.roads?.length)
      ? [{ name: "road", draw: (centre: Point) => drawRoads([wiggle(centre)], LINE * 2.1, palette) }]
      : []),
    ...SETTLEMENT_SIZES.flatMap((size) => {
      const glyphs = hexes.flatMap(({ settlement }) => (settlement?.size === size ? settlementGlyph(settlement) : []));
      return [...new Set(glyphs)].map((glyph) => icon(size === "city" ? "walled city" : size, glyph));
    }),
    ...HEX_MARKS.filter((mark) => hexes.some((hex) => hex.marks?.includes(mark))).map((mark) =>
      icon(MARK_NAMES[mark], MARK_GLYPHS[mark]),
    ),
    ...(routes?.length ? [{ name: "route, as rolled", draw: arrow }] : []),
  ];
}

/** A key to what the hexes use, `size.width` wide and 23.5 points high for each row of entries 78 points wide. */
export function mapLegend(view: Pick<RegionView, "hexes" | "layout" | "routes" | "ink" | "size" | "backdrop">): string {
  const palette = PALETTES[view.ink];
  // The author's picture is beyond our legend, which keeps only our marks.
  const marked = (hex: MapHex): MapHex => ({ ...overBackdrop(hex), bases: [] });
  const entries = entriesOf(view.backdrop ? { ...view, hexes: view.hexes.map(marked) } : view, palette);
  const width = view.size.width * UNIT;
  const columns = Math.max(1, Math.floor(width / COLUMN));
  const centreOf = (index: number): Point => ({
    x: ((index % columns) * width) / columns + 104,
    y: (Math.floor(index / columns) + 0.5) * ROW,
  });
  const names = entries.map(({ name }, index) => svgText(capital(name), plus(centreOf(index), { x: 128, y: 24 })));
  const box = { left: 0, top: 0, right: width, bottom: Math.max(1, Math.ceil(entries.length / columns)) * ROW };
  return picture(`Map key: ${entries.map(({ name }) => name).join(", ")}`, box, UNIT, [
    drawPaper(box, { ...palette, paper: "#fff" }),
    ...entries.map(({ draw }, index) => draw(centreOf(index))),
    group({ "font-size": 8.5 * UNIT, "text-anchor": "start", fill: palette.ink }, names),
  ]);
}
