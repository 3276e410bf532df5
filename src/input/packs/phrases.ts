import escapeRegExp from "escape-string-regexp";

/** A system's words for a phrase of ours. */
export interface Phrase {
  /** The source of a pattern, with a group for each pair of braces. */
  source: string;
  words: string;
}

const ANY_AMOUNT = String.raw`(?:\d*d)?\d+(?:[,+]\d+)?`;

/** A key has hyphens for its spaces, as every key has. */
export const keyPattern = (key: string): string => key.split("-").map(escapeRegExp).join("[ -]");

const plain = (words: string): string => keyPattern(words).replaceAll("−", "[−-]").replaceAll("#", ANY_AMOUNT);

/** The longest choice is tried first. */
const anyOf = (choices: string): string =>
  `(${choices
    .split("|")
    .sort((a, b) => b.length - a.length)
    .map(plain)
    .join("|")})`;

/** In a phrase, `#` is any amount, and `{a|b}` is one of some choices. */
export function readPhrases(table: Record<string, string>): Phrase[] {
  return Object.entries(table).map(([phrase, words]) => ({
    source: phrase
      .split(/\{([^{}]*)\}/)
      .map((part, index) => (index % 2 === 0 ? plain(part) : anyOf(part)))
      .join(""),
    words,
  }));
}

const SAVE_IN_BRACKETS = /\b([Ss]aves?) \(([^()]*)\)/g;

/** Words that are to stand inside brackets, without any of their own. */
export function unbracketed(words: string, before = ""): string {
  const isVerb = /\b(must|may|can|to|they|who) $/.test(before);
  return words
    .replace(SAVE_IN_BRACKETS, (_, verb: string, how: string) =>
      isVerb || verb.endsWith("s") ? `${verb} with ${how}` : `${how} save`,
    )
    .replace(/ \(([^()]*)\)/g, " [$1]");
}
