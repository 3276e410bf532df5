import type { Point } from "../hex/axial.ts";
import { between, plus, rightOf } from "./geometry.ts";

/** A minus sign needs no space before it. */
const spaced = (numbers: readonly number[]): string =>
  numbers.reduce((text, number) => (text && number >= 0 ? `${text} ${number}` : text + number), "");

/** Writes path data in whole numbers and relative steps, which is the shortest way. */
export class Pen {
  data = "";
  #x = 0;
  #y = 0;
  #start: Point = { x: 0, y: 0 };

  #step(point: Point): [number, number] {
    return [Math.round(point.x) - this.#x, Math.round(point.y) - this.#y];
  }

  #write(command: string, numbers: number[], end: Point): this {
    this.data += command + spaced(numbers);
    [this.#x, this.#y] = [Math.round(end.x), Math.round(end.y)];
    return this;
  }

  move(to: Point): this {
    this.#start = to;
    return this.#write(this.data ? "m" : "M", this.#step(to), to);
  }

  line(to: Point): this {
    const [x, y] = this.#step(to);
    if (y === 0) return this.#write("h", [x], to);
    return x === 0 ? this.#write("v", [y], to) : this.#write("l", [x, y], to);
  }

  curve(control: Point, to: Point): this {
    return this.#write("q", [...this.#step(control), ...this.#step(to)], to);
  }

  close(): this {
    return this.#write("z", [], this.#start);
  }

  through(points: readonly Point[]): this {
    for (const [index, point] of points.entries()) index === 0 ? this.move(point) : this.line(point);
    return this;
  }
}

/** A point that a smooth line only leans towards, unless it is `sharp`. */
export interface Knot extends Point {
  sharp?: boolean;
}

export const polyline = (points: readonly Point[]): string => new Pen().through(points).data;
export const polygon = (points: readonly Point[]): string => new Pen().through(points).close().data;

function bend(pen: Pen, knots: readonly Knot[], end: Knot): Pen {
  for (const [index, knot] of knots.entries()) {
    const next = knots[index + 1] ?? end;
    if (!knot.sharp) pen.curve(knot, next.sharp ? next : between(knot, next));
    else if (index === 0 || knots[index - 1]?.sharp) pen.line(knot);
  }
  return pen;
}

export function smoothLine(points: readonly Point[]): string {
  if (points.length < 3) return polyline(points);
  return bend(new Pen().move(points[0] as Point), points.slice(1, -1), { ...(points.at(-1) as Point), sharp: true })
    .data;
}

export function smoothLoop(knots: readonly Knot[]): string {
  const [first, last] = [knots[0] as Knot, knots.at(-1) as Knot];
  const start = last.sharp ? last : first.sharp ? first : between(last, first);
  return bend(new Pen().move(start), knots, first).close().data;
}

/** The outline of a band along a line, whose width may change. */
export function ribbon(line: readonly Point[], widthAt: (index: number) => number): Knot[] {
  const bank = (side: number): Knot[] =>
    line.map((point, index) => ({
      ...plus(point, rightOf(line, index), (side * widthAt(index)) / 2),
      sharp: index === 0 || index === line.length - 1,
    }));
  return [...bank(-1), ...bank(1).reverse()];
}

export function circle({ x, y }: Point, size: number): string {
  const radius = Math.round(size);
  const half = (across: number): string => `a${radius} ${radius} 0 1 1 ${across} 0`;
  return `M${spaced([Math.round(x) - radius, Math.round(y)])}${half(2 * radius)}${half(-2 * radius)}z`;
}

const scaledShapes = new Map<string, { first: Point; rest: string }>();

function scaledShape(shape: string, scale: number): { first: Point; rest: string } {
  const pen = new Pen();
  for (const [, command, figures] of shape.matchAll(/([MLQZ])([^MLQZ]*)/g)) {
    const [x = 0, y = 0, endX = 0, endY = 0] = (figures?.match(/-?[\d.]+/g) ?? []).map((text) => Number(text) * scale);
    if (command === "M") pen.move({ x, y });
    else if (command === "L") pen.line({ x, y });
    else if (command === "Q") pen.curve({ x, y }, { x: endX, y: endY });
    else pen.close();
  }
  const [, x, y, rest = ""] = /^M(-?\d+) ?(-?\d+)(.*)/.exec(pen.data) ?? [];
  return { first: { x: Number(x), y: Number(y) }, rest };
}

/** A copy of a shape, written with absolute M, L, Q and Z, at a place. Scales go in twentieths. */
export function stamp(shape: string, at: Point, scale: number): string {
  const twentieths = Math.round(scale * 20);
  const key = twentieths + shape;
  const scaled = scaledShapes.get(key) ?? scaledShape(shape, twentieths / 20);
  scaledShapes.set(key, scaled);
  return new Pen().move(plus(at, scaled.first)).data + scaled.rest;
}
