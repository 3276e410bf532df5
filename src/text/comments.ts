const FENCED = /^[ \t>]*(?<fence>`{3,}(?=[^`\n]*$)|~{3,}(?!~))[\s\S]*?^[ \t>]*\k<fence>[`~]*/;
const ESCAPED = /\\[\\`<]/;
/** It may wrap, but not into another paragraph, list item or table row. */
const CODE_SPAN = /(?<!`)(?<ticks>`+)(?!`)(?:.|\n(?![ \t]*(?:$|<!--|[-+*#>|]|\d+[.)])))*?(?<!`)\k<ticks>(?!`)/;
const COMMENT = /(?:(?<indent>^[ \t]*)|)(?<comment><!(?=--)[\s\S]*?(?:(?<closed>-->)|(?![\s\S])))(?<end>[ \t]*\n)?/;
const CODE_OR_COMMENT = new RegExp([FENCED, ESCAPED, CODE_SPAN, COMMENT].map(({ source }) => source).join("|"), "gm");
/** Editors hide all that follows a comment which starts a line and is never closed. */
const OPEN_AT_LINE_START = /\n[ \t]*<!--[\s\S]*/;

/** Markdown without the HTML comments that an editor would hide. `standIn` gives what takes the place of each. */
export function withoutComments(markdown: string, standIn: (hidden: string) => string = () => ""): string {
  if (!markdown.includes("<!--")) return markdown;
  return markdown.replace(CODE_OR_COMMENT, (whole, ...rest) => {
    const { indent, comment, closed, end }: Record<string, string | undefined> = rest.at(-1);
    if (!comment) return whole;
    if (!closed && indent === undefined) return whole.replace(OPEN_AT_LINE_START, standIn);
    // A line left blank would cut a paragraph or a table in two.
    return indent !== undefined && end ? standIn(whole) : (indent ?? "") + standIn(comment) + (end ?? "");
  });
}
