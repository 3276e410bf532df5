import type { RolledSettlement } from "../../input/lock/schema.ts";

/** A lock lists the names of a settlement's people, but not which is the ruler's. Some rulers have none. */
export function rulerNameOf({ names, ruler }: RolledSettlement): string | undefined {
  const words = new Set(ruler.text.split(/\P{L}+/u));
  return names.find((name) => words.has(name));
}
