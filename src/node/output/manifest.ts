import { existsSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { digestOf } from "../../base/digest.ts";
import { HexwrightError } from "../../base/problems/problem.ts";
import type { Campaign } from "../../input/campaign/types.ts";
import { readBytes } from "../../input/files/read.ts";
import type { EarlierBuilds } from "../../operations/outputs.ts";
import { hashOnDisk, pathInside, staysInside } from "./on-disk.ts";

export const MANIFEST_NAME = ".hexwright.json";
const MANIFEST_FORMAT = 1;

/** What Hexwright has written in an output folder. It lies outside `player/`, since it depends on secrets. */
export interface Manifest extends EarlierBuilds {
  format: number;
  /** The campaign file, from this folder. */
  campaign: string;
  /** A digest of its seed, by which it is known again after a move. */
  seed: string;
  /** The same for the files that a build is putting in place. If it is killed, they are still known as ours. */
  arriving?: Record<string, string>;
  /** The flags with which a file was made, if there were any that its name does not show. */
  flags?: Record<string, string>;
}

function parseManifest(path: string): Manifest {
  const bytes = readBytes(path, undefined, { anySize: true });
  try {
    const { format, campaign, seed, files, arriving, flags, books, parts, lore }: Manifest = JSON.parse(
      new TextDecoder().decode(bytes),
    );
    const isSound = format === MANIFEST_FORMAT && typeof campaign === "string" && files && books;
    if (isSound && Object.keys({ ...files, ...arriving }).every(staysInside)) {
      return { format, campaign, seed, files, arriving, flags, books, parts, lore };
    }
  } catch {
    // However it is damaged, the remedy is the same.
  }
  throw new HexwrightError({
    code: "damaged-file",
    message: "this list of Hexwright's own files is damaged, or comes from a newer Hexwright.",
    hint: "Move the folder away, or choose another with --out.",
    plainHint: "Move the folder away.",
    place: { file: path },
  });
}

/** Its path would not tell, on a disk that ignores case. */
function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
}

function refuseIfAnothers(folder: string, earlier: Manifest, seed: string, file: string): void {
  const owner = resolve(folder, earlier.campaign);
  if (existsSync(owner) ? isSameFile(owner, file) : earlier.seed === seed) return;
  throw new HexwrightError({
    code: "would-overwrite",
    message: `${folder} holds the book of another campaign, ${relative("", owner)}.`,
    hint: "Give this one a title of its own, or choose another folder with --out.",
    plainHint: "Give this one a title of its own.",
  });
}

/** Takes in the files that a killed build had already put in place. */
function settled(folder: string, { arriving = {}, ...manifest }: Manifest): Manifest {
  const arrived = Object.entries(arriving).filter(([path, hash]) => hashOnDisk(folder, path) === hash);
  return { ...manifest, files: { ...manifest.files, ...Object.fromEntries(arrived) } };
}

/** The folder's manifest, or an empty one. Throws if the folder is another campaign's. */
export function readManifest(folder: string, { file, seed }: Campaign): Manifest {
  const path = pathInside(folder, MANIFEST_NAME);
  const owner = { campaign: relative(folder, file).replaceAll(sep, "/"), seed: digestOf(seed) };
  if (!existsSync(path)) return { format: MANIFEST_FORMAT, ...owner, files: {}, books: {} };
  const earlier = parseManifest(path);
  refuseIfAnothers(folder, earlier, owner.seed, file);
  return settled(folder, { ...earlier, ...owner });
}

function inOrder<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function formatManifest(manifest: Manifest): string {
  const { files, arriving, flags = {}, books, parts = {}, lore, ...owner } = manifest;
  const records = { files: inOrder(files), flags: inOrder(flags), books: inOrder(books), parts: inOrder(parts) };
  const ordered = { ...owner, lore, ...records, arriving };
  return `${JSON.stringify(ordered, null, 1)}\n`;
}
