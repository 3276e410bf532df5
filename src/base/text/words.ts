/** A name as an id: lower case, with a hyphen for any run of spaces. */
export function keyword(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
}

/** For a file name or an anchor, in any script. */
export function slug(text: string): string {
  const letters = text.toLowerCase().replace(/['’]/g, "");
  return (letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, 60).replace(/-$/, "");
}

const upperCase = (text: string): string => text.toUpperCase();

/** Capitalises the first letter, past any Markdown emphasis. */
export function capital(text: string): string {
  return text.replace(/^[*_"“]*\p{Ll}/u, upperCase);
}

/** 12,500 in every locale. */
export function grouped(number: number): string {
  return number < 1000 ? String(number) : String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "35%" for 0.35. */
export function percentage(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

/** "1 day", "3 days". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** Plain text, such as a name, made safe to put in Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~#!$]/g, "\\$&");
}

/** Closes a phrase, unless it has its own stop. */
export function fullStop(phrase: string): string {
  return phrase === "" || /[.!?][*_”"’)]*$/.test(phrase) ? phrase : `${phrase}.`;
}

/** Joins the sentences that there are. */
export function sentences(...parts: (string | undefined)[]): string {
  return parts.reduce<string>((text, part) => (text && part ? `${text} ${part}` : text || part || ""), "");
}

/** A name as it stands within a sentence: “the Grey Pack”. */
export function midSentence(name: string): string {
  return name.replace(/^The /, "the ");
}

/** Whether a field was written as `none`, which takes away what was rolled. */
export function isNone(written = ""): boolean {
  return /^none$/i.test(written);
}
