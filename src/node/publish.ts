import { join } from "node:path";
import envPaths from "env-paths";
import { HexwrightError } from "../base/problems/problem.ts";
import { readSeed } from "../operations/choices.ts";
import { lockPathOf } from "../operations/lock-file.ts";
import type { Outputs } from "../operations/outputs.ts";
import { openProject, type UncheckedCampaign } from "../operations/project.ts";
import type { Publication, Published, PublishOptions } from "../operations/publish.ts";
import { stopIfInterrupted } from "../operations/run.ts";
import { saveLock } from "../operations/save-lock.ts";
import type { Printer } from "../render/print/job.ts";
import { exclusively } from "./exclusive.ts";
import { commitOutput } from "./output/commit.ts";
import { flagsOf } from "./output/flags.ts";
import { defaultFolder, refuseIfElsewhere } from "./output/folder.ts";
import { readManifest } from "./output/manifest.ts";
import { planNotes } from "./output/notes.ts";
import { planOutput } from "./output/plan.ts";
import { NoBrowserError } from "./pdf/browser/no-browser.ts";
import { refuseIfLink } from "./writing.ts";

async function startPrinter({ browser, cacheFolder, signal, onNote, onProgress }: PublishOptions): Promise<Printer> {
  const { openPrinter } = await import("./pdf/printer.ts");
  return openPrinter({
    browser,
    signal,
    onNote,
    cacheFolder: cacheFolder ?? (process.env.HEXWRIGHT_CACHE || envPaths("hexwright", { suffix: "" }).cache),
    onProgress: (done, total) => onProgress?.("Printing", done, total),
  });
}

async function publishIn<Report>(
  folder: string,
  draft: UncheckedCampaign,
  publication: Publication<Report>,
  printer: Printer | undefined,
  options: PublishOptions,
): Promise<Published & Report> {
  const { world, lockFile } = openProject(draft, options);
  const manifest = readManifest(folder, draft.campaign);
  const write = async (outputs: Outputs): Promise<string[]> => {
    await stopIfInterrupted(options);
    const plan = planOutput(folder, manifest, outputs, flagsOf(options));
    commitOutput(folder, plan, () => lockFile && saveLock(lockFile, world.toLock(), options));
    for (const note of planNotes(folder, plan, outputs, options)) options.onNote?.(note);
    return [...outputs.files.keys()].filter((path) => !plan.skipped.includes(path)).map((path) => join(folder, path));
  };
  const made = await publication.make(world, printer, manifest).catch(async (error) => {
    await stopIfInterrupted(options);
    if (!(error instanceof NoBrowserError)) throw error;
    const html = (await write(await publication.make(world, undefined, manifest))).find((file) => /\.html$/.test(file));
    throw new HexwrightError([
      ...error.problems,
      { code: "no-browser", message: `There is no PDF, but ${html} has been written.` },
    ]);
  });
  return { folder, files: await write(made), ...made.report };
}

/** Makes a publication and writes it with the lock that it shows, or else changes nothing. */
export async function publishOnDisk<Report>(
  draft: UncheckedCampaign,
  publication: Publication<Report>,
  options: PublishOptions,
): Promise<Published & Report> {
  const { title, file } = draft.campaign;
  const folder = options.out ?? defaultFolder(title, options.seed === undefined ? undefined : readSeed(options.seed));
  if (options.out === undefined) refuseIfElsewhere(folder);
  if (options.seed === undefined) refuseIfLink(lockPathOf(file));
  // The browser starts while the world is being rolled.
  const printer = publication.needsBrowser && draft.problems.length === 0 ? await startPrinter(options) : undefined;
  try {
    return await exclusively(lockPathOf(file), options, () =>
      exclusively(folder, options, () => publishIn(folder, draft, publication, printer, options)),
    );
  } finally {
    await printer?.close();
  }
}
