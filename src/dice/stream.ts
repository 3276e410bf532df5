import alea from "seedrandom/lib/alea.js";

/** All that a rule needs, so that a test can feed in the dice. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  die(sides: number): number;
}

type Key = readonly (string | number)[];

/** Dice keyed by seed and path. Nothing else affects them, which is what keeps edits local. */
export class Stream implements Dice {
  readonly #key: Key;
  #next: (() => number) | undefined;

  constructor(key: Key) {
    this.#key = key;
  }

  /** An independent stream further down the path, however much this one has been used. */
  at(...path: Key): Stream {
    return new Stream([...this.#key, ...path]);
  }

  /** A number from 0 up to, but not including, 1. */
  random(): number {
    this.#next ??= alea(JSON.stringify(this.#key));
    return this.#next();
  }

  die(sides: number): number {
    return 1 + Math.floor(this.random() * sides);
  }
}

export function seeded(seed: string): Stream {
  return new Stream([seed.normalize("NFC")]);
}

/** The item at a position, counting round and round the list. */
export function cyclic<T>(items: readonly T[], position: number): T {
  const item = items[((position % items.length) + items.length) % items.length];
  if (item === undefined) throw new RangeError("cannot take an item from an empty list");
  return item;
}

export function pick<T>(dice: Dice, items: readonly T[]): T {
  return cyclic(items, dice.die(items.length) - 1);
}

export function percent(dice: Dice, chance: number): boolean {
  return dice.die(100) <= chance;
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const deck = [...items];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = dice.die(last + 1) - 1;
    [deck[last], deck[other]] = [deck[other] as T, deck[last] as T];
  }
  return deck;
}
