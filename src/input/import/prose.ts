import { hexOf } from "../../base/hex/id.ts";
import { addTo } from "../../base/lists.ts";
import { HexwrightError } from "../../base/problems/problem.ts";
import { COMMENT_OPENER } from "../../base/text/comments.ts";
import { LINK, linkSpelling, linkTo } from "../../base/text/links.ts";
import { markdownExcess } from "../../base/text/markdown-limits.ts";
import { grouped } from "../../base/text/words.ts";
import { LONGEST_PROSE } from "../campaign/limits.ts";
import type { Numbering } from "./frame.ts";
import { withoutHtml } from "./keys/html-marks.ts";
import { readId } from "./keys/ids.ts";
import type { HexEntry } from "./places.ts";
import type { Survey } from "./survey.ts";
import { nameOf } from "./tidy.ts";

/** Markdown's own link to another note. */
const NOTE_LINK = /(?<![!\\[])\[([^[\]|\n]{1,200})\]\(<?([^():[\]|<>\n]{1,190})\.md(?:#[^()\n]{0,100})?>?\)/g;
const PICTURE =
  /!\[(?:\[([^[\]\n]{1,200}\.(?:png|jpe?g|gif|webp|svg))(?:\|[^[\]\n]{0,50})?\]\]|([^[\]\n]{0,200})\]\(([^()\n]{1,500})\))/gi;
/** An id in running prose: after the word "hex", or with a leading zero. */
const MENTION =
  /(?<![\w[|.,-])(?:hex (?:-?\d\d-?\d\d|-?\d+, ?-?\d+|[A-Z]{1,2}\d{1,3})|-?0\d-?\d\d)(?![\w\]|]|[.,-]\d)/gi;

/** Brackets that could close as a link once a hidden comment is taken out. */
const OPEN_BEFORE_COMMENT = new RegExp(
  String.raw`(?<!\\)\[\[(?=[^[\]\n]{0,200}(?:${COMMENT_OPENER}))(?![^[\]\n]{1,400}\]\])`,
  "g",
);

/** Turns their words into Markdown whose every link leads somewhere. */
export class ProseWriter {
  readonly #survey: Survey;
  readonly #frame: Numbering;
  /** The places of each name. A hex that shares its name with a place in it is not one of them. */
  readonly #named = new Map<string, string[]>();
  readonly #aliases = new Map<string, Set<string>>();
  readonly #courses: Set<string>;

  constructor(survey: Survey, frame: Numbering, hexes: readonly HexEntry[]) {
    this.#survey = survey;
    this.#frame = frame;
    this.#courses = new Set(survey.paths.map(({ name = "" }) => linkSpelling(name)));
    for (const { id, name, settlement, features } of hexes) {
      this.#enter(settlement?.name, `${id}-S`);
      for (const [index, feature] of features.entries()) this.#enter(feature.name, `${id}-F${index + 1}`);
      if (hexOf(this.#named.get(linkSpelling(name ?? ""))?.at(-1) ?? "") !== id) this.#enter(name, id);
    }
    for (const [name, at] of survey.aliases) {
      const ids = this.#aliases.get(linkSpelling(name)) ?? new Set();
      this.#aliases.set(linkSpelling(name), ids.add(frame.id(at)));
    }
  }

  /** One field of a hex, or of a place in it. */
  write(hex: string, passages: readonly string[]): string {
    const markdown = this.#mended(hex, passages);
    if (markdown.length <= LONGEST_PROSE) return markdown;
    throw this.#tooMuch(hex, `over ${grouped(LONGEST_PROSE)} characters`);
  }

  chapter(passages: readonly string[]): string {
    return `# Notes\n\n${this.#mended("the notes", passages)}\n`;
  }

  #tooMuch(where: string, cause: string): HexwrightError {
    const message = `the text of ${where} has ${cause}, which is too much to print.`;
    return new HexwrightError({ code: "over-limit", message, place: { file: this.#survey.file } });
  }

  #mended(where: string, passages: readonly string[]): string {
    if (passages.length === 0) return "";
    const sound = new Set<string>();
    const markdown = withoutHtml(passages.filter(Boolean).join("\n\n"))
      .replace(/(?<=[\p{L}\d])\*(?=\d)/gu, "\\*")
      .replace(PICTURE, (_, embedded?: string, words?: string, path?: string) =>
        this.#picture(where, embedded ?? path ?? "", words),
      )
      .replace(NOTE_LINK, (_, words: string, path: string) => `[[${path.replaceAll("%20", " ")}|${words}]]`)
      .replace(MENTION, (typed) => this.#mention(typed))
      .replace(LINK, (whole, target: string, words?: string) => {
        const link = this.#link(where, whole, target.replace(/\\$/, "").trim(), words);
        sound.add(link);
        return link;
      })
      // Taking the brackets from one link can leave another that was round it.
      .replace(LINK, (link) => (sound.has(link) ? link : `\\${link}`))
      .replace(OPEN_BEFORE_COMMENT, "\\$&")
      .replace(/!\[(?!\[)/g, "!\\[")
      .replace(/!(?=\[\[[^\]\n]{0,300}\]\()/g, "! ")
      .trim();
    const tangle = markdownExcess(markdown);
    if (tangle) throw this.#tooMuch(where, tangle.cause);
    return markdown;
  }

  #enter(name: string | undefined, id: string): void {
    if (name) addTo(this.#named, linkSpelling(name), id);
  }

  /** Our id for the hex that they mean. */
  #hexOf(typed: string): string | undefined {
    const id = readId(typed);
    if (!id || (id.form === "letters" && !this.#survey.lettered)) return undefined;
    const at = this.#survey.hexMeant(id);
    return this.#frame.has(at) ? this.#frame.id(at) : undefined;
  }

  #picture(where: string, path: string, words = ""): string {
    this.#survey.note("Pictures were not copied, and are named where they stood", `${path} in ${where}`);
    return `(Picture: ${[words, path].filter(Boolean).join(", ")})`;
  }

  /** An id of theirs would lead a reader of the book to the wrong hex, or to none. */
  #mention(typed: string): string {
    const id = this.#frame.isRenumbered && this.#hexOf(typed);
    return id && !typed.endsWith(id) ? `${typed} (now [[${typed}]])` : typed;
  }

  #link(where: string, whole: string, typed: string, words?: string): string {
    // Obsidian may give a note's folder before its name, and one of its headings after.
    const note = nameOf(typed.replace(/(?<=.)#.*/, ""));
    const target = this.#named.has(linkSpelling(typed)) || this.#hexOf(typed) ? typed : note;
    const hex = this.#hexOf(target);
    if (hex) return linkTo(hex, words);
    const named = this.#named.get(linkSpelling(target));
    const ids = named ?? [...(this.#aliases.get(linkSpelling(target)) ?? [])];
    if (ids.length === 1) {
      // A name that begins with a figure could be taken for an id.
      const stands =
        named && whole.startsWith(`[[${target}`) && target === typed && !/^[\d.]|\\[|\]]/.test(whole.slice(2));
      return stands ? whole : linkTo(ids[0] as string, words ?? target);
    }
    if (!this.#courses.has(linkSpelling(target))) {
      const cause = ids.length > 0 ? "could mean several places" : "lead to nothing";
      this.#survey.note(`Links that ${cause} are now plain text`, `${whole} in ${where}`);
    }
    return words ?? typed;
  }
}
