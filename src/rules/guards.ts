import { isBand, type Monster } from "./monster.ts";

export const LARGE_GROUP = 10;

/** Sentries for a large group of humanoids; an alarm, trap or servant for a small clever one. */
export function guardsOf(monster: Monster, number: number): "sentries" | "alarm" | "none" {
  if (monster.mind !== "clever" || isBand(monster)) return "none";
  return monster.organisation === "humanoid" && number >= LARGE_GROUP ? "sentries" : "alarm";
}
