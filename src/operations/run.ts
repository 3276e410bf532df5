import { host } from "../base/host/host.ts";
import { HexwrightError } from "../base/problems/problem.ts";

/** What every operation takes. */
export interface RunOptions {
  /** Stops the work, leaving every file as it was. */
  signal?: AbortSignal;
  /** Something that the user should know, as soon as it is known. */
  onNote?(message: string): void;
  /** Notes do not speak of the command's flags. */
  plainNotes?: boolean;
  onProgress?(step: string, done: number, total: number): void;
}

/** Lets a waiting Ctrl-C be heard, and stops if it has been. */
export async function stopIfInterrupted({ signal }: RunOptions): Promise<void> {
  await host().pause();
  if (signal?.aborted)
    throw new HexwrightError({ code: "interrupted", message: "interrupted. Nothing has been changed." });
}

/** Gives a note, and then what to type about it. */
export function noteWithFlags({ onNote, plainNotes }: RunOptions, note: string, advice: string): void {
  onNote?.(plainNotes ? note : `${note} ${advice}`);
}
