import type { Direction, Orientation } from "../base/hex/axial.ts";
import type { Layout } from "../base/hex/grid.ts";
import type { HexId } from "../base/hex/id.ts";
import type { Subhex } from "../base/hex/subhex.ts";
import type { Size } from "../base/size.ts";
import type { MapImage } from "../input/campaign/types.ts";
import type { Culture } from "../input/packs/types.ts";
import type { SettlementSize } from "../rules/geography.ts";
import type { BaseTerrain, Terrain } from "../rules/terrain.ts";
import type { PlaceKind } from "../rules/town.ts";
import type { TownSite } from "../world/town-types.ts";

export type Ink = "colour" | "black";

/** A river or road within one hex. With one side, it starts or ends there. */
export interface MapCrossing {
  /** The region map labels it with this. */
  name?: string;
  from?: Direction;
  to?: Direction;
}

export const HEX_MARKS = ["dungeon", "found", "heard", "cleared", "party"] as const;
export type HexMark = (typeof HEX_MARKS)[number];

export interface MapHex extends Pick<Terrain, "looks"> {
  id: HexId;
  /** Absent for an unknown hex, which is drawn blank. */
  bases?: readonly BaseTerrain[];
  href?: string;
  /** Follows the id in the link's accessible name. */
  name?: string;
  settlement?: { name: string; size: SettlementSize; culture?: Culture };
  marks?: readonly HexMark[];
  rivers?: readonly MapCrossing[];
  roads?: readonly MapCrossing[];
}

/** The author's own map, and all the hexes that it covers. */
export interface Backdrop extends MapImage {
  hexes: readonly HexId[];
}

/** All that a region map shows. It can show nothing else, so a player's map holds no secret. */
export interface RegionView {
  /** The accessible name. */
  title: string;
  ink: Ink;
  layout: Layout;
  /** Across one hex. */
  miles: number;
  /** The room that the map has. It is drawn as large as fits, with type and detail to suit. */
  size: Size;
  /** The least size of a hex's number, in SVG units, for a screen. The numbers then have a class, to be styled by. */
  numberSize?: number;
  /** For a tabletop that draws its own. */
  gridless?: boolean;
  /** At least one. */
  hexes: readonly MapHex[];
  backdrop?: Backdrop;
  /** Each is labelled on those of its hexes that the map has, or else keyed. */
  regions?: readonly { name: string; hexes: readonly HexId[] }[];
  /** Each is joined in order by arrows. */
  routes?: readonly (readonly HexId[])[];
}

/** A name that has no room on its map. */
export interface KeyedName {
  /** What stands in its place, such as `(1)`. */
  mark: string;
  name: string;
  hex: HexId;
}

export interface KeyedMap {
  svg: string;
  key: KeyedName[];
}

/** One page of a large map. */
export interface MapTile {
  /** `A1`, `B1`: a letter across and a number down. */
  label: string;
  hexes: HexId[];
  /** The hex that bears its label, if that is not in the middle. */
  at?: HexId;
  href?: string;
}

/** A region map's measurements in SVG units, for lining up a virtual tabletop's grid. */
export interface MapMetrics {
  width: number;
  height: number;
  hexWidth: number;
  hexHeight: number;
  /** The centre of the view's first hex, from the top left corner. */
  first: { x: number; y: number };
}

export interface SubhexMarker {
  /** `L1`, `F1` or `S`. */
  label: string;
  kind: "lair" | "feature" | "settlement";
  subhex: Subhex;
  /** Cleared is hollow and struck through; concealed is hollow with a broken outline. */
  state?: "cleared" | "concealed";
}

export interface SubhexNeighbour extends Pick<Terrain, "looks"> {
  id: HexId;
  /** Absent if unknown. */
  bases?: readonly BaseTerrain[];
  href?: string;
}

export interface SubhexView extends Pick<Terrain, "looks"> {
  id: HexId;
  ink: Ink;
  orientation: Orientation;
  /** Absent if unknown. */
  bases?: readonly BaseTerrain[];
  /** The sub-hexes that have a terrain of their own. */
  subhexes?: readonly (readonly [Subhex, Pick<Terrain, "bases" | "looks">])[];
  /** None on a side where the map ends. */
  neighbours: Partial<Record<Direction, SubhexNeighbour>>;
  rivers?: readonly MapCrossing[];
  roads?: readonly MapCrossing[];
  markers?: readonly SubhexMarker[];
  /** Ticked. */
  explored?: readonly Subhex[];
  /** Joined in order by arrows. */
  path?: readonly Subhex[];
}

/** All that a settlement's map shows. */
export interface TownView extends TownSite {
  name: string;
  size: Exclude<SettlementSize, "hamlet">;
  ink: Ink;
  orientation: Orientation;
  rivers: { name?: string; from?: Direction; to?: Direction }[];
  /** One for each side that a road leaves by. */
  roads: { side: Direction; name?: string; leadsTo?: HexId }[];
  /** `number` settles where a place stands, and `label` is printed on it. */
  places: { number: number; label: number; kind?: PlaceKind; closed: boolean }[];
}
