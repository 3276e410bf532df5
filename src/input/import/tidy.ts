import { capital } from "../../base/text/words.ts";

const TERMINAL_COLOUR = /[^\P{Cc}\s]\[[\d;]{1,20}m/gu;

/** Text with one kind of line end, one spelling of each accent, and no control characters. A letter that was lost is a "?". */
export function plainText(text: string): string {
  return text
    .replace(TERMINAL_COLOUR, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|\p{Cs}|[\u200B\uFEFF\uFFFE\uFFFF]/gu, "")
    .replaceAll("\uFFFD", "?")
    .normalize("NFC");
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** The words of a name in any spelling: `Classic/Flat Forest`, `fir-forest`, `swamp2`. */
export function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** A table from each of some words to what they mean. */
export function vocabulary<T extends string>(meanings: Partial<Record<T, string>>): ReadonlyMap<string, T> {
  const entries = Object.entries(meanings) as [T, string][];
  return new Map(entries.flatMap(([meaning, words]) => words.split(/\s+/).map((word) => [word, meaning] as const)));
}

/** The meaning of a word or of its singular. */
export function lookUp<T>(table: ReadonlyMap<string, T>, word: string): T | undefined {
  return table.get(word) ?? table.get(word.replace(/s$/, "")) ?? table.get(word.replace(/es$/, ""));
}

/** Markdown for a cell or note, of which each line is a paragraph. */
export function linesAsParagraphs(text: string): string {
  return text.split("\n").map(oneLine).filter(Boolean).join("\n\n");
}

/** Prose led by a label in bold. Either may be empty. */
export function labelled(label: string, prose: string): string {
  const words = capital(oneLine(label.replace(/\*|:$/g, "")));
  if (!words) return prose;
  return prose ? `**${words}:** ${prose}` : `**${words}**`;
}

/** A file's name without its folders, in the slashes of any system. */
export function nameOf(file: string): string {
  return oneLine(plainText(file.split(/[/\\]/).findLast(Boolean) ?? ""));
}

export function withoutEnding(name: string): string {
  return name.replace(/(?<=.)\.[a-z]\w{0,9}$/i, "");
}
