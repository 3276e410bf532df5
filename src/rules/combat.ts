import { isDice } from "../base/dice/notation.ts";
import { averageHitPoints, averageOf, readHitDice, thac0For } from "./hit-dice.ts";
import { MINDS, type Monster, SIZES, type Stats } from "./monster.ts";
import type { Inputs } from "./system.ts";

/** The dice of one blow, within a monster's attacks. */
export const BLOW = /\b\d*d\d+(?:[+−-]\d+)?(?:[x×]\d+)?/g;

export function averageAmount(amount: string): number {
  const notation = amount.replaceAll(",", "").replace("−", "-").replace("×", "x");
  return /d/.test(notation) ? (isDice(notation) ? averageOf(notation) : 0) : Number(notation);
}

/** The average of a round in which every blow of its best choice lands. */
function damageOf(attacks = ""): number {
  const ofBlow = (blow: string): number =>
    Number(/^\s*(\d+) /.exec(blow)?.[1] ?? 1) * averageAmount(blow.match(BLOW)?.[0] ?? "0");
  return Math.max(
    ...attacks.split(" or ").map((choice) => choice.split(",").reduce((sum, blow) => sum + ofBlow(blow), 0)),
  );
}

function firstNumber(figure: string | undefined, otherwise: number): number {
  return Number(/[−-]?\d+/.exec(figure ?? "")?.[0].replace("−", "-") ?? otherwise);
}

/** A monster as numbers, at its smallest if it varies. */
export function inputsOf(stats: Stats, { size, mind }: Pick<Monster, "size" | "mind">, powers = 0): Inputs {
  const dice = readHitDice(stats.hd);
  const [hd = 1] = dice.counts;
  return {
    hd,
    hp: averageHitPoints(dice),
    ac: firstNumber(stats.ac, 9),
    thac0: firstNumber(stats.thac0, thac0For(hd + Number(dice.bonus > 0))),
    damage: damageOf(stats.attacks),
    move: Math.max(stats.move ?? 0, stats.fly ?? 0, stats.swim ?? 0),
    morale: firstNumber(stats.morale, 8),
    powers: Math.max(dice.stars, powers),
    size: SIZES.indexOf(size),
    mind: MINDS.indexOf(mind),
  };
}

/** A creature of which prose gives only the hit dice, or those and its armour class and damage. */
export function plainInputs(hd: number, ac = "7", attacks = "1d6"): Inputs {
  return inputsOf({ ac, hd: String(hd), attacks, move: 120 }, { size: "medium", mind: "animal" });
}
