const UNITS = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const TENS = ["ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const COUNT = `(?:${UNITS.join("|")}) hundred|${[...UNITS, ...TENS].join("|")}`;

/** The source of a pattern for a distance that prose spells out, with a group for its count, which is the whole number. */
export const SPELT_YARDS = `(?<!-|(?:hundred|thousand) and |(?:${COUNT}) (?:or|to) |half )(${COUNT}) yards`;

export function speltNumber(count: string): number {
  const [first = "", hundred] = count.toLowerCase().split(" ");
  const number = UNITS.indexOf(first) + 1 || 10 * (TENS.indexOf(first) + 1);
  return hundred ? 100 * number : number;
}
