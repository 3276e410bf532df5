import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { digestOf } from "../text/digest.ts";
import { heedInterruption, type RunOptions } from "./run.ts";
import { writeFault } from "./writing.ts";

/** How long the claim of a program that was killed outright holds others up. */
const STALE_MILLISECONDS = 15_000;
const POLL_MILLISECONDS = 100;

/** Claims live in the temporary folder, so that a campaign's own may be read-only, or synced, and stay clean. */
async function claim(path: string, options: RunOptions): Promise<() => Promise<void>> {
  const token = join(tmpdir(), `hexwright-${digestOf(resolve(path))}`);
  for (let tries = 0; ; tries++) {
    try {
      // A claim lapses when the computer sleeps, which is no reason to give up the work.
      return await lock(token, { realpath: false, stale: STALE_MILLISECONDS, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw writeFault(tmpdir(), error);
    }
    if (tries === 0) options.onNote?.(`Waiting for another Hexwright to finish with ${path}.`);
    await setTimeout(POLL_MILLISECONDS);
    await heedInterruption(options);
  }
}

/** Runs a task when no other Hexwright is at work on this file or folder. */
export async function exclusively<T>(path: string, options: RunOptions, task: () => Promise<T>): Promise<T> {
  const release = await claim(path, options);
  try {
    return await task();
  } finally {
    await release().catch(() => {});
  }
}
