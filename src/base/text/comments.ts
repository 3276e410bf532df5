// Notes that an author's editor hides, and that no book may therefore show.
import { Lexer, type Token, walkTokens } from "marked";
import { markdownExcess } from "./markdown-limits.ts";

/** The source of a pattern for what opens HTML's, Obsidian's and CriticMarkup's comments. */
export const COMMENT_OPENER = String.raw`<!--|%%|\{>>`;
/** What opens a hidden note: a comment, or a link definition that leads nowhere. */
const OPENER = new RegExp(
  String.raw`${COMMENT_OPENER}|\[(?<=^[ \t>]*(?:[-+*] +)?\[)[^[\]\n]{1,80}\]:[ \t]*(?:#(?![\w-])|<>)`,
  "gm",
);
const CLOSERS: Record<string, string> = { "<!--": "-->", "%%": "%%", "{>>": "<<}" };
/** The words of a definition may wrap, within their brackets or quotes. */
const DEFINITION =
  /.*?\]:[ \t]*(?:#|<>)[ \t]*(?:\n[ \t]*(?=[("]))?(?:\((?:[^()\n]|\n(?!\n))*\)|"(?:[^"\n]|\n(?!\n))*"|'(?:[^'\n]|\n(?!\n))*')?.*/y;
/** Characters for private use, which the lexer takes for letters. */
const MARKER = /\uE000(\d+)\uE001/g;

/** The offsets of the openers that are in code or escaped, and so are meant to be seen. */
function shownOpeners(markdown: string): Set<number> {
  const shown = new Set<number>();
  // The lexer is slow on a tangle, which is refused anyway unless a comment holds it.
  if (!/[`\\]|~~~/.test(markdown) || markdownExcess(markdown)) return shown;
  const marked = markdown.replace(OPENER, (opener, at) => `${opener}\uE000${at}\uE001`);
  walkTokens(Lexer.lex(marked), (token: Token) => {
    // Four spaces before a note are far likelier to be layout than code.
    const isCode = token.type === "codespan" || (token.type === "code" && token.codeBlockStyle !== "indented");
    if (isCode) for (const [, at] of token.raw.matchAll(MARKER)) shown.add(Number(at));
  });
  return shown;
}

const isEscaped = (markdown: string, at: number): boolean =>
  /(?<!\\)(?:\\\\)*\\$/.test(markdown.slice(Math.max(0, at - 20), at));

/** Markdown without its hidden notes. `standIn` gives what takes the place of each. */
export function withoutComments(markdown: string, standIn: (hidden: string) => string = () => ""): string {
  const openers = [...markdown.matchAll(OPENER)];
  if (openers.length === 0) return markdown;
  const shown = shownOpeners(markdown);
  const neverClosed = new Set<string>();
  const endOf = (opener: string, at: number): number | undefined => {
    const closer = CLOSERS[opener];
    DEFINITION.lastIndex = at;
    if (!closer) return at + (DEFINITION.exec(markdown) as RegExpExecArray)[0].length;
    const closing = neverClosed.has(opener) ? -1 : markdown.indexOf(closer, at + 2);
    if (closing < 0) neverClosed.add(opener);
    return closing < 0 ? undefined : closing + closer.length;
  };
  let [kept, done] = ["", 0];
  for (const { 0: opener, index } of openers) {
    if (index < done || shown.has(index) || isEscaped(markdown, index)) continue;
    let start = index;
    while (start > done && " \t".includes(markdown.charAt(start - 1))) start--;
    const opensLine = start === 0 || markdown[start - 1] === "\n";
    // Editors hide all that follows a comment which starts a line and is never closed.
    const end = endOf(opener, index) ?? (opensLine ? markdown.length : undefined);
    if (end === undefined) continue;
    // A line left blank would cut a paragraph or a table in two.
    const rest = opensLine ? /^[ \t]*\n/.exec(markdown.slice(end, end + 80))?.[0] : undefined;
    const [from, to] = rest ? [start, end + rest.length] : [index, end];
    kept += markdown.slice(done, from) + standIn(markdown.slice(from, to));
    done = to;
  }
  return kept + markdown.slice(done);
}

export function withoutCssComments(css: string, standIn: (hidden: string) => string): string {
  const stringOrComment =
    /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'|url\(data:[^)]*\)|(\/\*[\s\S]*?(?:\*\/|$))/g;
  return css.replace(stringOrComment, (whole, comment) => (comment ? standIn(whole) : whole));
}

export function withoutSvgNotes(svg: string): string {
  return svg.replace(/<!--[\s\S]*?(?:-->|$)|<(metadata|desc)\b[^<>]*(?<!\/)>[\s\S]*?(?:<\/\1>|$)/g, "");
}
