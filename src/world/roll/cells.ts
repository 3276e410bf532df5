import { cyclic, shuffled } from "../../dice/stream.ts";
import { CENTRE, FILLABLE, type Subhex } from "../../hex/subhex.ts";
import type { Ground } from "./ground.ts";

const orders = new WeakMap<Ground, Subhex[]>();

/** Lairs are dealt cells from the front of one shuffle and features from the back. */
function cellOrder(ground: Ground): Subhex[] {
  const order = orders.get(ground);
  if (order) return order;
  const dealt = shuffled(ground.dice.at("cells"), FILLABLE);
  orders.set(ground, dealt);
  return dealt;
}

function firstFree(order: Subhex[], start: number, taken: ReadonlySet<Subhex>): Subhex {
  const free = (cell: Subhex): boolean => !taken.has(cell);
  // A displaced thing looks in the middle of the shuffle first, where it displaces nothing else in turn.
  const fallback = [...order.slice(8), ...order.slice(0, 8)];
  return [cyclic(order, start), ...fallback].find(free) ?? CENTRE;
}

export function lairCell(ground: Ground, number: number, taken: ReadonlySet<Subhex>): Subhex {
  return firstFree(cellOrder(ground), number - 1, taken);
}

/** One feature in three lies where the lair of the same number would. */
export function featureCell(ground: Ground, number: number, taken: ReadonlySet<Subhex>): Subhex {
  const shares = ground.dice.at("shares", number).die(3) === 1;
  return firstFree(cellOrder(ground), shares ? number - 1 : -number, taken);
}
