// Slips that are valid YAML, but do not mean what was meant.
import type { Problem } from "../../base/problems/problem.ts";
import { fieldInProse, missingBrackets, missingSpace, QUOTE_HINT, swallowedField } from "./advice.ts";
import type { Shape } from "./to-data.ts";

/** A field, and the mapping that has it. */
export interface Owner {
  field: string;
  shape: Shape;
}

/** The start of any line that could be taken for a field. */
export const FIELD_LIKE = /^[ \t]*(?:[a-z]\w*:(?!\S)|(?:- |[\w.]{1,9}: \{.{0,500}\b)?(?:[Ss]ecrets?|SECRETS?) ?:)/gm;
/** Within a line: after the end of a sentence, or with no space after its colon. */
const HIDDEN_FIELD =
  /(?=[Ssd])(?<=[.,;!?]["”’']? +)(?:[Ss]ecrets?|SECRETS?|detail) ?:|(?<= )(?:secrets?|detail):(?=[^\s*_])/g;
/** That, or at either end of a line. */
const HIDDEN_IN_WORDS = new RegExp(
  `${HIDDEN_FIELD.source}|^(?:[Ss]ecrets?|SECRETS?|detail) ?:|(?<! (?:secrets?|detail):)(?: (?:secrets?|detail):)+$`,
  "m",
);
const FOR_THE_REFEREE = ["detail", "secret", "note"];

const fieldOf = ({ properties = {} }: Shape, name: string): Shape | undefined =>
  Object.hasOwn(properties, name) ? properties[name] : undefined;

/** Words for players, cut where they go on to what reads as a field for the referee. */
export function cutAtHiddenField(words: string): [open: string, hidden: string] {
  const found = words.search(HIDDEN_IN_WORDS);
  if (found < 0) return [words, ""];
  // What is left may now end as a field does.
  const [open, more] = cutAtHiddenField(words.slice(0, found).trimEnd());
  return [open, words.slice(more ? open.length : found)];
}

/** The fields that a text has swallowed. `written` is that text as it stands in the file. */
export function swallowedIn(written: string, { field, shape }: Owner): [index: number, Problem][] {
  if (!written.includes(":")) return [];
  const isPublic = fieldOf(shape, "secret") && !FOR_THE_REFEREE.includes(field);
  const isQuoted = /^["']/.test(written);
  const onLines = [...written.matchAll(FIELD_LIKE)].flatMap(({ 0: start, index }): [number, Problem][] => {
    const { 1: word = "", index: column = 0 } = /(\w+) ?:$/.exec(start) ?? { 1: "" };
    const leaks = isPublic && /^(secrets?|detail)$/i.test(word);
    // Quotes say that the words are meant, which is believed unless players would read a secret.
    const isField = leaks || (!isQuoted && fieldOf(shape, start.trim().slice(0, -1)));
    if (!isField || index === 0) return [];
    return [
      [index + column, isQuoted ? fieldInProse(word, field) : swallowedField(word, field, /^[|>]/.test(written))],
    ];
  });
  if (onLines.length > 0 || !isPublic || !["name", "text"].includes(field)) return onLines;
  return [...written.matchAll(HIDDEN_FIELD)].map(({ 0: word, index }) => [
    index,
    fieldInProse(word.replace(/ ?:/, ""), field),
  ]);
}

/** For `day:1`, which is one word to YAML. */
export function crampedField(typed: string, shape: Shape): Problem | undefined {
  const [, field = "", value = ""] = /^(\w+):(.+)/.exec(typed) ?? [];
  return fieldOf(shape, field) && missingSpace(field, value);
}

/** For words between braces that have no name of their own. `pieces` are the field's value, and then those words. */
export function cutAtComma({ field, shape }: Owner, pieces: string[]): Problem {
  const { type, prose, advice } = fieldOf(shape, field) ?? {};
  const [, stray = ""] = pieces;
  if (prose) return { code: "invalid-yaml", message: `YAML would cut this ${field} at the comma.`, hint: QUOTE_HINT };
  if (fieldOf(shape, stray.split(" ")[0] ?? "")) {
    return {
      code: "invalid-yaml",
      message: `"${stray.slice(0, 60)}" lacks a colon.`,
      hint: "Write each field as name: value.",
    };
  }
  if (type === "array") return missingBrackets(field, pieces);
  const hint = advice?.several ?? `If the comma is part of it: ${QUOTE_HINT}`;
  return { code: "invalid-yaml", message: `${field} takes one value, and a comma ends it.`, hint };
}

/** For `0201, 0302` where a list belongs. */
export function bareList(typed: string, field: string, { items, commas }: Shape): Problem | undefined {
  if (commas || items?.prose || !typed.includes(",")) return undefined;
  const words = typed.split(",").map((word) => word.trim());
  return words.every((word) => /^[\w./-]+$/.test(word)) ? missingBrackets(field, words) : undefined;
}
