import { templateText } from "../base/host/template-files.ts";
import { escapeMarkdown } from "../base/text/words.ts";
import type { Prose, World } from "../world/types.ts";
import { type CopyrightClaim, licenceLine } from "./copyright.ts";
import { OSRIC_MARK } from "./fights/stat-block.ts";
import type { Section } from "./types.ts";

/** What a book holds that someone's licence covers. */
export interface Borrowed {
  /** Rules, encounter tables or monsters' figures. */
  openContent: boolean;
  /** Monsters, whose per cent in lair and size come from there even if their figures do not. */
  osric: boolean;
  /** The notice of the system that its figures are in. */
  system?: Prose;
}

/** The players' gazetteer is in a group of its own, and has no figures. */
const WITH_MONSTERS = ["hexes", "spares", "bestiary"];
const WITH_RULES = [...WITH_MONSTERS, "rules", "restock"];

export function borrowedIn({ wording }: World, sections: readonly Section[]): Borrowed {
  const has = (groups: string[]): boolean => sections.some(({ group }) => groups.includes(group));
  const system = has([...WITH_MONSTERS, "rules"]) ? wording.system.notice : undefined;
  return { openContent: has(WITH_RULES), osric: has(WITH_MONSTERS), system };
}

/** The paragraphs of those notices that a book needs, if it needs any. */
export function notices(claim: CopyrightClaim, { openContent, osric, system }: Borrowed): Prose[] {
  if (!openContent) return [];
  const exception = osric
    ? `, except for monsters’ per cent in lair, size and intelligence, and all figures of the monsters marked (${OSRIC_MARK})`
    : "";
  return [
    "# Notices",
    "**Open Game Content.** The rules, encounter tables, treasure types and monster statistics in this book are Open " +
      `Game Content, to be used only under the licence below${exception}. ` +
      "The title, and all of the author’s own names, prose and pictures, are not Open Game Content.",
    osric
      ? `${escapeMarkdown(claim.title)} is an independent product published under the OSRIC 3.0 Third-Party License and is not affiliated with Mythmere Games LLC.`
      : "",
    system ?? "",
    "# Open Game License Version 1.0a",
    templateText("text/open-game-license.md").trim(),
    escapeMarkdown(licenceLine(claim)),
  ].filter(Boolean);
}
