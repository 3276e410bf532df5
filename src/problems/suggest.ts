import didYouMean from "didyoumean2";

const LONGEST_LIST = 16;

/** A hint for an unknown word: the nearest known one, or else a short list of them all. */
export function suggest(word: string, known: Iterable<string>): string | undefined {
  const choices = [...known];
  const nearest = didYouMean(word.slice(0, 80), choices, { threshold: 0.55 });
  if (nearest) return `Did you mean "${nearest}"?`;
  return choices.length > 0 && choices.length <= LONGEST_LIST ? `Use one of: ${choices.join(", ")}.` : undefined;
}
