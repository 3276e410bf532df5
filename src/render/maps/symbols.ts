import { digestOf } from "../../base/digest.ts";
import type { Point } from "../../base/hex/axial.ts";
import { addTo } from "../../base/lists.ts";
import { memoised, memoisedFor } from "../../base/memoised.ts";
import type { HexMark } from "../../book/map-types.ts";
import type { SettlementSize } from "../../rules/geography.ts";
import type { BaseTerrain, TerrainLook } from "../../rules/terrain.ts";
import type { Palette } from "./palette.ts";
import { stamp } from "./path.ts";
import { type Attributes, element, group, PaintLayers } from "./svg.ts";

/** In the order in which they are drawn. */
const PAINTS = [
  "pool",
  "ripple",
  "crop",
  "turf",
  "clay",
  "rock",
  "shade",
  "herb",
  "leaf",
  "deepLeaf",
  "wall",
  "roof",
  "line",
  "solid",
] as const;
type Paint = (typeof PAINTS)[number];

/** A little picture that stands on the origin, sized for a hex whose side is 100. */
export interface Glyph extends Partial<Record<Paint, string>> {
  width: number;
  height: number;
  /** The author's, in place of any paint. */
  picture?: { id: string; href: string };
}

// biome-ignore format: a drawing to a line
const GLYPHS = {
  tuft: { width: 16, height: 10, herb: "M-3 0Q-4-4-8-6M0 0L0-10M3 0Q4-5 8-7" },
  grass: { width: 18, height: 8, herb: "M-8 0L-10-5M-3 0L-4-8M2 0L4-7M7 0L9-3" },
  field: { width: 40, height: 20, crop: "M-20 0L-12-20L20-20L12 0Z", herb: "M-12-3L-6-17M-3-3L3-17M6-3L12-17" },
  furrows: { width: 40, height: 18, crop: "M-20 0L-13-18L20-18L13 0Z", herb: "M-14-6L12-6M-12-12L14-12" },
  dune: { width: 46, height: 14, line: "M-23 0Q-10-4-2-13Q8-4 23-2M-2-13Q2-5-4 0M6 0L6 0M11 2L11 2M3 3L3 3" },
  drift: { width: 28, height: 8, line: "M-14 0Q-4-2 2-8Q7-2 14-1M-3 3L-3 3M4 2L4 2" },
  hill: { width: 54, height: 22, turf: "M-27 0Q-16-4-10-15Q-1-28 10-15Q17-4 27 0", line: "M4-14L1-8M10-9L7-3M15-4L13 0" },
  knoll: { width: 46, height: 17, turf: "M-23 0Q-12-20 0-17Q11-15 23 0", line: "M5-11L2-5M11-7L8-1" },
  mesa: { width: 46, height: 24, clay: "M-23 0L-15-8L-13-24L9-24L12-9L23 0", line: "M-6-23L-7-14M0-23L0-17M5-23L7-8L12-1" },
  butte: { width: 36, height: 28, clay: "M-18 0L-12-7L-10-28L-3-28L-1-10L3-10L4-19L10-19L12-6L18 0", line: "M-6-19L-5-5M7-11L8-3" },
  heather: { width: 24, height: 12, herb: "M-12 0Q0-4 12 0M-5-3L-7-7M0-3L0-8M5-3L7-7M-9-11L-9-11M0-12L0-12M9-11L9-11" },
  tor: { width: 24, height: 13, rock: "M-10 0L-9-9L-3-13L3-10L4 0ZM4 0L6-6L11-5L12 0Z" },
  tree: { width: 26, height: 30, leaf: "M0-7Q-13-4-12-15Q-14-25-5-25Q1-33 7-25Q15-23 12-14Q12-4 0-7ZM0 0L0-12" },
  oak: { width: 26, height: 29, deepLeaf: "M0-5Q-14-3-12-14Q-13-24-5-24Q1-32 7-24Q15-21 12-13Q13-3 0-5ZM0 0L0-5" },
  fir: { width: 22, height: 34, deepLeaf: "M0-34L7-19L4-19L11-5L-11-5L-4-19L-7-19ZM0 0L0-5" },
  palm: { width: 32, height: 32, deepLeaf: "M1-23Q-12-27-15-13Q-8-20 1-23Q14-26 16-12Q9-20 1-23Q-3-35-13-30Q-5-28 1-23Q6-36 14-30Q7-28 1-23Z", line: "M-2 0Q2-10 1-23" },
  thicket: { width: 30, height: 19, leaf: "M-13 0Q-19-11-8-12Q-3-24 5-14Q18-14 13 0ZM-2 0L-4-6M3 0L5-6" },
  peak: { width: 76, height: 58, rock: "M-38 0L-24-22L-19-24L-3-58L9-40L14-38L25-16L38 0", shade: "M-3-56L8-39L13-37L24-15L36 0L9 0L11-11L1-24L4-33L-4-44Z", line: "M-3-58L-4-44L4-33L1-24L11-11M-19-24L-16-14L-20-6" },
  twins: { width: 76, height: 50, rock: "M-38 0L-20-34L-12-25L6-50L18-28L23-25L38 0", shade: "M6-48L17-27L22-24L36 0L13 0L7-14L10-24L4-35ZM-20-32L-12-24L-14-10L-20-21Z", line: "M6-50L4-35L10-24L7-14L11-5M-20-34L-20-21L-14-10" },
  reeds: { width: 30, height: 16, ripple: "M-15 0L15 0M-8 4L7 4", herb: "M0-1L0-16M-4-1L-6-12M4-1L6-13M-8-1L-12-7M8-1L12-7" },
  puddle: { width: 22, height: 6, ripple: "M-11-4L4-4M-4 0L11 0" },
  willow: { width: 32, height: 28, pool: "M-16 0Q-10-6 4-4Q20-3 15 2Q0 7-16 0Z", deepLeaf: "M-12-10Q-14-28 0-28Q14-28 12-10L8-16L5-11L0-17L-5-11L-8-16Z", line: "M0-17L0-4L-4 0M0-4L4 0" },
  snag: { width: 28, height: 23, pool: "M-14 0Q-6-6 6-4Q18-2 12 2Q-2 6-14 0Z", line: "M0 0L1-12L-2-23M1-10L7-15L8-21M0-7L-7-13L-10-13" },
  pond: { width: 56, height: 24, pool: "M-28-8Q-26-22-8-20Q4-28 20-21Q34-14 24-5Q14 3 0-2Q-22 4-28-8Z", ripple: "M-14-13L4-13M-2-8L14-8" },
  calm: { width: 28, height: 6, ripple: "M-14-5L6-5M-4 0L14 0" },
  wave: { width: 34, height: 8, ripple: "M-17 0Q-11 0-8-7Q-5 0 0 0Q5 0 8-7Q11 0 17 0" },
  house: { width: 24, height: 19, wall: "M-9 0L-9-10L9-10L9 0Z", roof: "M-11-10L-6-18L6-18L11-10Z" },
  tower: { width: 16, height: 29, wall: "M-5 0L-5-18L5-18L5 0Z", roof: "M-7-18L0-29L7-18Z" },
  bones: { width: 36, height: 22, line: "M-18 0L18 0M-12 0Q-19-10-10-16M-4 0Q-12-14-1-22M4 0Q-3-13 7-19M12 0Q7-8 14-13" },
  cactus: { width: 20, height: 27, deepLeaf: "M-3 0L-3-9Q-10-9-10-19L-6-19Q-6-13-3-13L-3-25Q0-29 3-25L3-16Q6-16 6-22L10-22Q10-12 3-12L3 0Z" },
  cracks: { width: 38, height: 14, herb: "M-19-6L-10-8L-3-3L7-7L12-3L19-5M-10-8L-8-14M-3-3L-6 1M7-7L9-13" },
  crystal: { width: 26, height: 28, wall: "M-4 0L-5-21L0-28L5-21L4 0ZM-5 0L-13-11L-12-17L-7-14L-4-6ZM5 0L13-9L13-14L8-13L4-6Z", line: "M0-27L0-4" },
  ice: { width: 38, height: 22, wall: "M-19 0L-13-13L-7-9L0-22L8-11L13-14L19 0Z", ripple: "M0-19L-2-3M-12-10L-11-3M12-11L10-3" },
  mushroom: { width: 26, height: 25, wall: "M-4 0L-3-13L3-13L4 0Z", roof: "M-13-13Q-11-25 0-25Q11-25 13-13Z" },
  ruin: { width: 32, height: 24, rock: "M-15 0L-15-24L-8-24L-8-20L-2-17L-2-13L-8-15L-8 0ZM6 0L6-12L9-15L13-10L13 0Z", line: "M-17 0L16 0" },
  stones: { width: 30, height: 20, rock: "M-11 0L-10-14L-4-14L-4 0ZM4 0L4-14L10-14L11 0ZM-15-14L-13-20L14-19L15-14Z" },
  volcano: { width: 60, height: 48, shade: "M-30 0L-7-32L7-32L30 0Z", roof: "M-7-32L7-32L10-24L4-26L0-19L-4-26L-10-25Z", line: "M-30 0L-7-32M7-32L30 0M-2-36Q-7-41 0-43Q6-45 2-48" },
} satisfies Record<string, Glyph>;

/** How a terrain is covered: the first glyph is the most telling, and `across` and `down` space them. */
export interface TerrainCover {
  glyphs: readonly Glyph[];
  across: number;
  down: number;
}

const cover = (across: number, down: number, ...names: (keyof typeof GLYPHS)[]): TerrainCover => ({
  glyphs: names.map((name) => GLYPHS[name]),
  across,
  down,
});

export const TERRAIN_COVERS: Record<BaseTerrain, TerrainCover> = {
  plains: cover(50, 36, "tuft", "tuft", "grass"),
  farmland: cover(48, 31, "field", "furrows"),
  desert: cover(62, 34, "dune", "dune", "drift"),
  hills: cover(60, 30, "hill", "hill", "knoll"),
  badlands: cover(58, 38, "mesa", "butte"),
  moor: cover(47, 31, "heather", "heather", "heather", "tor"),
  "light-forest": cover(43, 33, "tree"),
  "heavy-forest": cover(28, 21, "fir", "fir", "oak"),
  mountains: cover(66, 32, "peak", "twins"),
  jungle: cover(37, 27, "palm", "palm", "thicket"),
  swamp: cover(46, 33, "willow", "willow", "snag", "reeds"),
  marsh: cover(46, 29, "reeds", "reeds", "puddle"),
  lake: cover(62, 42, "calm"),
  ocean: cover(84, 54, "wave"),
  city: cover(29, 25, "house", "house", "tower"),
};

/** One symbol, strewn as thickly as its size allows. */
export const symbolCover = memoised((symbol: NonNullable<TerrainLook["symbol"]>): TerrainCover => {
  if (symbol === "none") return { glyphs: [{ width: 60, height: 40 }], across: 90, down: 60 };
  return cover(Math.max(46, GLYPHS[symbol].width * 1.25), Math.max(32, GLYPHS[symbol].height * 0.8), symbol);
});

export const pictureCover = memoised((href: string): TerrainCover => {
  const picture = { id: `symbol-${digestOf(href)}`, href };
  return { glyphs: [{ width: 36, height: 30, picture }], across: 50, down: 36 };
});

/** Water that is mixed with land. */
export const PONDS = cover(72, 42, "pond");

// biome-ignore format: a drawing to a line
export const SETTLEMENT_GLYPHS: Record<SettlementSize, Glyph> = {
  hamlet: { width: 30, height: 24, wall: "M-11 0L-11-12L11-12L11 0Z", roof: "M-14-12L-8-23L8-23L14-12Z", solid: "M-2 0L-2-6L2-6L2 0Z" },
  village: { width: 50, height: 38, wall: "M-23 0L-23-11L-5-11L-5 0ZM-5 0L-5-23L6-23L6 0ZM6 0L6-9L23-9L23 0Z", roof: "M-25-11L-20-20L-5-20L-5-11ZM-7-23L0-38L8-23ZM6-9L6-17L20-17L25-9Z", solid: "M-1 0L-1-7L2-7L2 0Z" },
  town: { width: 58, height: 42, wall: "M-27 0L-27-24L-16-24L-16 0ZM16 0L16-24L27-24L27 0ZM-16 0L-16-15L16-15L16 0ZM-7-15L-7-29L7-29L7-15Z", roof: "M-29-24L-21-36L-14-24ZM14-24L21-36L29-24ZM-9-29L0-42L9-29Z", solid: "M-4 0L-4-6Q0-13 4-6L4 0Z" },
  city: { width: 74, height: 58, wall: "M-36 0L-36-26L-32-26L-32-22L-28-22L-28-26L-24-26L-24-15L24-15L24-26L28-26L28-22L32-22L32-26L36-26L36 0ZM-20-15L-20-29L-8-29L-8-15ZM8-15L8-29L20-29L20-15ZM-8-15L-8-37L8-37L8-15Z", roof: "M-22-29L-14-42L-8-31L-8-29ZM8-29L8-31L14-42L22-29ZM-10-37L0-51L10-37ZM0-51L0-60L10-57L0-54Z", solid: "M-5 0L-5-6Q0-15 5-6L5 0ZM-1-24L-1-30L1-30L1-24Z" },
};

// biome-ignore format: a drawing to a line
export const MARK_GLYPHS: Record<HexMark, Glyph> = {
  dungeon: { width: 30, height: 28, wall: "M-14 0L-14-14Q-13-27 0-28Q13-27 14-14L14 0Z", solid: "M-7 0L-7-13Q-6-20 0-21Q6-20 7-13L7 0Z" },
  found: { width: 26, height: 26, wall: "M0 0L-13-13L0-26L13-13Z", solid: "M0-6L-7-13L0-20L7-13Z" },
  heard: { width: 26, height: 26, wall: "M0 0L-13-13L0-26L13-13Z" },
  cleared: { width: 26, height: 28, wall: "M-12-27L12-27L12-14Q11-4 0 1Q-11-4-12-14Z", solid: "M-7-15L-2-8L7-22L-2-12Z" },
  party: { width: 28, height: 36, roof: "M-9-36L16-35L9-28L16-20L-9-20Z", solid: "M-10 0L-10-37L-9-37L-9 0ZM-14 0L-5 0" },
};

function attributesOf(paint: Paint, palette: Palette): Attributes {
  if (paint === "line") return {};
  if (paint === "herb" || paint === "ripple") return { stroke: palette[paint] };
  if (paint === "pool") return { fill: palette.water, stroke: palette.ripple };
  if (paint === "crop") return { fill: palette.crop, stroke: palette.herb };
  if (paint === "shade") return { fill: palette.shade, stroke: "none" };
  return { fill: paint === "solid" ? palette.ink : palette[paint] };
}

const paintsIn = memoisedFor((palette: Palette) => PAINTS.map((paint) => attributesOf(paint, palette)));
const shapesOf = memoisedFor((glyph: Glyph) =>
  PAINTS.flatMap((paint, order) => (glyph[paint] ? [{ order, shape: glyph[paint] }] : [])),
);

/** Gathers glyphs into a few paths. */
export class Scenery {
  readonly #layers = new PaintLayers();
  readonly #pictures = new Map<Glyph, string[]>();
  readonly #palette: Palette;
  readonly #paints: Attributes[];
  readonly #lineWidth: number;

  constructor(palette: Palette, lineWidth: number) {
    this.#palette = palette;
    this.#paints = paintsIn(palette);
    this.#lineWidth = lineWidth;
  }

  /** Centres a glyph on a point. It hides those of a lower `rank`, as nearer things do. */
  add(glyph: Glyph, centre: Point, scale: number, rank = 0): void {
    if (glyph.picture) {
      const transform = `translate(${Math.round(centre.x)} ${Math.round(centre.y)})scale(${scale.toFixed(2)})`;
      addTo(this.#pictures, glyph, element("use", { href: `#${glyph.picture.id}`, transform }));
    }
    const foot = { x: centre.x, y: centre.y + (glyph.height * scale) / 2 };
    for (const { order, shape } of shapesOf(glyph)) {
      this.#layers.add(rank * PAINTS.length + order, this.#paints[order] as Attributes, stamp(shape, foot, scale));
    }
  }

  toString(): string {
    // Each map holds a picture once. Maps on one page give it the same id, and so any of them will do.
    const pictures = [...this.#pictures].map(([{ width, height, picture }, uses]) => {
      const image = element("image", { ...picture, x: -width / 2, y: -height / 2, width, height });
      return element("defs", {}, image) + uses.join("");
    });
    return (
      pictures.join("") +
      group({ stroke: this.#palette.ink, "stroke-width": this.#lineWidth }, [this.#layers.toString()])
    );
  }
}
