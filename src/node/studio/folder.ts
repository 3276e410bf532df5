// The campaigns in the studio's folder. Nothing outside it is read or written, even through a link.

import { hash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { collecting, HexwrightError } from "../../base/problems/problem.ts";
import { slug } from "../../base/text/words.ts";
import { readCampaign } from "../../input/campaign/load.ts";
import { isYamlFile, looksLikeCampaign, titleIn } from "../../input/campaign/recognise.ts";
import { decodeText, fileInside, readBytes, readText, writtenPath } from "../../input/files/read.ts";
import { asidePaths, lockPathOf } from "../../operations/lock-file.ts";
import type { ServedCalls, ServedCampaign, ServedListing } from "../../operations/served.ts";
import { exclusively } from "../exclusive.ts";
import { pathInside } from "../output/on-disk.ts";
import { replaceFile, writing } from "../writing.ts";

/** The kinds of file that a campaign is made of. */
const CAMPAIGN_FILE = /\.(ya?ml|lock(\.old-\d+)?\.json|md|markdown|txt|css|png|jpe?g|gif|webp|svg|woff2?|[ot]tf)$/i;
/** A step that is hidden, leads upwards, or means something else on Windows. */
const ODD_STEP = /^$|^\.|[\\:\0]/;

type Save = Parameters<ServedCalls["save"]>[0];

const versionOf = (files: [string, Uint8Array][]): string =>
  hash("sha256", files.map(([path, bytes]) => `${hash("sha256", bytes)} ${path}\n`).join(""));

export class StudioFolder {
  readonly root: string;
  /** The files that each campaign named when it was last read, which is slow. */
  readonly #named = new Map<string, { version: string; paths: string[] }>();

  constructor(folder: string) {
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    this.root = realpathSync(folder);
  }

  /** The full path of a file that the page names. */
  pathOf(name: string): string {
    const steps = String(name).split("/");
    if (!CAMPAIGN_FILE.test(name) || steps.some((step) => ODD_STEP.test(step)))
      throw new HexwrightError({ code: "unsafe-path", message: `the studio does not keep a file called ${name}.` });
    return pathInside(this.root, name);
  }

  /** Those in the folder, and in the folders just inside it. */
  list(): ServedListing[] {
    const entriesIn = (folder: string) =>
      readdirSync(join(this.root, folder), { withFileTypes: true }).filter(({ name }) => !ODD_STEP.test(name));
    const folders = ["", ...entriesIn("").flatMap((entry) => (entry.isDirectory() ? entry.name : []))];
    const ids = folders.flatMap((folder) => {
      try {
        return entriesIn(folder).flatMap((entry) =>
          entry.isFile() && isYamlFile(entry.name) ? posix.join(folder, entry.name) : [],
        );
      } catch {
        // Someone else's folder.
        return [];
      }
    });
    const listings = ids.flatMap((id) => {
      const bytes = collecting([], () => readBytes(this.pathOf(id)));
      if (!bytes || !looksLikeCampaign(bytes)) return [];
      const title = titleIn(collecting([], () => decodeText(bytes, id)) ?? "");
      return [{ id, title: title ?? id, savedAt: statSync(this.pathOf(id)).mtimeMs }];
    });
    return listings.sort((a, b) => b.savedAt - a.savedAt);
  }

  #filesAt(file: string, paths: string[]): [string, Uint8Array][] {
    const folder = dirname(file);
    const lock = lockPathOf(file);
    return [...new Set([file, lock, ...asidePaths(lock), ...paths])].flatMap((path): [string, Uint8Array][] => {
      const name = writtenPath(folder, path);
      const bytes = collecting([], () =>
        readBytes(fileInside(folder, name, { file }), undefined, { anySize: path === lock }),
      );
      return bytes && CAMPAIGN_FILE.test(name) ? [[name, bytes]] : [];
    });
  }

  /** The campaign, its locks and all that it names, by their paths from its own folder. */
  #read(id: string): { version: string; files: [string, Uint8Array][] } {
    const file = this.pathOf(id);
    const known = this.#named.get(id);
    const asKnown = known && this.#filesAt(file, known.paths);
    if (asKnown && versionOf(asKnown) === known.version) return { version: known.version, files: asKnown };
    const named = new Set<string>();
    const isRead = collecting([], () => readCampaign(readText(file), file, [], undefined, named));
    // A slip in the YAML hides the names, and the files are still the campaign's.
    const paths = [...new Set([...named, ...((!isRead && known?.paths) || [])])].sort();
    const files = this.#filesAt(file, paths);
    this.#named.set(id, { version: versionOf(files), paths });
    return { version: versionOf(files), files };
  }

  version(id: string): string {
    return this.#read(id).version;
  }

  load(id: string): ServedCampaign {
    readBytes(this.pathOf(id));
    const { version, files } = this.#read(id);
    return {
      version,
      file: basename(id),
      files: files.map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]),
    };
  }

  /** The folder itself, if it has no campaign and nothing in the way; or else a new one inside it. */
  #homeFor({ title, files }: Save): string {
    if (this.list().length === 0 && !files.some(([path]) => existsSync(this.pathOf(path)))) return "";
    const stem = slug(title).slice(0, 60) || "campaign";
    for (let count = 1; ; count++) {
      const name = count > 1 ? `${stem}-${count}` : stem;
      if (!lstatSync(join(this.root, name), { throwIfNoEntry: false })) return name;
    }
  }

  /** Writes nothing if any file is not as the page last had it. It never deletes. */
  async save(save: Save): Promise<ReturnType<ServedCalls["save"]>> {
    const { base, file } = save;
    const id = base?.id ?? `${this.#homeFor(save)}/${file}`.replace(/^\//, "");
    const campaign = this.pathOf(id);
    const home = id.slice(0, id.lastIndexOf("/") + 1);
    const files = save.files.map(([name, content]) => ({
      name,
      path: this.pathOf(home + name),
      bytes: Buffer.from(content, "base64"),
    }));
    writing(campaign, () => mkdirSync(dirname(campaign), { recursive: true }));
    return exclusively(lockPathOf(campaign), {}, async () => {
      const now = base && this.#read(id);
      if (now?.version !== base?.version) return "conflict";
      const own = new Set(now?.files.map(([name]) => name));
      const stranger = files.find(
        ({ name, path, bytes }) => !own.has(name) && existsSync(path) && !readFileSync(path).equals(bytes),
      );
      if (stranger)
        throw new HexwrightError({
          code: "would-overwrite",
          message: `another ${stranger.name} is in the folder, and has been left as it is.`,
          hint: "Rename or move it.",
        });
      // The campaign goes last, so that it never names a file that is not there yet.
      for (const { path, bytes } of files.toSorted(
        (a, b) => Number(a.path === campaign) - Number(b.path === campaign),
      )) {
        writing(path, () => mkdirSync(dirname(path), { recursive: true }));
        replaceFile(path, bytes);
      }
      return { id, version: this.version(id) };
    });
  }
}
