import type { HexId } from "../base/hex/id.ts";

export const PLAYERS_FOLDER = "player/";
export const isPlayers = (path: string): boolean => path.startsWith(PLAYERS_FOLDER);

/** Each hex's digest in one book, and its first page if the book was printed. */
export type HexRecords = Record<HexId, { digest: string; page?: number }>;

/** The first page of each part of a PDF other than its hexes, by the part's digest. */
export type PartRecords = Record<string, number>;

/** What is remembered of the builds in one folder. */
export interface EarlierBuilds {
  /** Each file's SHA-256, by its path from this folder with `/` between the parts. */
  files: Record<string, string>;
  books: Record<string, HexRecords>;
  parts?: Record<string, PartRecords>;
  /** A digest of what the players knew when the files in `player/` were made. */
  lore?: string;
}

/** Contents, by path from the output folder with `/` between the parts. */
export type Files = Map<string, string | Uint8Array>;

/** A function gives the content each time that it is needed, so that thousands of maps are never in memory at once. */
export type FileContent = string | Uint8Array | (() => string | Uint8Array);

export const contentOf = (content: FileContent): string | Uint8Array =>
  typeof content === "function" ? content() : content;

export const filesOf = ({ files }: Outputs): Files =>
  new Map(Array.from(files, ([path, content]) => [path, contentOf(content)]));

export interface Outputs extends Pick<EarlierBuilds, "parts" | "lore"> {
  files: Map<string, FileContent>;
  /** Whether an earlier file of ours has no place once these are written. */
  supersedes?(path: string): boolean;
  /** Whether the rest may be written without this file, if someone else's is in its place. */
  isOptional?(path: string): boolean;
  books?: EarlierBuilds["books"];
}
