import { clamp, oneDecimal } from "../base/numbers.ts";
import type { Size } from "../base/size.ts";
import { mapName, mapTitle } from "../book/dungeon-page.ts";
import type { Ink, RegionView, TownView } from "../book/map-types.ts";
import type { Book, RegionPlan } from "../book/types.ts";
import { type Floor, withoutSecrets } from "../rules/dungeon/floor.ts";
import { SQUARE } from "./maps/dungeon-floors.ts";
import { type DungeonOptions, dungeonMap, frameFor } from "./maps/dungeon-map.ts";
import { type TabletopPlan, tabletopPlan } from "./maps/dungeon-walls.ts";
import { regionMap, regionMetrics } from "./maps/region-map.ts";
import { CANVAS, FEET_TO_A_UNIT } from "./maps/town/canvas.ts";
import { townMap } from "./maps/town/town-map.ts";
import { facesUsedBy } from "./markup/fonts.ts";
import { hexesOf, mapSizeFor, regionOf } from "./markup/region.ts";
import { squareFigures, tabletopHexes } from "./tabletops.ts";

/** A map for a virtual tabletop. Its size is in pixels. */
export interface MapFile extends Size {
  name: string;
  svg: string;
  /** How to line up the tabletop's grid with it, and the key to any numbered names. */
  gridNote: string;
}

/** In pixels. Most graphics cards take no longer side, and tabletops choke on a larger area. */
const MOST = { hex: 200, side: 8192, area: 36_000_000 };
const SQUARE_PIXELS = 70;
const HEX_MM = { least: 14, most: 32 };
const PIXELS_TO_A_MM = 5;
const AMPLE_SPACE: Size = { width: 2000, height: 2000 };

/** A picture as a file of its own, at this size in pixels. Its fonts are most of it, so they go in only when it is read. */
function mapFile(name: string, drawing: string, { width, height }: Size, gridNote: string): MapFile {
  return {
    name,
    width,
    height,
    gridNote,
    get svg() {
      const sized = drawing.replace(/ width="[\d.]+pt" height="[\d.]+pt"/, ` width="${width}" height="${height}"`);
      return sized.replace(">", () => `><style>${facesUsedBy(drawing)}</style>`);
    },
  };
}

/** The whole pixels across a hex, from face to face, that keep the picture within bounds. */
function hexPixels(view: RegionView): number {
  const { width, height, hexWidth, hexHeight } = regionMetrics(view);
  const scale = Math.min(MOST.side / Math.max(width, height), Math.sqrt(MOST.area / (width * height)));
  return Math.min(MOST.hex, Math.floor(scale * Math.min(hexWidth, hexHeight)));
}

function describeGrid(view: RegionView, size: Size, scale: number): string {
  const { hexWidth, hexHeight, first } = regionMetrics(view);
  const { orientation, lowered } = view.layout;
  const [wide, high, x, y] = [hexWidth, hexHeight, first.x, first.y].map((length) => oneDecimal(length * scale));
  const pattern =
    orientation === "flat"
      ? `Flat-topped hexes in columns, with the ${lowered}-numbered columns lower`
      : `Pointy-topped hexes in rows, with the ${lowered}-numbered rows pushed right`;
  return (
    `${size.width} × ${size.height} px. ${pattern}. A hex is ${wide} px wide and ${high} px high, and ${view.miles} miles across. ` +
    `The centre of ${view.hexes[0]?.id} is ${x} px from the left and ${y} px from the top. ` +
    tabletopHexes(view, size, { width: hexWidth * scale, height: hexHeight * scale })
  );
}

export function regionFile(plan: RegionPlan): MapFile {
  const hexes = plan.hexes.map(({ href: _, ...hex }) => hex);
  const viewAt = (hexMm: number): RegionView => ({ ...plan, hexes, size: mapSizeFor(plan, hexMm) });
  // Smaller hexes have wider margins, so what fits at the least size fits at any.
  const pixels = hexPixels(viewAt(HEX_MM.least));
  const view = viewAt(clamp(pixels / PIXELS_TO_A_MM, HEX_MM.least, HEX_MM.most));
  const { width, height, hexWidth, hexHeight } = regionMetrics(view);
  const scale = pixels / Math.min(hexWidth, hexHeight);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const { svg, key } = regionMap(view);
  const keyed = key.map(({ mark, name, hex }) => ` ${mark} is ${name}, in ${hex}.`).join("");
  return mapFile("region", svg, size, describeGrid(view, size, scale) + keyed);
}

/** A floor for a tabletop that draws light and shadow: its picture, and where its walls and doors are. */
export interface TabletopFile extends MapFile {
  plan: TabletopPlan;
}

const onTabletop = (ink: Ink): DungeonOptions => ({ ink, size: AMPLE_SPACE, squared: true });

function floorFile(name: string, floor: Floor, options: DungeonOptions): MapFile {
  const { box } = frameFor(floor, options);
  const squares = { width: (box.right - box.left) / SQUARE, height: (box.bottom - box.top) / SQUARE };
  const size = { width: squares.width * SQUARE_PIXELS, height: squares.height * SQUARE_PIXELS };
  const gridNote =
    `${size.width} × ${size.height} px. A square is ${SQUARE_PIXELS} px and 10 feet. ` +
    `The grid starts 0 px from the left and 0 px from the top. ${squareFigures(squares, SQUARE_PIXELS)}`;
  return mapFile(name, dungeonMap(floor, options), size, gridNote);
}

function floorsIn(book: Book): { name: string; title: string; floor: Floor }[] {
  return hexesOf(book)
    .flatMap((hex) => hex.dungeons)
    .flatMap((page) =>
      page.floors.flatMap((its) =>
        its.map ? { name: mapName(page, its), title: mapTitle(page, its), floor: its.map } : [],
      ),
    );
}

/** Secret passages are in the picture, since the tabletop hides what is behind a closed door. */
export function tabletopFilesOf(book: Book): TabletopFile[] {
  return floorsIn(book).map(({ name, title, floor: whole }) => {
    const floor = withoutSecrets(whole, true);
    const options = { ...onTabletop(book.look.ink), title, plain: true, gridless: true };
    const plan = tabletopPlan(floor, frameFor(floor, options).box, SQUARE_PIXELS);
    return Object.assign(floorFile(name, floor, options), { plan });
  });
}

function townFile(id: string, view: TownView): MapFile {
  const gridNote = `${CANVAS.width} × ${CANVAS.height} px, with no grid. 100 px is ${100 * FEET_TO_A_UNIT[view.size]} feet.`;
  return mapFile(`town-${id}`, townMap(view), CANVAS, gridNote);
}

function unmarked(plan: RegionPlan): RegionPlan {
  const backdrop = plan.backdrop?.known ? plan.backdrop : undefined;
  return { ...plan, backdrop, hexes: plan.hexes.map(({ marks: _, ...hex }) => hex) };
}

/**
 * The book's region and each floor that it keys, with its grid and without, and its settlements, which have none.
 * `plain` ones are for the referee to show to the players.
 */
export function mapFilesOf(book: Book, plain = false): MapFile[] {
  const region = regionOf(book);
  return [false, true].flatMap((gridless) =>
    [
      ...(region ? [regionFile({ ...(plain ? unmarked(region) : region), gridless })] : []),
      ...hexesOf(book).flatMap(({ id, town }) => {
        const view = plain ? town?.plainMap : town?.map;
        return view && !gridless ? [townFile(id, view)] : [];
      }),
      ...floorsIn(book).map(({ name, title, floor }) =>
        floorFile(name, plain ? withoutSecrets(floor) : floor, {
          ...onTabletop(book.look.ink),
          title,
          plain,
          gridless,
        }),
      ),
    ].map((file) =>
      Object.assign(file, { name: `${file.name}${plain ? "-plain" : ""}${gridless ? "-gridless" : ""}` }),
    ),
  );
}
