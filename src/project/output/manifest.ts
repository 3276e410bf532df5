import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import type { Campaign } from "../../campaign/types.ts";
import type { HexId } from "../../hex/id.ts";
import { HexwrightError } from "../../problems/problem.ts";
import { digestOf } from "../../text/digest.ts";

export const MANIFEST_NAME = ".hexwright.json";
const MANIFEST_FORMAT = 1;

/** Each hex's digest in one book, and its first page if the book was printed. */
export type HexRecords = Record<HexId, { digest: string; page?: number }>;

/** The first page of each part of a PDF other than its hexes, by the part's digest. */
export type PartRecords = Record<string, number>;

/** What Hexwright has written in an output folder. It lies outside `player/`, since it depends on secrets. */
export interface Manifest {
  format: number;
  /** The campaign file, from this folder. */
  campaign: string;
  /** A digest of its seed, by which it is known again after a move. */
  seed: string;
  /** Each file's SHA-256, by its path from this folder with `/` between the parts. */
  files: Record<string, string>;
  books: Record<string, HexRecords>;
  parts?: Record<string, PartRecords>;
  /** A digest of what the players knew when the files in `player/` were made. */
  lore?: string;
}

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

function parseManifest(path: string): Manifest {
  try {
    const { format, campaign, seed, files, books, parts, lore }: Manifest = JSON.parse(readFileSync(path, "utf8"));
    if (format === MANIFEST_FORMAT && typeof campaign === "string" && files && books) {
      return { format, campaign, seed, files, books, parts, lore };
    }
  } catch {
    // However it is damaged, the remedy is the same.
  }
  throw new HexwrightError({
    message: "this list of Hexwright's own files is damaged, or comes from a newer Hexwright.",
    hint: "Move the folder away, or choose another with --out.",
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
    message: `${folder} holds the book of another campaign, ${relative("", owner)}.`,
    hint: "Give this one a title of its own, or choose another folder with --out.",
  });
}

/** The folder's manifest, or an empty one. Throws if the folder is another campaign's. */
export function readManifest(folder: string, { file, seed }: Campaign): Manifest {
  const path = join(folder, MANIFEST_NAME);
  const owner = { campaign: relative(folder, file).replaceAll(sep, "/"), seed: digestOf(seed) };
  if (!existsSync(path)) return { format: MANIFEST_FORMAT, ...owner, files: {}, books: {} };
  const earlier = parseManifest(path);
  refuseIfAnothers(folder, earlier, owner.seed, file);
  return { ...earlier, ...owner };
}

function inOrder<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function formatManifest(manifest: Manifest): string {
  const { files, books, parts = {}, lore, ...owner } = manifest;
  const ordered = { ...owner, lore, files: inOrder(files), books: inOrder(books), parts: inOrder(parts) };
  return `${JSON.stringify(ordered, null, 1)}\n`;
}
