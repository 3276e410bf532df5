import { type Found, nameFinder } from "../../base/text/name-finder.ts";
import type { ListItem, MonsterFigures, SectionOf } from "../../book/types.ts";

/** What can hold no link, or is a name or a monster's own heading. */
const SKIPPED = String.raw`<svg[^]*?</svg>|<(a|h\d|caption|code|label)\b[^]*?</\1>|<p id="monster-[^]*?</b>`;
const SINGLED_OUT = /\d(<\/b>)? $|<strong>$/;
const CAPITAL_BEFORE = /\p{Lu}[\p{L}’]+ $/u;
const CAPITAL_AFTER = /^(’s?)? \p{Lu}/u;
const CONTEXT = 24;

/** Whether a monster's name is meant as one, and is not part of a name such as Wolf Hollow. */
function isMeant(name: string, isEveryday: boolean, before: string, after: string): boolean {
  if (/^\p{Lu}/u.test(name) && (CAPITAL_BEFORE.test(before) || CAPITAL_AFTER.test(after))) return false;
  // A plain word is a monster only where it is counted, bold or a whole table row.
  return !isEveryday || SINGLED_OUT.test(before);
}

/** Links the monsters that pages name to their figures, and makes the bestiary that has them all. */
export class MonsterLinks {
  readonly #figures: MonsterFigures;
  readonly #find: (html: string) => Found<string>[];
  readonly #named = new Set<string>();
  /** Once the bestiary is made, it can gain no more. */
  #isClosed = false;

  constructor(figures: MonsterFigures) {
    this.#figures = figures;
    this.#find = nameFinder(figures.anchors, SKIPPED);
  }

  linked(html: string): string {
    let [linked, done] = ["", 0];
    for (const { named: anchor, said, start, end } of this.#find(html)) {
      const isInTag = html.lastIndexOf("<", start) > html.lastIndexOf(">", start);
      if (isInTag || (this.#isClosed && !this.#named.has(anchor))) continue;
      const [before, after] = [html.slice(Math.max(0, start - CONTEXT), start), html.slice(end, end + 5)];
      if (!isMeant(said, this.#figures.everyday.has(anchor), before, after)) continue;
      this.#named.add(anchor);
      linked += `${html.slice(done, start)}<a href="#${anchor}">${said}</a>`;
      done = end;
    }
    return linked + html.slice(done);
  }

  /** The printed bestiary, and every other monster that has been linked. */
  bestiary(printed: ListItem[]): SectionOf<"list"> {
    const { bestiary } = this.#figures;
    for (const { anchor = "" } of printed) this.#named.add(anchor);
    this.#isClosed = true;
    return { ...bestiary, items: bestiary.items.filter(({ anchor = "" }) => this.#named.has(anchor)) };
  }
}
