import escapeRegExp from "escape-string-regexp";
import { addTo } from "../lists.ts";
import { memoised } from "../memoised.ts";

const JOINED_BEFORE = /[\p{L}\p{N}&#-]/u;
const JOINED_AFTER = /^([\p{L}\p{N}-]|’s-)/u;
/** As it is typed, typeset and escaped in HTML. */
const APOSTROPHE = "(?:['’]|&#x27;|&#39;)";
/** A name may be broken over two lines, or be only partly in bold. */
const GAP = String.raw`[\s*]+`;
const [APOSTROPHES, GAPS] = [new RegExp(APOSTROPHE, "g"), new RegExp(GAP, "g")];

export interface Found<T> {
  named: T;
  /** The name as the text has it, from `start` up to `end`. */
  said: string;
  start: number;
  end: number;
}

const spelling = (name: string): string => name.toLowerCase().replace(APOSTROPHES, "'").replace(GAPS, " ");
const longestFirst = (words: Iterable<string>): string[] => [...words].sort((a, b) => b.length - a.length);
const openingOf = (name: string): string => name.split(/(?<=.)[^\p{L}]/u)[0] as string;
const patternOf = (name: string): string =>
  `${escapeRegExp(name).replaceAll("'", APOSTROPHE).replaceAll(" ", GAP)}(?![a-z])`;

/**
 * Finds names as whole words in any case, the longest first. Of two that are spelt alike, the later stands.
 * Nothing is found inside a match of the pattern `skipped`.
 */
export function nameFinder<T>(names: Iterable<readonly [string, T]>, skipped?: string): (text: string) => Found<T>[] {
  const bySpelling = new Map(Array.from(names, ([name, named]) => [spelling(name), named]));
  const byOpening = new Map<string, string[]>();
  for (const name of longestFirst(bySpelling.keys())) if (name) addTo(byOpening, openingOf(name), name);
  if (byOpening.size === 0) return () => [];
  // One pattern of whole names is three times as slow as this one of their first words, and then one for each word.
  const openings = new RegExp(
    `${skipped ? `${skipped}|` : ""}(?<![a-z])(${longestFirst(byOpening.keys()).map(escapeRegExp).join("|")})(?![a-z])`,
    "gi",
  );
  const namesAfter = memoised(
    (opening: string) => new RegExp(byOpening.get(opening)?.map(patternOf).join("|") ?? "", "iy"),
  );
  return (text) => {
    const found: Found<T>[] = [];
    for (let match = openings.exec(text); match; match = openings.exec(text)) {
      const [opening, start] = [match.at(-1), match.index];
      if (!opening || JOINED_BEFORE.test(text.charAt(start - 1))) continue;
      const whole = namesAfter(opening.toLowerCase());
      whole.lastIndex = start;
      const [said = ""] = whole.exec(text) ?? [];
      const [named, end] = [bySpelling.get(said) ?? bySpelling.get(spelling(said)), start + said.length];
      if (named === undefined || JOINED_AFTER.test(text.slice(end, end + 3))) continue;
      found.push({ named, said, start, end });
      openings.lastIndex = end;
    }
    return found;
  };
}
