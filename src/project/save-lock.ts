import { existsSync } from "node:fs";
import { formatLock } from "../lock/format.ts";
import type { Lock } from "../lock/schema.ts";
import type { LockFile } from "./lock-file.ts";
import type { RunOptions } from "./run.ts";
import { replaceFile } from "./writing.ts";

function setAside(path: string, text: string): string {
  for (let number = 1; ; number++) {
    const aside = path.replace(/json$/, `old-${number}.json`);
    if (existsSync(aside)) continue;
    replaceFile(aside, text);
    return aside;
  }
}

/** Writes the lock, whole or not at all, if it has changed. Another seed's is set aside first. */
export function saveLock({ path, saved }: LockFile, lock: Lock, { onNote }: RunOptions): void {
  const text = formatLock(lock);
  if (text === saved?.text) return;
  if (saved && saved.lock.seed !== lock.seed) {
    onNote?.(`The world of the seed "${saved.lock.seed}" is kept in ${setAside(path, saved.text)}.`);
  }
  replaceFile(path, text);
}
