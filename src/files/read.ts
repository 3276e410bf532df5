import { readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { HexwrightError, type Place } from "../problems/problem.ts";
import { explainFault } from "./fault.ts";

export const MOST_FILE_BYTES = 20 * 1024 * 1024;

/** `place` is where the file is named, if another file names it. */
export function readBytes(file: string, place?: Place, { anySize = false } = {}): Uint8Array {
  const refuse = (cause: string): HexwrightError =>
    new HexwrightError({ message: `cannot read ${file}: ${cause}.`, place });
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw refuse("it is not a file");
    if (!anySize && stats.size > MOST_FILE_BYTES) throw refuse("it is larger than the limit of 20 MB");
    return readFileSync(file);
  } catch (error) {
    throw error instanceof HexwrightError ? error : refuse(explainFault(error));
  }
}

/** UTF-8, or UTF-16 with a byte-order mark. Anything else is refused, since it could be read in several ways. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const text = legacyHookDecode(bytes, "utf-8");
  const garbled = text.search(/[\uFFFD\0]/);
  if (garbled < 0) return text;
  const lines = text.slice(0, garbled).split("\n");
  throw new HexwrightError({
    message: "this is not UTF-8 text, so its accented letters cannot be read safely.",
    hint: 'Save the file again as UTF-8 (in a spreadsheet, "CSV UTF-8").',
    place: { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 },
  });
}

export function readText(file: string, place?: Place): string {
  return decodeText(readBytes(file, place), file);
}

/** A path as a campaign gives it, with the slashes of any system. */
export function resolveWritten(folder: string, written: string): string {
  return resolve(folder, written.replaceAll("\\", "/"));
}

/** The path of a file that a campaign names. It must lie in the campaign's folder, even through symbolic links. */
export function fileInside(folder: string, written: string, place: Place): string {
  const leaves = (from: string, to: string): boolean => {
    const path = relative(from, to);
    return path.split(sep)[0] === ".." || isAbsolute(path);
  };
  const file = resolveWritten(folder, written);
  try {
    if (!leaves(folder, file) && !leaves(realpathSync(folder), realpathSync(file))) return relative("", file);
  } catch (error) {
    throw new HexwrightError({ message: `cannot read ${written}: ${explainFault(error)}.`, place });
  }
  throw new HexwrightError({
    message: `${written} is outside the campaign's folder.`,
    hint: "Copy it into that folder.",
    place,
  });
}
