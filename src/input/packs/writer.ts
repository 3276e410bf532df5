import indefinite from "indefinite";
import { roll } from "../../base/dice/notation.ts";
import { cyclic, pick, type Stream } from "../../base/dice/stream.ts";
import { memoised } from "../../base/memoised.ts";
import { capital, grouped } from "../../base/text/words.ts";
import { isNamed, type Monster } from "../../rules/monster.ts";
import { choicesFor, type Setting } from "./fit.ts";
import { parseSlots, type Slot, type Template } from "./slots.ts";
import type { Content, PackLine } from "./types.ts";

/**
 * Prose whose dice are all rolled. It may still hold `{~one|many}`, `{leader}` and `{target}`, which `finish` fills,
 * so that a locked text stays true when the referee changes a number or a name.
 */
export type Draft = string;

type Layers = Record<"text" | "detail" | "secret", Draft>;
export type Aftermath = Layers & { days: number; rooms?: Record<string, Layers> };

export interface Scene extends Setting {
  content: Content;
  /** Without one, `{monster}` is left for `finish` too. */
  monster?: Pick<Monster, "name" | "plural"> & Partial<Pick<Monster, "traits">>;
}

const NUMBER_SLOTS = /\{~((?:[^{}|]|\{[^{}]+\})*)\|((?:[^{}]|\{[^{}]+\})*)\}/g;
const LATE_SLOTS = /\{(leader|[tT]arget|monster)\}/g;
const LEADING_NUMBER_SLOT = /^\{~([^|]*)\|([^}]*)\}/;

/** The library sounds "herb" as an American would, and lacks a few words. */
export function articleFor(words: string): string {
  const bare = words.replace(/^[*_"“{]+/, "");
  if (/^(herb|usable|ewe)/i.test(bare)) return "a";
  return /^(hono|heir|hour)/i.test(bare) ? "an" : indefinite(bare, { articleOnly: true });
}

export const withArticle = memoised((words: string): string => `${articleFor(words)} ${words}`);

function reshape(draft: Draft, one: (words: string) => string, many: (words: string) => string): Draft {
  if (!LEADING_NUMBER_SLOT.test(draft)) return one(draft);
  return draft.replace(LEADING_NUMBER_SLOT, (_, first, second) => `{~${one(first)}|${many(second)}}`);
}

/** Writes one entry. Its name, text and secret share a Writer, so that their tagged slots agree. */
export class Writer {
  readonly #dice: Stream;
  readonly #scene: Scene;
  /** What each tag has settled: a position among choices, or a table's words. */
  #positions?: Map<string, number>;
  #words?: Map<string, Draft>;
  /** What each kind of dice last gave, and what they gave before the aftermath, which speaks of the same sums. */
  #thrown?: Record<string, Draft>;
  #told?: Record<string, Draft>;

  constructor(dice: Stream, scene: Scene) {
    this.#dice = dice;
    this.#scene = scene;
  }

  write(text = ""): Draft {
    return text.includes("{") ? this.#template(parseSlots(text)) : text;
  }

  aftermath({ aftermath }: PackLine): Aftermath | undefined {
    if (!aftermath) return undefined;
    this.#told = { ...this.#thrown };
    const layers = ({ text, detail, secret }: Partial<Layers>): Layers => ({
      text: this.write(text),
      detail: this.write(detail),
      secret: this.write(secret),
    });
    const whole = { days: aftermath.days, ...layers(aftermath) };
    const rooms = Object.entries(aftermath.rooms ?? {}).map(([key, room]) => [key, layers(room)]);
    this.#told = undefined;
    return rooms.length > 0 ? { ...whole, rooms: Object.fromEntries(rooms) } : whole;
  }

  #template(template: Template, form?: number): Draft {
    let draft = "";
    for (const part of template) {
      if (typeof part === "string") draft += part;
      else draft = this.#withName(draft, part) ?? draft + this.#slot(part, form);
    }
    return draft;
  }

  /** A monster with a name of its own takes no article, whether the slot has it or the words before. */
  #withName(draft: Draft, { word, table, opens }: Slot): Draft | undefined {
    const { monster } = this.#scene;
    if (!monster || table || word.toLowerCase() !== "monster" || !isNamed(monster)) return undefined;
    const article = /\b(?:[Tt]he|[Ss]ome|one of the) $/.exec(draft)?.[0] ?? "";
    const isFirst = opens || /^[A-Z]/.test(article);
    return draft.slice(0, draft.length - article.length) + (isFirst ? capital(monster.name) : monster.name);
  }

  #slot(slot: Slot, form?: number): Draft {
    if (slot.measure) return `{${this.#template(slot.choices[0] as Template, form)}}`;
    const bare = slot.word ? this.#word(slot, form) : this.#choice(slot, form);
    const draft = slot.article ? reshape(bare, withArticle, (words) => words) : bare;
    return slot.opens ? reshape(draft, capital, capital) : draft;
  }

  #choice({ tag, byNumber, choices }: Slot, form?: number): Draft {
    if (byNumber && form !== undefined) return this.#template(cyclic(choices, form), form);
    if (byNumber) return `{~${choices.map((choice, index) => this.#template(choice, index)).join("|")}}`;
    const position = this.#position(tag);
    return this.#template(cyclic(choices, Math.floor(position * choices.length)), form);
  }

  #position(tag?: string): number {
    if (tag === undefined) return this.#dice.random();
    this.#positions ??= new Map();
    if (!this.#positions.has(tag)) this.#positions.set(tag, this.#dice.random());
    return this.#positions.get(tag) as number;
  }

  #word(slot: Slot, form?: number): Draft {
    const word = slot.table ?? slot.word.toLowerCase();
    const { monster } = this.#scene;
    if (word === "monster" && monster) {
      return form === undefined ? `{~${monster.name}|${monster.plural}}` : cyclic([monster.name, monster.plural], form);
    }
    if (word === "target") return `{${slot.word}}`;
    if (word === "monster" || word === "leader") return `{${word}}`;
    if (slot.tag === undefined) return this.#rolled(slot);
    const key = `${slot.tag} ${word}`;
    this.#words ??= new Map();
    if (!this.#words.has(key)) this.#words.set(key, this.#rolled(slot));
    return this.#words.get(key) as Draft;
  }

  #rolled({ table, word }: Slot): Draft {
    if (table) return phrase(this.#dice, this.#scene, table);
    this.#thrown ??= {};
    this.#thrown[word] = grouped(roll(this.#dice, word));
    return this.#told?.[word] ?? this.#thrown[word];
  }
}

export function tableFor(scene: Scene, table: string): readonly PackLine[] {
  return choicesFor(scene.content.tables.get(table) ?? [], scene);
}

export interface WrittenEntry {
  name: Draft;
  text: Draft;
  detail: Draft;
  secret: Draft;
  guise: Draft;
  wants?: Draft;
  aftermath?: Aftermath;
}

export function writeEntry(dice: Stream, scene: Scene, entry: PackLine): WrittenEntry {
  scene.steering?.use(entry);
  const writer = new Writer(dice, scene);
  const [text, detail] = [writer.write(entry.text), writer.write(entry.detail)];
  const [secret, name] = [writer.write(entry.secret), writer.write(entry.name)];
  return {
    text,
    detail,
    secret,
    name,
    guise: writer.write(entry.guise),
    aftermath: writer.aftermath(entry),
    wants: writer.write(entry.wants),
  };
}

/** An entry's text alone. */
export function writeLine(dice: Stream, scene: Scene, entry: PackLine): Draft {
  scene.steering?.use(entry);
  return new Writer(dice, scene).write(entry.text);
}

export function phrase(dice: Stream, scene: Scene, table: string): Draft {
  // A locked story may name a table whose pack has since been taken away.
  if (!scene.content.tables.has(table)) return table;
  return writeLine(dice, scene, pick(dice, tableFor(scene, table)));
}

/** Gives phrases, and no entry a second time while its table has others. */
export function unrepeated(dice: Stream, scene: Scene): (table: string) => Draft {
  const used: PackLine[] = [];
  return (table) => {
    const entries = tableFor(scene, table);
    const first = pick(dice, entries);
    const others = used.includes(first) ? entries.filter((entry) => !used.includes(entry)) : [];
    const entry = others.length > 0 ? pick(dice, others) : first;
    used.push(entry);
    return writeLine(dice, scene, entry);
  };
}

export interface Facts {
  number?: number;
  leader?: string;
  target?: string;
  monster?: string;
}

export function finish(draft: Draft, facts: Facts = {}): string {
  if (!draft.includes("{")) return draft;
  const fill = (_: string, word: string, at: number, whole: string): string => {
    const words = facts[word.toLowerCase() as Exclude<keyof Facts, "number">] ?? "";
    const opensSentence = at === 0 || /[.!?]”? $/.test(whole.slice(Math.max(0, at - 3), at));
    return word === "Target" || opensSentence ? capital(words) : words;
  };
  const counted = draft.includes("{~") ? draft.replace(NUMBER_SLOTS, facts.number === 1 ? "$1" : "$2") : draft;
  return counted.replace(LATE_SLOTS, fill);
}
