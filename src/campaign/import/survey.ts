import type { FeatureKind } from "../../content/types.ts";
import type { SettlementSize } from "../../geography/types.ts";
import { DIRECTIONS, step } from "../../hex/axial.ts";
import { type Layout, toAxial, toOffset } from "../../hex/grid.ts";
import { hexId, type Offset } from "../../hex/id.ts";
import { HexwrightError } from "../../problems/problem.ts";
import { MOST_FEATURES } from "../../rules/stocking.ts";
import type { Climate } from "../../rules/terrain.ts";
import { grouped } from "../../text/words.ts";
import { MOST_COURSE_HEXES, MOST_HEXES } from "../limits.ts";

/** A feature or, if it has a size, a settlement. */
export interface Site {
  name?: string;
  /** What the map's icon shows, such as "ruined tower". */
  icon?: string;
  kind?: FeatureKind;
  size?: SettlementSize;
  /** Drawn for the referee alone. */
  hidden?: boolean;
  secrets: string[];
}

/** What the referee's files say of one hex, in their own numbering, which may be negative. */
export interface Plot extends Offset {
  terrain?: string;
  climate?: Climate;
  name?: string;
  sites: Site[];
  texts: string[];
  secrets: string[];
  /** They have written it up, so nothing is rolled in it. */
  keyed: boolean;
}

export type CourseKind = "river" | "road";

export interface Path {
  kind: CourseKind;
  name?: string;
  /** Each touches the next. They may lie off the map. */
  cells: Offset[];
}

/** Something that was changed or left out, with each case of it. */
export interface ImportNote {
  message: string;
  items: string[];
}

/** Their id for a hex. */
export function spell({ column, row }: Offset): string {
  if (column >= 0 && row >= 0) return hexId({ column, row });
  const halves = [column, row].map((half) => (half < 0 ? "-" : "") + String(Math.abs(half)).padStart(2, "0"));
  return halves.join(Math.max(Math.abs(column), Math.abs(row)) > 99 ? "." : "");
}

/** Whether or not they are on the map. */
export function neighboursOf(at: Offset, layout: Layout, directions = DIRECTIONS): Offset[] {
  const cell = toAxial(at, layout);
  return directions.map((direction) => toOffset(step(cell, direction), layout));
}

/** Looks only among the sites that can be printed as such, so that a crowded hex stays quick. */
export function siteIn({ sites }: Plot, test: (site: Site) => unknown): Site | undefined {
  return sites.slice(0, MOST_FEATURES + 1).find(test);
}

export function tooManyHexes(file: string): HexwrightError {
  const message = `this map has more hexes than the limit of ${grouped(MOST_HEXES)}.`;
  return new HexwrightError({ message, hint: "Split it, or look for a mistyped id.", place: { file } });
}

/** All that has been read so far: the map, and then the key over it. */
export class Survey {
  /** The file being read. */
  file = "";
  layout: Layout = { orientation: "flat", lowered: "even" };
  /** A map has been read, so a gap is no hex, and no river or road is missing. */
  drawn = false;
  /** The map prints its ids with the row first, so a key to it does too. */
  rowFirst = false;
  readonly plots = new Map<string, Plot>();
  readonly paths: Path[] = [];
  readonly authors = new Set<string>();
  readonly #notes = new Map<string, Set<string>>();
  #steps = 0;

  find(at: Offset): Plot | undefined {
    return this.plots.get(spell(at));
  }

  plot({ column, row }: Offset): Plot {
    const plot = this.find({ column, row }) ?? { column, row, sites: [], texts: [], secrets: [], keyed: false };
    this.plots.set(spell(plot), plot);
    if (this.plots.size > MOST_HEXES) throw tooManyHexes(this.file);
    return plot;
  }

  /** The hex that a key means by an id. */
  hexMeant(typed: Offset): Offset {
    return this.rowFirst ? { column: typed.row, row: typed.column } : typed;
  }

  /** Counts hexes of rivers and roads before they are walked. */
  travel(hexes: number): void {
    this.#steps += hexes;
    if (this.#steps <= MOST_COURSE_HEXES) return;
    const message = `the lines on this map pass the limit of ${grouped(MOST_COURSE_HEXES)} hexes in all.`;
    throw new HexwrightError({ message, place: { file: this.file } });
  }

  note(message: string, item?: string): void {
    const items = this.#notes.get(message) ?? new Set();
    this.#notes.set(message, item === undefined ? items : items.add(item));
  }

  get notes(): ImportNote[] {
    return [...this.#notes].map(([message, items]) => ({ message, items: [...items] }));
  }
}
