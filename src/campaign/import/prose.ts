import { hexOf } from "../../hex/id.ts";
import { HexwrightError } from "../../problems/problem.ts";
import { LINK, linkSpelling, linkTo } from "../../text/links.ts";
import { tangleIn } from "../../text/markdown-limits.ts";
import { grouped } from "../../text/words.ts";
import { LONGEST_PROSE } from "../limits.ts";
import type { Frame } from "./frame.ts";
import { keyId } from "./key-table.ts";
import type { HexEntry } from "./places.ts";
import type { Survey } from "./survey.ts";
import { oneLine } from "./tidy.ts";

/** Turns their words into Markdown whose every link leads somewhere. */
export class ProseWriter {
  readonly #survey: Survey;
  readonly #frame: Frame;
  /** The places of each name. A hex that shares its name with a place in it is not one of them. */
  readonly #named = new Map<string, string[]>();

  constructor(survey: Survey, frame: Frame, hexes: readonly HexEntry[]) {
    this.#survey = survey;
    this.#frame = frame;
    for (const { id, name, settlement, features } of hexes) {
      this.#enter(settlement?.name, `${id}-S`);
      for (const [index, feature] of features.entries()) this.#enter(feature.name, `${id}-F${index + 1}`);
      if (hexOf(this.#named.get(linkSpelling(name ?? ""))?.at(-1) ?? "") !== id) this.#enter(name, id);
    }
  }

  /** Each line of a cell or note is a paragraph. */
  write(hex: string, passages: readonly string[]): string {
    const lines = passages.flatMap((passage) => passage.split("\n").map(oneLine)).filter(Boolean);
    const markdown = lines
      .join("\n\n")
      .replace(/(?<=[\p{L}\d])\*(?=\d)/gu, "\\*")
      .replace(/!\[(?!\[)/g, "!\\[")
      .replace(LINK, (whole, target: string, words?: string) => this.#link(hex, whole, target.trim(), words))
      .replace(/!(?=\[\[[^\]\n]{0,300}\]\()/g, "! ");
    const cause =
      markdown.length > LONGEST_PROSE ? `over ${grouped(LONGEST_PROSE)} characters` : tangleIn(markdown)?.cause;
    if (!cause) return markdown;
    const message = `the text of ${hex} has ${cause}, which is too much to print.`;
    throw new HexwrightError({ message, place: { file: this.#survey.file } });
  }

  #enter(name: string | undefined, id: string): void {
    if (name && !this.#named.get(linkSpelling(name))?.push(id)) this.#named.set(linkSpelling(name), [id]);
  }

  #link(hex: string, whole: string, target: string, words?: string): string {
    const typed = keyId(target);
    const at = typed && this.#survey.hexMeant(typed);
    if (at && this.#frame.has(at)) return linkTo(this.#frame.id(at), words);
    const ids = this.#named.get(linkSpelling(target)) ?? [];
    // A name that begins with a figure could be taken for an id.
    if (ids.length === 1) return /^[\d.]/.test(target) ? linkTo(ids[0] as string, words ?? target) : whole;
    const cause = ids.length > 0 ? "could mean several places" : "lead to nothing";
    this.#survey.note(`Links that ${cause} are now plain text`, `${whole} in ${hex}`);
    return `\\${whole}`;
  }
}
