import { copyFileSync, existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { contentOf } from "../../operations/outputs.ts";
import { refuseIfReadOnly, rename, writing } from "../writing.ts";
import { MANIFEST_NAME } from "./manifest.ts";
import type { OutputPlan } from "./plan.ts";

const STAGING_NAME = ".hexwright-staging";

/** Changes to a folder that can all be taken back. */
class Changes {
  readonly #undo: (() => void)[] = [];

  makeFolder(folder: string): void {
    if (existsSync(folder)) return;
    this.makeFolder(dirname(resolve(folder)));
    mkdirSync(folder, { recursive: true });
    this.#undo.push(() => rmdirSync(folder));
  }

  move(from: string, to: string): void {
    rename(from, to);
    this.#undo.push(() => rename(to, from));
  }

  onUndo(step: () => void): void {
    this.#undo.push(step);
  }

  /** Stops at a step that fails, so that no earlier file is deleted with the staging folder. */
  undo(): void {
    try {
      for (const step of this.#undo.toReversed()) step();
    } catch {
      // The fault that caused the undoing is the one to report.
    }
  }
}

function stage(folder: string, staging: string, { write, manifest }: OutputPlan): void {
  for (const [index, [path, content]] of [...write].entries()) {
    writing(join(folder, path), () => writeFileSync(join(staging, `new-${index}`), contentOf(content)));
  }
  if (!manifest) return;
  const target = join(folder, MANIFEST_NAME);
  writing(target, () => {
    if (existsSync(target)) copyFileSync(target, join(staging, "before"));
    writeFileSync(join(staging, "during"), manifest.during);
    writeFileSync(join(staging, "after"), manifest.after);
  });
}

function swapFiles(folder: string, staging: string, { write, remove }: OutputPlan, changes: Changes): void {
  // Removals come first: where case is ignored, an old name may be the same file as a new one.
  for (const [index, path] of remove.entries()) {
    writing(join(folder, path), () => changes.move(join(folder, path), join(staging, `removed-${index}`)));
  }
  for (const [index, path] of [...write.keys()].entries()) {
    const target = join(folder, path);
    writing(target, () => {
      if (existsSync(target)) changes.move(target, join(staging, `old-${index}`));
      changes.makeFolder(dirname(target));
      changes.move(join(staging, `new-${index}`), target);
    });
  }
}

/** At every moment the manifest is there and owns all our files, so the program may be killed between any two steps. */
function swap(folder: string, staging: string, plan: OutputPlan, changes: Changes): void {
  const target = join(folder, MANIFEST_NAME);
  const putManifest = (name: string): void => writing(target, () => rename(join(staging, name), target));
  if (plan.manifest) {
    putManifest("during");
    changes.onUndo(() => (existsSync(join(staging, "before")) ? putManifest("before") : rmSync(target)));
  }
  swapFiles(folder, staging, plan, changes);
  if (plan.manifest) putManifest("after");
}

function removeEmptied(folder: string, removed: string[]): void {
  const parents = new Set(removed.map((path) => dirname(path)));
  for (const parent of parents) parents.add(dirname(parent));
  parents.delete(".");
  for (const parent of [...parents].sort().reverse()) {
    if (readdirSync(join(folder, parent)).length === 0) rmdirSync(join(folder, parent));
  }
}

/**
 * Carries out all of a plan or none. `whenStaged` runs once every file is on the disk, before any is in place.
 * Nothing here is awaited, so Ctrl-C cannot come between two renames.
 */
export function commitOutput(folder: string, plan: OutputPlan, whenStaged: () => void): void {
  for (const path of plan.write.keys()) refuseIfReadOnly(join(folder, path));
  if (plan.manifest) refuseIfReadOnly(join(folder, MANIFEST_NAME));
  const staging = join(folder, STAGING_NAME);
  const clearStaging = (): void => rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  const changes = new Changes();
  try {
    writing(folder, () => {
      changes.makeFolder(folder);
      clearStaging();
      mkdirSync(staging);
    });
    changes.onUndo(clearStaging);
    stage(folder, staging, plan);
    whenStaged();
    swap(folder, staging, plan, changes);
  } catch (error) {
    changes.undo();
    throw error;
  }
  try {
    clearStaging();
    removeEmptied(folder, plan.remove);
  } catch {
    // On Windows a viewer may still hold an old file. The book is in place, and the next build tidies up.
  }
}
