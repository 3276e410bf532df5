import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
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
  // The library writes once and never checks how much fitted, so on a nearly full disk it would keep half a file.
  const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, content);
  writing(path, () => writeFileAtomic.sync(path, "", { tmpfileCreated }));
}

function create(file: string): number {
  try {
    return openSync(file, "wx");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw writeFault(file, error);
    throw new HexwrightError({ message: `${file} is already there, and has been left as it is.` });
  }
}

/** Writes a file that is not there yet, whole or not at all, and any folder that it needs. */
export function writeNewFile(file: string, text: string): void {
  writing(dirname(file), () => mkdirSync(dirname(file), { recursive: true }));
  const descriptor = create(file);
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    rmSync(file);
    throw writeFault(file, error);
  } finally {
    closeSync(descriptor);
  }
}
