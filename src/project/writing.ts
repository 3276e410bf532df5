import { accessSync, constants, existsSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { explainFault } from "../files/fault.ts";
import { HexwrightError } from "../problems/problem.ts";

/** Runs a step that writes a file or folder, and puts any fault of the disk in a referee's words. */
export function writing<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw writeFault(path, error);
  }
}

export function writeFault(path: string, error: unknown): unknown {
  if (!(error as NodeJS.ErrnoException).syscall) return error;
  return new HexwrightError({ message: `cannot write ${path}: ${explainFault(error)}.` });
}

/** Renaming over a read-only file would succeed, against its owner's wish. */
export function refuseIfReadOnly(path: string): void {
  if (existsSync(path)) writing(path, () => accessSync(path, constants.W_OK));
}

/** Writes a file whole or not at all. */
export function replaceFile(path: string, content: string | Buffer): void {
  refuseIfReadOnly(path);
  writing(path, () => writeFileAtomic.sync(path, content));
}
