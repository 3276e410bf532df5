import { type Stream, shuffled } from "../../dice/stream.ts";

const decks = new WeakMap<Stream, Map<string, unknown>>();

/** Something worked out once for a whole world, such as a shuffle that every hex is dealt from. */
export function perWorld<T>(root: Stream, name: string, make: () => T): T {
  const made = decks.get(root) ?? new Map<string, unknown>();
  decks.set(root, made);
  if (!made.has(name)) made.set(name, make());
  return made.get(name) as T;
}

export function deck<T>(root: Stream, name: string, cards: () => readonly T[]): T[] {
  return perWorld(root, `deck ${name}`, () => shuffled(root.at("deck", name), cards()));
}
