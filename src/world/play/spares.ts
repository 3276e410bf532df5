import type { Tenant } from "../../lock/schema.ts";
import { HexwrightError } from "../../problems/problem.ts";
import type { Atlas } from "../roll/atlas.ts";
import { denAt, spareTenant } from "../roll/lair.ts";
import type { StockedLair } from "../roll/stock.ts";
import type { PlayState } from "./state.ts";

const SPARES_IN_HAND = 3;

function spareLair(atlas: Atlas, terrain: string, number: number): StockedLair | undefined {
  const ground = atlas.ground(`spare ${terrain}`, atlas.terrain(terrain));
  const id = `${terrain}-${number}`;
  const rolled = spareTenant(ground, id, number);
  return rolled && { id, den: denAt(ground, id), rolled, written: {} };
}

/** The next few that the journal has not used. */
export function sparesLeft(state: PlayState, terrain: string): StockedLair[] {
  const numbers: number[] = [];
  for (let number = 1; numbers.length < SPARES_IN_HAND; number++) {
    if (!state.sparesUsed.has(`${terrain}-${number}`)) numbers.push(number);
  }
  return numbers.flatMap((number) => spareLair(state.atlas, terrain, number) ?? []);
}

/** Uses up the spare that a journal line names, such as `hills-2`. */
export function takeSpare(state: PlayState, id: string): Tenant {
  const hyphen = id.lastIndexOf("-");
  const spare = spareLair(state.atlas, id.slice(0, hyphen), Number(id.slice(hyphen + 1)));
  if (!spare)
    throw new HexwrightError({ message: `there is no spare lair ${id}, since no monster suits that terrain.` });
  if (state.sparesUsed.has(spare.id)) throw new HexwrightError({ message: `the spare ${spare.id} is already used.` });
  state.sparesUsed.add(spare.id);
  return spare.rolled;
}
