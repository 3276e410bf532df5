import type { ProblemCode } from "./codes.ts";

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
  /** What kind of problem it is. Unlike the message, this stays the same from one release to the next. */
  code: ProblemCode;
  message: string;
  hint?: string;
  /** For the studio, in place of a hint that speaks of the command's flags. */
  plainHint?: string;
  place?: Place;
  /** A second place that bears on it, such as the first of two duplicates. */
  also?: { message: string; place: Place };
  /** It comes of holding the campaign against its lock, and so means nothing if the campaign was misread. */
  isAgainstLock?: boolean;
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

/**
 * Runs one step of a check, adding its problems to the rest so that all are reported at once. Those with no place of
 * their own are put at `place`.
 */
export function collecting<T>(problems: Problem[], step: () => T, place?: () => Place): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof HexwrightError)) throw error;
    for (const problem of error.problems)
      problems.push(place && !problem.place ? { ...problem, place: place() } : problem);
    return undefined;
  }
}

/** Throws the problems, if there are any, in the order of their files' lines. */
export function raise(problems: Problem[]): void {
  if (problems.length === 0) return;
  const files = [...new Set(problems.map(({ place }) => place?.file))];
  const order = ({ place: a }: Problem, { place: b }: Problem): number =>
    files.indexOf(a?.file) - files.indexOf(b?.file) ||
    (a?.line ?? 0) - (b?.line ?? 0) ||
    (a?.column ?? 0) - (b?.column ?? 0);
  const distinct = new Map(problems.toSorted(order).map((problem) => [formatProblem(problem), problem]));
  throw new HexwrightError([...distinct.values()]);
}
