import { type Document, LineCounter, parseDocument } from "yaml";
import { HexwrightError, type Place } from "../problems/problem.ts";

export const PROSE_HINT = 'Put the words in "double quotes", or on the next line, indented, after a |.';

const HINTS: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. If this is text with a colon in it: ${PROSE_HINT}`,
  UNEXPECTED_TOKEN: `If this is text that starts with a mark such as [ or ": ${PROSE_HINT}`,
  BAD_SCALAR_START: PROSE_HINT,
  BAD_INDENT: "Line this up with the lines that it belongs with.",
  MULTIPLE_DOCS: "Remove the line of dashes.",
};

const MOST_SYNTAX_ERRORS = 20;

/** A parsed YAML file that knows where everything in it stands. Every scalar in it is text. */
export class YamlSource {
  readonly file: string;
  readonly text: string;
  readonly document: Document.Parsed;
  readonly #lines = new LineCounter();

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text;
    // yaml's own check for repeated keys is quadratic, and blind to a hex's several spellings.
    this.document = parseDocument(text, {
      schema: "failsafe",
      uniqueKeys: false,
      prettyErrors: false,
      lineCounter: this.#lines,
    });
    const problems = this.document.errors.slice(0, MOST_SYNTAX_ERRORS).map(({ code, message, pos }) => ({
      message: `this is not valid YAML: ${message.replace(/;.*|\.$/, "")}.`,
      hint: HINTS[code],
      place: this.placeAt(pos[0]),
    }));
    const firstOfLine = problems.filter(({ place }, index) => place.line !== problems[index - 1]?.place.line);
    if (firstOfLine.length > 0) throw new HexwrightError(firstOfLine);
  }

  placeAt(offset: number): Place {
    const { line, col } = this.#lines.linePos(offset);
    const starts = this.#lines.lineStarts;
    return { file: this.file, line, column: col, source: this.text.slice(starts[line - 1], starts[line]) };
  }
}
