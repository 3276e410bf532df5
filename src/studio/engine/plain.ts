import { LINK } from "../../base/text/links.ts";

/** Markdown without its marks, for a line that is not typeset. A link leaves its words, or else its id. */
export const withoutMarkdown = (markdown: string): string =>
  markdown.replace(LINK, (_, id, words = id) => words).replace(/\\(.)|\*/g, "$1");
