import { pick, seeded } from "../dice/stream.ts";
import { subhexTerrain } from "../geography/subhex-terrain.ts";
import { DIRECTIONS, type Orientation, type Point } from "../hex/axial.ts";
import type { Subhex } from "../hex/subhex.ts";
import { type BaseTerrain, isWater } from "../rules/terrain.ts";
import { drawRivers, drawRoads, riverStretches, roadLines, swing } from "./courses.ts";
import { POINTS_PER_MM } from "./frame.ts";
import { along, boxAround, gap, heading, nextSide, ORIGIN, plus, pointsAt, times, turned } from "./geometry.ts";
import { isAfloat } from "./ground.ts";
import { PALETTES, type Palette } from "./palette.ts";
import { polygon, stamp } from "./path.ts";
import { CELLS, type Cell, type Cells } from "./subhex-cells.ts";
import { drawMarkers, drawRoute } from "./subhex-markers.ts";
import { element, group, link, path, picture, readingAngle, stroked, text } from "./svg.ts";
import { COVERS, Scenery } from "./symbols.ts";
import type { Ink, SubhexView } from "./types.ts";

type Terrains = ReadonlyMap<Subhex, BaseTerrain>;

interface Caption {
  label: Subhex;
  at: Point;
}

/** From corner to corner. */
const LENGTH_MM = 62;
/** How much larger than the hex is the rim that shows the neighbours. */
const RIM = 1.135;
const DIGIT_WIDTH = 9.4;
const CAPTION_DODGES = pointsAt([0, 0], [-23, 13], [23, 13], [-32, 35], [32, 35], [0, 70]);

/** A cell with a marker always shows the hex's own terrain, since that is what its text describes. */
function terrainsOf({ id, bases, neighbours, markers = [] }: SubhexView): Terrains {
  if (!bases) return new Map();
  const around = Object.fromEntries(DIRECTIONS.map((side) => [side, neighbours[side]?.bases]));
  const terrains = subhexTerrain(id, [...bases], around);
  const dry = bases.filter((base) => !isWater(base));
  const own = dry.length > 0 ? dry : bases;
  for (const { subhex } of markers) {
    if (!own.includes(terrains.get(subhex) as BaseTerrain)) terrains.set(subhex, own[0] as BaseTerrain);
  }
  return terrains;
}

function drawTints(view: SubhexView, terrains: Terrains, { hexagon, cells }: Cells, palette: Palette): string {
  const tintOf = (base?: BaseTerrain): string => (base ? palette.ground[base] : palette.blank);
  const own = tintOf(view.bases?.[0]);
  const tints = new Map([[own, polygon(hexagon.corners)]]);
  const add = (tint: string, points: Point[]): unknown => tints.set(tint, (tints.get(tint) ?? "") + polygon(points));
  for (const side of DIRECTIONS.filter((one) => view.neighbours[one])) {
    const [from, to] = [hexagon.corner(side), hexagon.corner(nextSide(side))];
    add(tintOf(view.neighbours[side]?.bases?.[0]), [from, times(from, RIM), times(to, RIM), to]);
  }
  for (const [label, base] of terrains) if (tintOf(base) !== own) add(tintOf(base), (cells.get(label) as Cell).outline);
  return [...tints].map(([fill, data]) => path(data, { fill })).join("");
}

/** A symbol or two in each cell that has no marker, moved aside for a river or road. */
function drawSymbols(view: SubhexView, terrains: Terrains, busy: readonly Point[], palette: Palette): string {
  const scenery = new Scenery(palette, 1.7);
  const dice = seeded(view.id).at("sub-hex symbols");

  for (const [label, base] of terrains) {
    const { half, symbol } = CELLS[view.orientation].cells.get(label) as Cell;
    const { glyphs, across } = COVERS[base];
    const [glyph, second, lean] = [pick(dice, glyphs), pick(dice, glyphs), swing(dice)];
    if (view.markers?.some(({ subhex }) => subhex === label)) continue;
    const scale = half ? Math.min(1, 38 / glyph.width) : Math.min(1.3, 72 / glyph.width);
    const free = (at: Point, size: number): boolean =>
      busy.every((point) => gap(point, at) > (Math.max(glyph.width, glyph.height) * size) / 2 + 5);
    const pair = [-1, 1].map((side) => plus(symbol, { x: 19 * side, y: 6 * side * lean }));
    if (!half && across < 40 && pair.every((at) => free(at, 1.1))) {
      for (const [index, at] of pair.entries()) scenery.add(index ? second : glyph, at, 1.1);
      continue;
    }
    const steps = half
      ? [[0, 0, 1]]
      : [
          [lean * 6, lean * 3, 1],
          [-24, -2, 0.75],
          [24, -2, 0.75],
          [0, 20, 0.7],
        ];
    const places = steps.map(([x = 0, y = 0, shrink = 1]) => ({ at: plus(symbol, { x, y }), size: scale * shrink }));
    const place = places.find(({ at, size }) => free(at, size));
    if (place) scenery.add(glyph, place.at, place.size);
  }
  return scenery.toString();
}

/** Where each cell's label goes: at the top, unless a river or road is there. */
function captionsOf({ markers = [] }: SubhexView, { cells }: Cells, busy: readonly Point[]): Caption[] {
  return [...cells.values()].map(({ label, half, caption, crowdedCaption }) => {
    if (markers.some(({ subhex }) => subhex === label)) return { label, at: crowdedCaption };
    const places = half ? [] : CAPTION_DODGES.map((dodge) => plus(caption, dodge));
    return { label, at: places.find((at) => busy.every((point) => gap(point, at) > 21)) ?? caption };
  });
}

/** All 31 labels in one text node, each digit placed by itself. An explored cell's has a tick. */
function drawCaptions({ explored = [] }: SubhexView, captions: readonly Caption[], palette: Palette): string {
  const x = captions.flatMap(({ at }) => [-1, 0, 1].map((digit) => Math.round(at.x + digit * DIGIT_WIDTH))).join(" ");
  const y = captions.flatMap(({ at }) => Array(3).fill(Math.round(at.y + 6))).join(" ");
  const ticks = captions
    .filter(({ label }) => explored.includes(label))
    .map(({ at }) => stamp("M17 0L21 5L28-6", at, 1));
  return (
    element("text", { x, y, "font-size": 19, fill: palette.faint }, captions.map(({ label }) => label).join("")) +
    path(ticks.join(""), stroked(palette.accent, 3))
  );
}

function drawNeighbours({ neighbours }: SubhexView, { hexagon }: Cells, palette: Palette): string {
  const ids = DIRECTIONS.map((side) => {
    const neighbour = neighbours[side];
    if (!neighbour) return "";
    const middle = times(hexagon.middle(side), (1 + RIM) / 2);
    const outward = heading(ORIGIN, middle);
    const angle = readingAngle(turned(outward));
    // The baseline lies below the middle of the rim, whichever way the text runs.
    const down = { x: -Math.sin((angle * Math.PI) / 180), y: Math.cos((angle * Math.PI) / 180) };
    return link(neighbour.href, `Hex ${neighbour.id}`, text(neighbour.id, plus(middle, down, 8), {}, angle));
  });
  return group({ "font-size": 26, "font-weight": 700, fill: palette.ink }, ids);
}

function drawn(title: string, view: SubhexView): string {
  const [palette, layout] = [PALETTES[view.ink], CELLS[view.orientation]];
  const { hexagon, cells, grid } = layout;
  const terrains = terrainsOf(view);
  const stretches = isAfloat(view) ? [] : riverStretches(view.id, view.rivers ?? [], hexagon);
  const seat = view.markers?.find(({ kind }) => kind === "settlement");
  const roads = roadLines(view, hexagon, seat && cells.get(seat.subhex)?.marker);
  const route = (view.path ?? []).map((label) => (cells.get(label) as Cell).marker);
  const busy = [...stretches.map((stretch) => stretch.points), ...roads, route].flatMap((line) => along(line, 12));
  const captions = captionsOf(view, layout, busy);
  const moved = captions
    .filter(({ label, at }) => !cells.get(label)?.half && gap(at, cells.get(label)?.caption ?? at) > 0)
    .map(({ at }) => at);
  const rivers = drawRivers(stretches, 6, 1.7, palette);
  const box = boxAround(ORIGIN, hexagon.width * RIM + 4, hexagon.height * RIM + 4);
  return picture(title, box, (2 * hexagon.side * RIM) / (LENGTH_MM * POINTS_PER_MM), [
    drawTints(view, terrains, layout, palette),
    path(grid, stroked(palette.grid, 1.4)),
    rivers.banks,
    rivers.water,
    drawSymbols(view, terrains, [...busy, ...moved], palette),
    drawRoads(roads, 4.2, palette),
    path(polygon(hexagon.corners), stroked(palette.ink, 3.4)),
    drawCaptions(view, captions, palette),
    drawRoute(route, palette),
    drawMarkers(view.markers ?? [], layout, palette),
    drawNeighbours(view, layout, palette),
  ]);
}

/** One hex's 31 sub-hexes, 62 mm from corner to corner. */
export function subhexMap(view: SubhexView): string {
  const places = (view.markers ?? []).map(({ label, subhex }) => `${label} in ${subhex}`).join(", ");
  return drawn(`Sub-hex map of ${view.id}${places && `: ${places}`}`, view);
}

/** The labelled cells alone, for players to fill in. */
export function blankSubhexMap({ ink, orientation }: { ink: Ink; orientation: Orientation }): string {
  return drawn("Blank sub-hex map", { id: "", ink, orientation, neighbours: {} });
}
