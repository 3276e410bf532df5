/** Creatures of one kind. `powers` counts the abilities that can decide a fight. */
export interface Force {
  hd: number;
  powers: number;
  number: number;
}

const PARTY = 5;
/** The highest level of party that each of the first four ranks is a match for. */
const LEVELS = [2, 4, 7, 10];
export const DANGER_RANKS = LEVELS.length + 1;

/** One of eight dice is worth more than eight of one, since it fights at full strength until it falls. */
const worth = (hd: number): number => hd * Math.sqrt(hd);

const strengthOf = ({ hd, powers, number }: Force): number => number * worth(hd * (1 + powers / 3));

/** How many of this force a party of five of this level is a match for. */
export const timesMatched = (force: Force, level: number): number => (PARTY * worth(level)) / strengthOf(force);

/** From 1 to 5: how strong a party of five must be to fight them all at once. */
export function dangerRank(forces: readonly Force[]): number {
  const total = forces.reduce((sum, force) => sum + strengthOf(force), 0);
  return 1 + LEVELS.filter((level) => total > PARTY * worth(level)).length;
}

const MOST_FOR_NUMBERS = 4;

/** The same, where a system gives each creature its own `worth`. Many are worth more than their sum. */
export function rankByWorth(forces: readonly { worth: number; number: number }[], limits: readonly number[]): number {
  const heads = forces.reduce((sum, { number }) => sum + number, 0);
  const total = forces.reduce((sum, { worth, number }) => sum + worth * number, 0);
  return 1 + limits.filter((limit) => total * Math.min(MOST_FOR_NUMBERS, Math.sqrt(heads)) > limit).length;
}
