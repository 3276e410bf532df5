import { unzipSync, zipSync } from "fflate";
import { bytesOf } from "../../base/host/memory-host.ts";
import { HexwrightError } from "../../base/problems/problem.ts";

const MOST_UNPACKED = 300 * 1024 * 1024;
const MOST_FILES = 50_000;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)|\/$|^\//;

/** Some Windows programs write a ZIP file's paths with backslashes. */
export const slashed = (path: string): string => path.replaceAll("\\", "/");

/** A folder's own entry, or a file that a system left there. */
export const isHidden = (path: string): boolean => HIDDEN.test(slashed(path));

export const zipped = (files: Map<string, string | Uint8Array>): Uint8Array =>
  zipSync(Object.fromEntries([...files].map(([path, content]) => [path, bytesOf(content)])));

export function unzipped(name: string, bytes: Uint8Array): [string, Uint8Array][] {
  let [size, count] = [0, 0];
  const filter = (file: { name: string; originalSize: number }): boolean => {
    size += file.originalSize;
    if (size <= MOST_UNPACKED && ++count <= MOST_FILES) return !isHidden(file.name);
    throw new HexwrightError({
      code: "over-limit",
      message: `${name} passes the limit of 300 MB unpacked, or of 50,000 files.`,
    });
  };
  try {
    return Object.entries(unzipSync(bytes, { filter }));
  } catch (error) {
    if (error instanceof HexwrightError) throw error;
    throw new HexwrightError({
      code: "damaged-file",
      message: `${name} is damaged, and cannot be unpacked.`,
      hint: "Try an earlier copy.",
    });
  }
}
