import { type Document, LineCounter, parseDocument, type YAMLError } from "yaml";
import { HexwrightError, type Place, type Problem } from "../problems/problem.ts";
import { refuseIfTooBulky, TOO_DEEP } from "./bulk.ts";
import { placeOfOffset } from "./place.ts";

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

/** Mends two things that cannot be seen: a bare carriage return, and a web page's no-break spaces around a key. */
function withPlainSpacing(text: string): string {
  const lines = text.replace(/\r(?!\n)/g, "\n");
  if (!lines.includes("\u00A0")) return lines;
  return lines.replace(/^[ \u00A0-]*([\w.-]{1,60}:[ \u00A0]+)?/gm, (start) => start.replaceAll("\u00A0", " "));
}

const isFence = ({ source }: Place): boolean => Boolean(source?.startsWith("```"));

function syntaxProblem({ code, message }: YAMLError, place: Place): Problem & { place: Place } {
  if (code === "RESOURCE_EXHAUSTION") return { message: TOO_DEEP, place };
  if (isFence(place)) return { message: "this line of backticks is not YAML.", hint: "Remove it.", place };
  return { message: `this is not valid YAML: ${message.replace(/;.*|\.$/, "")}.`, hint: HINTS[code], place };
}

/** A parsed YAML file that knows where everything in it stands. Every scalar in it is text. */
export class YamlSource {
  readonly file: string;
  readonly text: string;
  readonly document: Document.Parsed;
  readonly #lines = new LineCounter();

  constructor(file: string, text: string) {
    this.file = file;
    this.text = withPlainSpacing(text);
    refuseIfTooBulky(file, this.text);
    // yaml's own check for repeated keys is quadratic, and blind to a hex's several spellings.
    this.document = parseDocument(this.text, {
      schema: "failsafe",
      // Or else a tag such as !!omap or !!timestamp still gives something other than text, a list or a mapping.
      resolveKnownTags: false,
      uniqueKeys: false,
      prettyErrors: false,
      lineCounter: this.#lines,
    });
    const problems = this.document.errors
      .slice(0, MOST_SYNTAX_ERRORS)
      .map((error) => syntaxProblem(error, this.placeAt(error.pos[0])));
    const firstOfLine = problems.filter(({ place }, index) => place.line !== problems[index - 1]?.place.line);
    // A code fence spoils the sound lines after it too.
    const fences = firstOfLine.filter(({ place }) => isFence(place));
    if (firstOfLine.length > 0) throw new HexwrightError(fences.length > 0 ? fences : firstOfLine);
  }

  placeAt(offset: number): Place {
    return placeOfOffset(this.file, this.text, this.#lines, offset);
  }
}
