import type { RegionPlan } from "../book/types.ts";
import { mapLegend } from "../maps/legend.ts";
import { regionMap } from "../maps/region-map.ts";
import { tileMap } from "../maps/tiles.ts";
import type { Size } from "../measures/size.ts";

const HEADING_ROOM = 46;

interface MapPage {
  title: string;
  anchor: string;
  /** Drawn when its page is set, so that the browser need not wait for every map. */
  svg(): string;
  legend?: string;
}

function heightOf(svg: string): number {
  return Number(/ height="([\d.]+)pt"/.exec(svg)?.[1]);
}

/** One page if the map fits on it; else an overview, and then a page for each tile. */
export function mapPages(title: string, anchor: string, map: RegionPlan, area: Size, mayTile = true): MapPage[] {
  const legend = mapLegend({ ...map, size: area });
  const tileRoom = { width: area.width, height: area.height - HEADING_ROOM };
  const room = { ...tileRoom, height: tileRoom.height - heightOf(legend) - 12 };
  const ids = map.hexes.map(({ id }) => id);
  if (!mayTile || tileMap({ ids, layout: map.layout }, room).length === 1) {
    return [{ title, anchor, legend, svg: () => regionMap({ ...map, size: room }) }];
  }
  const tiles = tileMap({ ids, layout: map.layout }, tileRoom).map((tile) => ({
    ...tile,
    href: `#${anchor}-${tile.label}`,
  }));
  const byId = new Map(map.hexes.map((hex) => [hex.id, hex]));
  const sheets = tiles.map(({ label, hexes }) => ({
    title: `Map ${label}`,
    anchor: `${anchor}-${label}`,
    svg: () =>
      regionMap({ ...map, title: `Map ${label}`, size: tileRoom, hexes: hexes.flatMap((id) => byId.get(id) ?? []) }),
  }));
  const unlinked = map.hexes.map(({ href: _, ...hex }) => hex);
  return [{ title, anchor, legend, svg: () => regionMap({ ...map, hexes: unlinked, size: room }, tiles) }, ...sheets];
}
