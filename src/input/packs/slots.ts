import { isDice } from "../../base/dice/notation.ts";
import { memoised } from "../../base/memoised.ts";
import { HexwrightError } from "../../base/problems/problem.ts";
import { isMeasure } from "./measures.ts";

/** Text with its slots picked out. docs/packs.md gives the syntax. */
export type Template = (string | Slot)[];

export interface Slot {
  /** Slots with one tag agree throughout an entry. */
  tag?: string;
  article?: "a" | "A";
  /** Chosen by the number of creatures, not by dice. */
  byNumber: boolean;
  /** Its one choice is a measure, which keeps its braces. */
  measure: boolean;
  /** Two or more choices; or else none, and `word` is a table, dice or one of the given words. */
  choices: Template[];
  word: string;
  /** The table that it rolls on, if it does. */
  table?: string;
  /** Whether what it gives takes a capital. */
  opens: boolean;
}

/** Filled in from the place, not from a table. */
export const GIVEN_WORDS = ["monster", "leader", "target"];

const MOST_NESTING = 8;
const MOST_OUTCOMES = 100;
/** "a" is an article only before a lone table; before choices it is the first word of the first. */
const OPENING = /(?:(\d)=)?(?:([aA])n? (?=[^{}|]*\}))?(~)?/y;
const PLAIN = /[^{}|]*/y;

function tableNamed(word: string): string | undefined {
  const id = word.toLowerCase();
  return word === "" || GIVEN_WORDS.includes(id) || (/^(\d|d\d|\()/.test(word) && isDice(word)) ? undefined : id;
}

/** Whether a template gives a measure, however its dice and choices fall. */
function givesMeasure(template: Template): boolean {
  const outcomes = (parts: Template): string[] =>
    parts.reduce<string[]>(
      (heads, part) => {
        const tails = typeof part === "string" ? [part] : isDice(part.word) ? ["1"] : part.choices.flatMap(outcomes);
        return heads.length * tails.length > MOST_OUTCOMES
          ? []
          : heads.flatMap((head) => tails.map((tail) => head + tail));
      },
      [""],
    );
  const all = outcomes(template);
  return (
    all.length > 0 &&
    all.every(isMeasure) &&
    slotsIn(template).every(({ word, measure }) => !measure && (!word || isDice(word)))
  );
}

class Parser {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  #take(pattern: RegExp): RegExpExecArray {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text) as RegExpExecArray;
    this.#at = pattern.lastIndex;
    return match;
  }

  template(depth: number): Template {
    if (depth > MOST_NESTING)
      throw new HexwrightError({ code: "over-limit", message: "slots are nested too deeply here." });
    const parts: Template = [];
    for (;;) {
      const [plain] = this.#take(PLAIN);
      if (plain) parts.push(plain);
      const mark = this.#text[this.#at];
      if (mark === undefined || (depth > 0 && mark !== "{")) return parts;
      if (mark === "}")
        throw new HexwrightError({ code: "invalid-slot", message: "this text has a } with no { before it." });
      this.#at++;
      parts.push(mark === "|" ? mark : this.#slot(depth + 1));
    }
  }

  #slot(depth: number): Slot {
    const [, tag, article, tilde] = this.#take(OPENING);
    const choices = [this.template(depth)];
    while (this.#text[this.#at] === "|") {
      this.#at++;
      choices.push(this.template(depth));
    }
    if (this.#text[this.#at++] !== "}")
      throw new HexwrightError({ code: "invalid-slot", message: "this text has a { that is never closed." });
    const slot = (word: string): Slot => ({
      tag,
      article: article as Slot["article"],
      byNumber: Boolean(tilde),
      measure: false,
      choices: word ? [] : choices,
      word,
      table: tableNamed(word),
      opens: article === "A" || /^\p{Lu}/u.test(word),
    });
    if (tilde && choices.length !== 2)
      throw new HexwrightError({ code: "invalid-slot", message: "a {~one|many} slot needs two choices." });
    if (choices.length > 1) return slot("");
    if (!tag && !article && givesMeasure(choices[0] as Template)) return { ...slot(""), measure: true };
    const [word, ...more] = choices[0] as Template;
    if (typeof word !== "string" || more.length > 0 || !(isDice(word) || /^[\p{L}\d-]+$/u.test(word))) {
      const message = "a slot must hold a table's id, dice, a measure such as 30 gp, or choices with | between them.";
      throw new HexwrightError({ code: "invalid-slot", message });
    }
    return slot(word);
  }
}

export const parseSlots = memoised((text: string): Template => new Parser(text).template(0), 50_000);

/** Every slot, nested ones too. */
export function slotsIn(template: Template): Slot[] {
  return template.flatMap((part) => (typeof part === "string" ? [] : [part, ...part.choices.flatMap(slotsIn)]));
}
