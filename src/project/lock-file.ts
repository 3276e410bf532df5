import { existsSync, readFileSync } from "node:fs";
import { format, parse } from "node:path";
import { explainFault } from "../files/fault.ts";
import { decodeText } from "../files/read.ts";
import { parseLock } from "../lock/format.ts";
import type { Lock } from "../lock/schema.ts";
import { HexwrightError } from "../problems/problem.ts";

export interface LockFile {
  path: string;
  /** What the file holds, if there is one. */
  saved?: { lock: Lock; text: string };
}

export function lockPathOf(campaignFile: string): string {
  const { dir, name } = parse(campaignFile);
  return format({ dir, name, ext: ".lock.json" });
}

function readUnlimited(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new HexwrightError({ message: `cannot read ${path}: ${explainFault(error)}.` });
  }
}

export function readLockFile(campaignFile: string): LockFile {
  const path = lockPathOf(campaignFile);
  if (!existsSync(path)) return { path };
  const text = decodeText(readUnlimited(path), path).replaceAll("\r\n", "\n");
  return { path, saved: { lock: parseLock(text, path), text } };
}
