import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import stubbornFs from "stubborn-fs";
import { explainFault } from "../base/host/fault.ts";
import { HexwrightError, type Problem } from "../base/problems/problem.ts";

/** How long an antivirus or sync program is given to let go of a new file. */
const PATIENCE_MILLISECONDS = 3000;

export function rename(from: string, to: string): void {
  stubbornFs.retry.renameSync({ timeout: PATIENCE_MILLISECONDS })(from, to);
}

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
  return new HexwrightError({ code: "cannot-write", message: `cannot write ${path}: ${explainFault(error)}.` });
}

/** Renaming over a read-only file would succeed, against its owner's wish. */
export function refuseIfReadOnly(path: string): void {
  if (existsSync(path)) writing(path, () => accessSync(path, constants.W_OK));
}

/** A folder from someone else may hold links to anywhere on this computer. */
export function refuseIfLink(
  path: string,
  advice: Pick<Problem, "hint" | "plainHint"> = {
    hint: "Remove the link, or put a copy of what it leads to in its place.",
  },
): void {
  if (!writing(path, () => lstatSync(path, { throwIfNoEntry: false }))?.isSymbolicLink()) return;
  throw new HexwrightError({
    code: "unsafe-path",
    message: `${path} is a link, and Hexwright writes nothing through one.`,
    ...advice,
  });
}

function writeThenRename(file: string, content: string | Uint8Array): void {
  // Always the same name, so that the next write clears up after one that was killed.
  const temporary = `${file}.hexwright-partial`;
  const earlier = statSync(file, { throwIfNoEntry: false });
  rmSync(temporary, { force: true });
  try {
    writeFileSync(temporary, content, { flag: "wx", flush: true, mode: earlier?.mode });
    if (earlier) {
      stubbornFs.attempt.chownSync(temporary, earlier.uid, earlier.gid);
      stubbornFs.attempt.chmodSync(temporary, earlier.mode);
    }
    rename(temporary, file);
  } catch (error) {
    stubbornFs.attempt.unlinkSync(temporary);
    throw error;
  }
}

/**
 * Writes a file whole or not at all. The libraries for this never check how much was written, and so on a nearly full
 * disk keep half a file. Only a file that the user has named may be a link.
 */
export function replaceFile(path: string, content: string | Uint8Array, { isNamedByUser = false } = {}): void {
  if (!isNamedByUser) refuseIfLink(path);
  refuseIfReadOnly(path);
  writing(path, () => writeThenRename(isNamedByUser ? realpathSync(path) : path, content));
}

function create(file: string): number {
  try {
    return openSync(file, "wx");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw writeFault(file, error);
    throw new HexwrightError({
      code: "would-overwrite",
      message: `${file} is already there, and has been left as it is.`,
    });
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
