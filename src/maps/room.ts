import type { Point } from "../hex/axial.ts";
import { along, type Box, boxAround } from "./geometry.ts";

const GRAIN = 6;

/** How much it matters to cover a thing. */
export const COSTS = { line: 3, icon: 1000, text: 1001 };

const keyOf = (column: number, row: number): number => column * 1048576 + row;

/** Which parts of a map are taken, so that labels and symbols can keep clear of them. */
export class Room {
  readonly #taken = new Map<number, number>();

  #each({ left, top, right, bottom }: Box, visit: (key: number) => void): void {
    for (let column = Math.floor(left / GRAIN); column * GRAIN <= right; column++) {
      for (let row = Math.floor(top / GRAIN); row * GRAIN <= bottom; row++) visit(keyOf(column, row));
    }
  }

  take(box: Box, cost: number): void {
    this.#each(box, (key) => this.#taken.set(key, Math.max(cost, this.#taken.get(key) ?? 0)));
  }

  takeLine(line: readonly Point[], width: number): void {
    for (const point of along(line, GRAIN)) this.take(boxAround(point, width), COSTS.line);
  }

  cost(box: Box): number {
    let total = 0;
    this.#each(box, (key) => {
      total += this.#taken.get(key) ?? 0;
    });
    return total;
  }

  hasText({ x, y }: Point): boolean {
    return this.#taken.get(keyOf(Math.floor(x / GRAIN), Math.floor(y / GRAIN))) === COSTS.text;
  }
}
