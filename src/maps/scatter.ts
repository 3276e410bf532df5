import { pick, type Stream, seeded } from "../dice/stream.ts";
import type { Point } from "../hex/axial.ts";
import { type BaseTerrain, isWater } from "../rules/terrain.ts";
import { swing } from "./courses.ts";
import type { PlacedHex } from "./frame.ts";
import { boxAround, type Hexagon, plus } from "./geometry.ts";
import { isAfloat } from "./ground.ts";
import { COSTS, type Room } from "./room.ts";
import { COVERS, type Cover, type Glyph, PONDS, type Scenery } from "./symbols.ts";

interface Sprig {
  glyph: Glyph;
  /** From the hex's centre. */
  at: Point;
  scale: number;
}

/** Things this far apart down the page are drawn one behind the other. */
const RANK_DEPTH = 14;

/** What a symbol may do to get out of the way: steps across and down, as shares of its size, and a new scale. */
const DODGES = [
  [0, 0, 1],
  [0, 0.2, 0.85],
  [0.25, 0, 0.8],
  [-0.25, 0, 0.8],
  [0, -0.2, 0.8],
  [0.25, 0.2, 0.65],
  [-0.25, 0.2, 0.65],
  [0, 0.35, 0.55],
  [0, -0.35, 0.55],
] as const;

/** Staggered rows, shaken a little. */
function sown({ glyphs, across, down }: Cover, zoom: number, dice: Stream): Sprig[] {
  const sprigs: Sprig[] = [];
  const [columns, rows, stagger] = [Math.ceil(90 / across / zoom), Math.floor(90 / down / zoom), dice.die(2)];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      const x = (column + ((row + stagger) & 1) / 2 + 0.13 * swing(dice)) * across * zoom;
      const y = (row + 0.16 * swing(dice)) * down * zoom + 4;
      sprigs.push({ glyph: pick(dice, glyphs), at: { x, y }, scale: zoom * (1 + 0.05 * (dice.die(5) - 3)) });
    }
  }
  return sprigs;
}

function fitted({ glyph, at, scale }: Sprig, fits: (sprig: Sprig) => boolean): Sprig | undefined {
  for (const [across, down, shrink] of DODGES) {
    const shift = { x: across * glyph.width, y: down * glyph.height };
    const sprig = { glyph, at: plus(at, shift, scale), scale: scale * shrink };
    if (fits(sprig)) return sprig;
  }
  return undefined;
}

function overlap(a: Sprig, b: Sprig, share: number): boolean {
  const reach = (size: "width" | "height"): number => ((a.glyph[size] * a.scale + b.glyph[size] * b.scale) / 2) * share;
  return Math.abs(a.at.x - b.at.x) < reach("width") && Math.abs(a.at.y - b.at.y) < reach("height") * share;
}

/** Covers a hex with its terrain's symbols, `zoom` times their usual size, wherever there is room. */
export function scatter(
  hex: Pick<PlacedHex, "id" | "centre" | "bases">,
  hexagon: Hexagon,
  zoom: number,
  room: Room,
  scenery: Scenery,
): void {
  const covers = (hex.bases ?? [])
    .map((base) => (isWater(base) && !isAfloat(hex) ? PONDS : COVERS[base]))
    .sort((a, b) => b.across - a.across);
  const placed: Sprig[] = [];
  for (const [order, cover] of covers.entries()) {
    const dice = seeded(hex.id).at("symbols", order);
    const fits = (sprig: Sprig): boolean => {
      const [width, height] = [sprig.glyph.width * sprig.scale, sprig.glyph.height * sprig.scale];
      const extremes = [
        { x: -width * 0.4, y: height * 0.45 },
        { x: width * 0.4, y: height * 0.45 },
        { x: 0, y: -height * 0.4 },
      ];
      if (extremes.some((extreme) => hexagon.depth(plus(sprig.at, extreme)) < 0)) return false;
      if (placed.some((other) => overlap(sprig, other, cover.glyphs.includes(other.glyph) ? 0.6 : 0.85))) return false;
      const centre = plus(hex.centre, sprig.at);
      return (
        room.cost(boxAround(centre, width * 0.7, height * 0.7)) === 0 &&
        room.cost(boxAround(centre, width * 0.9, height)) < COSTS.icon
      );
    };
    const sow = (size: number): void => {
      const inside = sown(cover, size, dice).filter(({ at }) => hexagon.depth(at) > 0);
      // Each part of a mix leaves room for those after it.
      for (const sprig of inside.filter((_, index) => index % (covers.length - order) === 0)) {
        const found = fitted(sprig, fits);
        if (found) placed.push(found);
      }
    };
    const before = placed.length;
    sow(zoom);
    // In black ink only the symbols tell the terrain, so a crowded hex gets smaller ones rather than none.
    if (placed.length === before) sow(zoom * 0.6);
  }
  for (const { glyph, at, scale } of placed) {
    scenery.add(glyph, plus(hex.centre, at), scale, Math.round((at.y + (glyph.height * scale) / 2) / RANK_DEPTH));
  }
}

/** One large symbol for a hex that is too small for more. */
export function emblem(base: BaseTerrain, centre: Point, scenery: Scenery): void {
  const glyph = COVERS[base].glyphs[0] as Glyph;
  scenery.add(glyph, centre, Math.min(3.4, 135 / glyph.width));
}
