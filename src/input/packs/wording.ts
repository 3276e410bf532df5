import escapeRegExp from "escape-string-regexp";
import { memoisedFor } from "../../base/memoised.ts";
import { capital, grouped, keyword } from "../../base/text/words.ts";
import { averageAmount, BLOW, plainInputs } from "../../rules/combat.ts";
import { figureText, filled, type GameSystem, scaled, type Worked, workFigures } from "../../rules/system.ts";
import { MEASURE, marksIn, withoutMarks } from "./measures.ts";
import { keyPattern, readPhrases, unbracketed } from "./phrases.ts";
import { SPELT_YARDS, speltNumber } from "./spelt-yards.ts";
import { TURNS } from "./turns.ts";
import { articleFor } from "./writer.ts";

/** A trap or a curse is as hard to resist as a monster of this many hit dice. */
const HAZARD_DICE = 9;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const AMOUNT = String.raw`(?:\d+d)?\d+(?:\+\d+)?`;
/** Besides measures, the figures that prose does not mark. */
const HIT_DICE = String.raw`(${AMOUNT}) HD(?=(?:, AC ([−-]?\d+), (\S+) damage)?)`;
const MOVE_OR_MORALE = String.raw`MV \d+’|ML \d+`;
const DISTANCE = String.raw`\d+\.\d+ miles`;
const ANY_MEASURE = new RegExp(MEASURE, "g");
const START = String.raw`(?<![\w×]|\d[,.+−-])`;
const KINDS: Record<string, string> = {
  foot: "feet",
  yard: "yards",
  mile: "miles",
  "hit point": "hp",
  "hit points": "hp",
};

/** One thing that prose may hold, and how to word it. `before` is the prose up to it. */
interface Rule {
  pattern: RegExp;
  words: (found: RegExpExecArray, of: Worked, before: string) => string | undefined;
}

/** A rule matches whole words, at the place where it is tried. */
const sticky = (source: string, flags = ""): RegExp =>
  new RegExp(String.raw`(?:${START}|(?=[ ,]))(?:${source})(?!(?<=\w)\w|(?<=\d)-\w)`, `y${flags}`);

function isAmong(stretches: readonly string[], text: string, at: number): boolean {
  return stretches.some((words) => {
    const start = text.lastIndexOf(words, at);
    return start >= 0 && start + words.length > at;
  });
}

/** Adds some words to the prose so far, and makes them agree with its last article and any open bracket. */
function joined(prose: string, words: string): string {
  const isAside = prose.lastIndexOf("(") > prose.lastIndexOf(")");
  const agree = (article: string): string =>
    `${article.startsWith("A") ? capital(articleFor(words.toLowerCase())) : articleFor(words.toLowerCase())} `;
  return (
    (/^\w/.test(words) ? prose.replace(/\b[Aa]n? $/, agree) : prose) + (isAside ? unbracketed(words, prose) : words)
  );
}

/** Puts our prose into one system's terms. */
export class Wording {
  readonly system: GameSystem;
  readonly #rules: Rule[];
  /** Finds where any rule might match. */
  readonly #pattern: RegExp | undefined;
  readonly #hazard: Worked;
  readonly #ownWords: readonly string[];
  /** Those of the author's own words that hold something that we would otherwise convert. */
  readonly #own: string[];

  constructor(system: GameSystem, ownWords: readonly string[] = [], classes: readonly string[] = []) {
    this.system = system;
    this.#hazard = workFigures(system, plainInputs(HAZARD_DICE));
    const { measures, saves, phrases, spells } = system;
    const rules = [
      ...this.#phraseRules(),
      ...this.#spellRules(),
      ...this.#measureRules(),
      ...this.#levelRules(classes),
    ];
    const pattern = new RegExp(sticky(rules.map(([source]) => source).join("|")).source, "gi");
    this.#rules = rules.map(([source, flags, words]) => ({ pattern: sticky(source, flags), words }));
    this.#pattern = Object.keys({ ...measures, ...saves, ...phrases, ...spells }).length > 0 ? pattern : undefined;
    this.#ownWords = [...new Set(ownWords)].filter((words) => /\p{L}/u.test(words));
    this.#own = this.#pattern ? this.#ownWords.filter((words) => words.search(pattern) >= 0) : [];
  }

  /** Whether it words anything otherwise than a B/X-style book. */
  get converts(): boolean {
    return this.#pattern !== undefined;
  }

  /** Our words, with or without marks. `of` is the monster whose ability they are. */
  readonly say = (text: string, of = this.#hazard): string => this.#reworded(text, of, this.#pattern);

  /** An author's words, in which only what they have marked is converted. */
  sayMarked(text: string, of = this.#hazard): string {
    return this.#reworded(text, of);
  }

  /** A leader's title, such as `fighter 7`. Any without a level stays as it is. */
  titled(title: string): string {
    const [, kind, level] = /^(.+) (\d{1,2})$/.exec(title) ?? [];
    return (level && this.amount("level", level, this.#hazard, kind)) || title;
  }

  /** A monster's attacks, with each blow in this system's dice, and a range for each missile. */
  blows(attacks: string, of: Worked): string {
    const { measures, ranges } = this.system;
    const ranged = attacks.replace(new RegExp(`([a-z]+) ${BLOW.source}`, "g"), (blow, weapon: string) =>
      Object.hasOwn(ranges, weapon) ? `${blow} (${ranges[weapon]})` : blow,
    );
    if (!measures.blow) return ranged;
    return ranged
      .replace(/ \(or by weapon.\d\)/, "")
      .replace(BLOW, (dice) => this.amount("blow", dice, of) as string)
      .replace(/ +(?=[,;]|$| )/g, "");
  }

  /** Undefined if the system leaves this kind of measure as it is. */
  amount(kind: string, amount: string, of = this.#hazard, sort = ""): string | undefined {
    const rule = this.system.measures[kind];
    if (!rule) return undefined;
    const average = averageAmount(amount);
    const [, count, sides, plus = "0"] = /^(\d*)d(\d+)([+−-]\d+)?$/.exec(amount) ?? [];
    const { times = 1, bonus } = rule;
    const { value, words } = scaled(rule, average);
    let n = rule.steps || rule.signed || value < 0 ? words : grouped(value);
    if (sides && !rule.steps && Number.isInteger(times) && rule.plus === undefined) {
      const added = Number(plus.replace("−", "-")) * times + (of.values[bonus ?? ""] ?? 0);
      const isHarm = kind === "damage" || kind === "blow" || kind === "hp";
      const dice = `${Number(count || 1) * times}d${sides}${added ? figureText(added, true) : ""}`;
      n = isHarm || times === 1 ? dice : `${plus === "0" ? amount : `(${amount})`}×${times}`;
    }
    const [, rolled, multiple] = /^(.*d.*)[x×](\d+)$/.exec(amount) ?? [];
    if (rolled && !rule.steps && rule.plus === undefined)
      n = `${rolled}×${Math.max(1, Math.round(Number(multiple) * times))}`;
    return filled(rule.text ?? "{n}", { ...of.words, n, kind: sort }).replace(/ {2,}/g, " ");
  }

  /** Converts what is marked, and whatever else `pattern` finds that is not the author's. */
  #reworded(marked: string, of: Worked, pattern?: RegExp): string {
    const text = withoutMarks(marked);
    if (!this.#pattern) return text;
    const marks = marksIn(marked);
    const nextFrom = (from: number): number => {
      if (pattern) pattern.lastIndex = from;
      const found = pattern?.exec(text)?.index ?? Infinity;
      return Math.min(found, [...marks.keys()].find((start) => start >= from) ?? Infinity);
    };
    let [prose, done] = ["", 0];
    for (let at = nextFrom(0); at < text.length; at = nextFrom(Math.max(done, at + 1))) {
      const [rule, found] = (pattern && this.#longestAt(text, at, marks)) ?? [];
      const ours = found?.[0] ?? marks.get(at);
      if (ours === undefined) continue;
      const before = text.slice(0, at);
      const words = (rule && found ? rule.words(found, of, before) : this.#measure(ours, of, before)) ?? ours;
      prose += text.slice(done, at);
      prose = words === ours ? prose + ours : joined(prose, /^[A-Z][a-z]/.test(ours) ? capital(words) : words);
      done = at + ours.length;
    }
    return prose + text.slice(done);
  }

  #longestAt(text: string, at: number, marks: ReadonlyMap<number, string>): [Rule, RegExpExecArray] | undefined {
    if (isAmong(this.#own, text, at)) return undefined;
    let longest: [Rule, RegExpExecArray] | undefined;
    for (const rule of this.#rules) {
      rule.pattern.lastIndex = at;
      const found = rule.pattern.exec(text);
      if (!found || found[0].length <= (longest?.[1][0].length ?? 0)) continue;
      // A phrase that spans a mark may take in the author's words on either side of it.
      const end = at + found[0].length;
      const spansMark = [...marks.keys()].some((start) => start >= at && start < end);
      if (!spansMark || ![at, end - 1].some((each) => isAmong(this.#ownWords, text, each))) longest = [rule, found];
    }
    return longest;
  }

  #phraseRules(): Written[] {
    return readPhrases(this.system.phrases).map(({ source, words }) => [
      source,
      "i",
      (found, of) => {
        return words.replace(/\{([^{}]+)\}/g, (_, slot: string) => {
          if (!/^\d$/.test(slot)) return of.words[slot] ?? "";
          return (found[Number(slot)] ?? "").replace(ANY_MEASURE, (measure) => this.#measure(measure, of) ?? measure);
        });
      },
    ]);
  }

  /** Prose names a spell in italics. Whatever the system says of it in brackets follows in plain type. */
  #spellRules(): Written[] {
    const { spells } = this.system;
    const names = Object.keys(spells).map(keyPattern);
    const words: Rule["words"] = ([, name = ""]) => spells[keyword(name)]?.replace(/^[^(]*[^ (]/, "*$&*");
    return names.length > 0 ? [[String.raw`(?<!\*)\*(${names.join("|")})\*`, "", words]] : [];
  }

  #measureRules(): Written[] {
    const time = (turns: string): string | undefined => this.amount("turns", turns);
    return [
      [[MEASURE, MOVE_OR_MORALE, DISTANCE].join("|"), "", ([found], of, before) => this.#measure(found, of, before)],
      [
        HIT_DICE,
        "",
        ([, dice = "", ac, damage]) => {
          const inputs = plainInputs(Math.round(averageAmount(dice)), ac, damage);
          return this.amount("hd", dice, workFigures(this.system, inputs));
        },
      ],
      [SPELT_YARDS, "i", ([, count = ""]) => this.amount("yards", String(speltNumber(count)))],
      ...TURNS.map(([source, words]): Written => [source, "i", (found) => words(found, time)]),
    ];
  }

  /** Such as "3rd-level fighters" and "a thief of level 7". */
  #levelRules(classes: readonly string[]): Written[] {
    if (!this.system.measures.level || classes.length === 0) return [];
    const kind = `(${classes.map((name) => `${escapeRegExp(name).replace(/f$/, "(?:f|ve)")}s?`).join("|")})`;
    const level = (rank: string): number => ORDINALS.indexOf(rank) + 1 || Number.parseInt(rank, 10);
    const ranks = String.raw`(\d{1,2}(?:st|nd|rd|th)|${ORDINALS.join("|")})`;
    return [
      [`${ranks}-level ${kind}`, "", ([, rank = "", who]) => this.titled(`${who} ${level(rank)}`)],
      [String.raw`${kind} of level (\d{1,2})`, "", ([, who, rank]) => this.titled(`${who} ${rank}`)],
    ];
  }

  #measure(found: string, of: Worked, before = ""): string | undefined {
    const [, verb, save = ""] = /^(\w+) vs (\w+)$/.exec(found) ?? [];
    if (verb) {
      const words = this.system.saves[save];
      const isOfAll = verb === "saves" && /\b(to|on|all) $/.test(before);
      return (
        words && `${verb} ${isOfAll ? `against ${save.replace("petrify", "petrification")}` : filled(words, of.words)}`
      );
    }
    if (found.startsWith("AC ")) return this.amount("ac", found.slice(3));
    if (found.startsWith("MV ")) return this.amount("move", found.slice(3, -1));
    if (found.startsWith("ML ")) return this.amount("morale", found.slice(3));
    if (found.endsWith(" to hit")) return this.amount("hit", found.slice(0, -7));
    const [, amount = "", gap, sort, unit = ""] =
      /^(.+?)([ -])(?:(\w+) (?=damage))?([A-Za-z][A-Za-z ]+)$/.exec(found) ?? [];
    const words = this.amount(KINDS[unit] ?? unit, amount, of, sort);
    // A measure before a noun is joined and singular: a 9-metre cone.
    return gap === "-" ? words?.replace(" ", "-").replace(/feet$/, "foot").replace(/s$/, "") : words;
  }
}

/** A rule before its pattern is made: its source, its flags and its words. */
type Written = [string, string, Rule["words"]];

interface Words {
  ownWords?: readonly string[];
  classes: ReadonlyMap<string, unknown>;
}

/** One for each system of each campaign's content. */
export const wordingsOf = memoisedFor(({ ownWords, classes }: Words) =>
  memoisedFor((system: GameSystem) => new Wording(system, ownWords, [...classes.keys()])),
);
