import { type Host, host } from "../base/host/host.ts";
import type { Printer } from "../render/print/job.ts";
import type { World } from "../world/types.ts";
import { lockPathOf } from "./lock-file.ts";
import { type EarlierBuilds, type Files, filesOf, type Outputs } from "./outputs.ts";
import { openProject, type UncheckedCampaign, type WorldOptions } from "./project.ts";
import { type RunOptions, stopIfInterrupted } from "./run.ts";
import { saveLock } from "./save-lock.ts";

export interface OutputOptions extends RunOptions {
  /** The output folder. Defaults to `output/<title>` in the current folder. */
  out?: string;
  /** The browser's program file. Defaults to HEXWRIGHT_BROWSER, then to whichever is installed. */
  browser?: string;
  /** Where printed pages are kept between builds. Defaults to HEXWRIGHT_CACHE, then to the user's cache folder. */
  cacheFolder?: string;
}

export interface Published {
  folder: string;
  /** The path of every file made, the folder's included. */
  files: string[];
  /** The files themselves, where there is no disk to write them to. */
  contents?: Files;
}

/** A book or a packet, to be made of a world. */
export interface Publication<Report> {
  needsBrowser: boolean;
  /** If it needs a browser and gets no printer, it makes the HTML and whatever else it can. */
  make(world: World, printer: Printer | undefined, builds: EarlierBuilds): Promise<Outputs & { report: Report }>;
}

export type PublishOptions = OutputOptions & WorldOptions;

type Publish = <Report>(
  draft: UncheckedCampaign,
  publication: Publication<Report>,
  options: PublishOptions,
) => Promise<Published & Report>;

/** A host with output folders and a printer of its own. */
export interface PublishingHost extends Host {
  publish: Publish;
}

const handBack: Publish = (draft, { needsBrowser, make }, options) =>
  host().exclusively(lockPathOf(draft.campaign.file), options, async () => {
    const { world, lockFile } = openProject(draft, options);
    const made = await make(world, undefined, { files: {}, books: {} });
    await stopIfInterrupted(options);
    if (lockFile) saveLock(lockFile, world.toLock(), options);
    if (needsBrowser) options.onNote?.("PDF and PNG files cannot be made here, so there is HTML instead.");
    return { folder: "", files: [...made.files.keys()], contents: filesOf(made), ...made.report };
  });

/** Makes a publication and keeps the lock that it shows. Unless the host writes the files, they are handed back. */
export const publish: Publish = (draft, publication, options) =>
  ((host() as Partial<PublishingHost>).publish ?? handBack)(draft, publication, options);
