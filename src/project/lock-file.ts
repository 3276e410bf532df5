import { existsSync } from "node:fs";
import { format, parse } from "node:path";
import { decodeText, readBytes } from "../files/read.ts";
import { parseLock } from "../lock/format.ts";
import type { Lock } from "../lock/schema.ts";

export interface LockFile {
  path: string;
  /** What the file holds, if there is one. */
  saved?: { lock: Lock; text: string };
}

export function lockPathOf(campaignFile: string): string {
  const { dir, name } = parse(campaignFile);
  return format({ dir, name, ext: ".lock.json" });
}

export function readLockFile(campaignFile: string): LockFile {
  const path = lockPathOf(campaignFile);
  if (!existsSync(path)) return { path };
  const text = decodeText(readBytes(path, undefined, { anySize: true }), path).replaceAll("\r\n", "\n");
  return { path, saved: { lock: parseLock(text, path), text } };
}
