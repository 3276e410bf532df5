import { roll } from "../dice/notation.ts";
import type { Dice } from "../dice/stream.ts";
import type { Monster } from "./monster.ts";

export interface Absence {
  amount: number;
  unit: "turn" | "hour" | "day";
}

/** Who is home on one visit. */
export interface Occupancy {
  /** The d100 against % in lair. */
  roll: number;
  present: number;
  /** When the others are back; absent if all are home. */
  returns?: Absence;
}

function tenthsAtHome(dice: Dice, organisation: Monster["organisation"]): number {
  if (organisation === "solitary" || organisation === "herd") return 0;
  if (organisation === "powerful") return dice.die(6) === 6 ? 5 : 0;
  const face = dice.die(8);
  return face <= (organisation === "humanoid" ? 1 : 3) ? 0 : face;
}

function rollAbsence(dice: Dice): Absence {
  const face = dice.die(6);
  if (face === 1) return { amount: roll(dice, "1d4"), unit: "turn" };
  if (face === 6) return { amount: roll(dice, "1d4"), unit: "day" };
  return { amount: roll(dice, face <= 3 ? "1d4" : "3d4"), unit: "hour" };
}

export function rollOccupancy(dice: Dice, monster: Monster, number: number): Occupancy {
  const face = dice.die(100);
  if (face <= monster.inLair) return { roll: face, present: number };
  const tenths = number === 1 ? 0 : tenthsAtHome(dice, monster.organisation);
  const present = Math.min(number - 1, Math.round((number * tenths) / 10));
  return { roll: face, present, returns: rollAbsence(dice) };
}
