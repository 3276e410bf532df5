import { memoised, memoisedFor } from "../../base/memoised.ts";
import { ruleOf } from "../../input/packs/bestiary.ts";
import type { Content, Lore } from "../../input/packs/types.ts";
import { averageCharacterPoints, type Character, characterStats, preparedSpells } from "../../rules/character.ts";
import { inputsOf } from "../../rules/combat.ts";
import { readHitDice, statsAt } from "../../rules/hit-dice.ts";
import type { Monster, Stats } from "../../rules/monster.ts";
import type { Inputs } from "../../rules/system.ts";

const MOST_POWERS = 2;
const USUAL_MORALE = 9;

/** A monster or character, before any system has worded it. */
export interface Fighter {
  stats: Stats;
  inputs: Inputs;
  lore: Lore;
  isOsric: boolean;
}

/** An ability that calls for a save can decide a fight, as can spells. */
function powersOf(content: Content, lore: Lore): number {
  const saves = lore.abilities?.filter((each) => ruleOf(content, each).text.includes("{save ")) ?? [];
  return Math.min(MOST_POWERS, saves.length + Number(Boolean(lore.spells?.length)));
}

function fighterOf(content: Content, monster: Monster, hitDice?: number): Fighter {
  const lore = content.bestiary.get(monster.id) ?? { isOwn: true };
  const whole = { ...monster.stats, ...lore.stats };
  const stats = hitDice ? statsAt(whole, hitDice) : whole;
  const inputs = inputsOf(stats, monster, powersOf(content, lore));
  return {
    stats,
    lore,
    inputs: lore.perDie ? { ...inputs, hp: lore.perDie * inputs.hd } : inputs,
    isOsric: monster.source === "other",
  };
}

const fightersIn = memoisedFor((content: Content) =>
  memoisedFor((monster: Monster) => memoised((hitDice?: number) => fighterOf(content, monster, hitDice))),
);

/** The same object each time. `hitDice` is for a monster whose size varies. */
export function monsterFighter(content: Content, monster: Monster, hitDice?: number): Fighter {
  return fightersIn(content)(monster)(hitDice);
}

/** One of a kind that is not rolled for this page: the smallest, if its size varies. */
export function typicalFighter(content: Content, monster: Monster): Fighter {
  const { counts } = readHitDice(monsterFighter(content, monster).stats.hd);
  return monsterFighter(content, monster, counts.length > 1 ? counts[0] : undefined);
}

/** Those with a class have the morale of their `band`, and one who `leads` it hits at least as well as the rest. */
export function characterFighter(character: Character, band?: Inputs, leads = false): Fighter {
  const own = characterStats(character);
  const thac0 = band && leads && band.thac0 < Number(own.thac0) ? String(band.thac0) : own.thac0;
  const stats = { ...own, thac0, morale: String(band?.morale ?? USUAL_MORALE) };
  const spells = preparedSpells(character);
  const inputs = inputsOf(stats, { size: "medium", mind: "clever" }, Math.min(MOST_POWERS, spells.length / 4));
  const hp = averageCharacterPoints(character);
  return {
    stats,
    // A wizard of ten levels stands no more blows than a beast of five dice.
    inputs: { ...inputs, hp, hd: (character.level + hp / 4.5) / 2 },
    lore: { abilities: character.kind.abilities, spells },
    isOsric: false,
  };
}
