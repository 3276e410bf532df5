import { HexwrightError } from "../../../base/problems/problem.ts";

/** `what` follows "it", as in "has no tags". */
export function unreadable(what: string): HexwrightError {
  return new HexwrightError({
    code: "print-failed",
    message: `The browser made a PDF that Hexwright cannot use: it ${what}.`,
    hint: "Update Hexwright, or set HEXWRIGHT_BROWSER to another Chrome, Chromium or Edge. --format html needs no browser.",
    plainHint: "Update Hexwright, or set HEXWRIGHT_BROWSER to another Chrome, Chromium or Edge.",
  });
}

/** Decodes some of the browser's bytes. A decoder can only fail because they are damaged. */
export function decoding<T>(what: string, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    throw error instanceof HexwrightError ? error : unreadable(`has ${what} that is damaged`);
  }
}

export function expectCount(things: string, found: number, expected: number): void {
  if (found !== expected) throw unreadable(`has ${found} ${things} where there should be ${expected}`);
}
