/** A position in one of the user's files. Lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
  /** The text of that line, shown under the message. */
  source?: string;
}

/** Something that the user can mend. */
export interface Problem {
  message: string;
  hint?: string;
  place?: Place;
  /** A second place that bears on it, such as the first of two duplicates. */
  also?: { message: string; place: Place };
}

function formatAt(place: Place | undefined, message: string): string {
  if (!place) return message;
  const position = [place.file, place.line, place.column].filter((part) => part !== undefined).join(":");
  if (place.source === undefined) return `${position}: ${message}`;
  const column = (place.column ?? 1) - 1;
  const start = Math.max(0, column - 80);
  const excerpt = place.source.slice(start, start + 160).replace(/\p{Cc}/gu, " ");
  return `${position}: ${message}\n    ${excerpt.trimEnd()}\n    ${" ".repeat(column - start)}^`;
}

export function formatProblem({ message, hint, place, also }: Problem): string {
  const first = formatAt(place, hint ? `${message} ${hint}` : message);
  return also ? `${first}\n${formatAt(also.place, also.message)}` : first;
}

/** A fault in the input or the environment, never in Hexwright: it is shown without a stack trace. */
export class HexwrightError extends Error {
  override name = "HexwrightError";
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[]) {
    const list = [problems].flat();
    super(list.map(formatProblem).join("\n"));
    this.problems = list;
  }
}
