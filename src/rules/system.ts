export const USUAL_SYSTEM = "bx";

export const MEASURE_KINDS = [
  ...["damage", "blow", "hp", "hd", "ac", "hit", "speed", "move", "morale", "feet", "yards", "miles", "turns", "level"],
  ...["pp", "gp", "ep", "sp", "cp"],
] as const;
export const SAVES = ["death", "poison", "wands", "paralysis", "petrify", "breath", "spells"] as const;

/** The numbers that a system's figures are worked out from. docs/systems.md explains each. */
export const INPUTS = ["hd", "hp", "ac", "thac0", "damage", "move", "morale", "powers", "size", "mind"] as const;
export type Inputs = Record<(typeof INPUTS)[number], number>;
/** What a line may print without defining it. */
export const PLAIN_SLOTS = [
  ...["ac", "hd", "hp", "rolled", "attacks", "thac0", "speeds", "saves", "morale", "alignment", "xp", "mark"],
];

/** Turns a B/X-style number into another system's. */
export interface Scale {
  times?: number;
  plus?: number;
  least?: number;
  most?: number;
  /** Each holds from its number up. */
  steps?: Record<string, string>;
  signed?: boolean;
  /** `{n}` is the result. */
  text?: string;
}

export interface Figure extends Scale {
  /** Inputs and earlier figures, each with its weight in a sum. */
  from?: Record<string, number>;
}

export interface GameSystem {
  id: string;
  /** The system whose figures for single monsters it also takes. */
  like?: string;
  figures: Record<string, Figure>;
  line: string[];
  key: string;
  measures: Record<string, Scale & { bonus?: string }>;
  saves: Record<string, string>;
  phrases: Record<string, string>;
  abilities: Record<string, string>;
  spells: Record<string, string>;
  ranges: Record<string, string>;
  rulings: Record<string, string>;
  items: Record<string, string>;
  casting?: string;
  mostSpells?: number;
  /** How far hit points vary from the average, against B/X-style dice. */
  spread?: number;
  danger: string[];
  /** The figure that adds up to a fight's danger, and the most of it in each rank but the last. */
  threat?: { figure: string; limits: number[] };
  keepsRewards?: boolean;
  notice?: string;
}

export const SLOT = /\{([\w-]+)\}/g;

export function filled(template: string, slots: Record<string, string | undefined>): string {
  return template.replace(SLOT, (_, name: string) => (Object.hasOwn(slots, name) && slots[name]) || "");
}

export function figureText(number: number, isSigned = false): string {
  return number < 0 ? `−${-number}` : `${isSigned ? "+" : ""}${number}`;
}

/** Figures are made from one another, so without a bound they could multiply past all meaning. */
const LARGEST_FIGURE = 1e12;

/** The number that a scale makes of another, and how it is written. A step that is a number is the new number. */
export function scaled(scale: Scale, input: number): { value: number; words: string } {
  const { times = 1, plus = 0, least = -LARGEST_FIGURE, most = LARGEST_FIGURE, steps, signed } = scale;
  const exact = Math.min(most, Math.max(least, input * times + plus));
  if (!steps) return { value: Math.round(exact), words: figureText(Math.round(exact) || 0, signed) };
  const starts = Object.keys(steps).sort((a, b) => Number(a) - Number(b));
  const step = steps[starts.findLast((start) => Number(start) <= exact) ?? (starts[0] as string)] ?? "";
  const number = /^[+−-]?\d+$/.test(step) ? Number(step.replace("−", "-")) : undefined;
  return number === undefined ? { value: exact, words: step } : { value: number, words: figureText(number, signed) };
}

export interface Worked {
  values: Record<string, number>;
  words: Record<string, string>;
}

/** Works out a system's figures in order. Those that are `given` for this monster win. */
export function workFigures({ figures }: GameSystem, inputs: Inputs, given: Record<string, string> = {}): Worked {
  const values: Worked["values"] = {};
  const words = { ...given };
  for (const [name, figure] of Object.entries(figures)) {
    const terms = Object.entries(figure.from ?? {});
    const sum = terms.reduce((all, [of, weight]) => all + weight * (inputs[of as keyof Inputs] ?? values[of] ?? 0), 0);
    const { value, words: n } = scaled(figure, sum);
    const written = Number.parseFloat(given[name]?.replace("−", "-") ?? "");
    values[name] = Number.isNaN(written) ? value : written;
    words[name] ??= figure.text === undefined ? n : filled(figure.text, { ...words, n });
  }
  return { values, words };
}
