// Campaigns from nothing, from a saved file, and from other tools.

import { unzipSync, zipSync } from "fflate";
import type { HexId } from "../../base/hex/id.ts";
import { type Assets, useHost } from "../../base/host/host.ts";
import { bytesOf, memoryHost } from "../../base/host/memory-host.ts";
import { HexwrightError } from "../../base/problems/problem.ts";
import { homeOf } from "../../input/campaign/home.ts";
import { looksLikeCampaign } from "../../input/campaign/recognise.ts";
import { entryLines } from "../../input/yaml/spell.ts";
import { importMap } from "../../operations/import.ts";
import type { World } from "../../world/types.ts";
import type { FileBytes, Folder } from "./types.ts";

interface Given {
  folder: Folder;
  /** For an import: what it guessed or left out. */
  notes?: string[];
}

const CAMPAIGN = "campaign.yaml";
const MOST_UNPACKED = 300 * 1024 * 1024;
const MOST_FILES = 50_000;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)|\/$|^\//;
/** Beside a campaign. */
const BUILT = "output/";
const YAML = /\.ya?ml$/i;

/** Some Windows programs write a ZIP file's paths with backslashes. */
const slashed = (path: string): string => path.replaceAll("\\", "/");

export function newFolder(fields: object): Folder {
  return { file: CAMPAIGN, files: new Map([[CAMPAIGN, bytesOf(`${entryLines(fields, "").join("\n")}\n`)]]) };
}

/** The settlement nearest to where danger is least, since a party sets out from a town. */
export function homeTown({ campaign: { roll, map }, geography }: World): HexId | undefined {
  const home = homeOf(roll);
  if (!home) return undefined;
  return Object.keys(geography.settlements).sort((a, b) => map.grid.distance(a, home) - map.grid.distance(b, home))[0];
}

export const zipped = (files: Map<string, string | Uint8Array>): Uint8Array =>
  zipSync(Object.fromEntries([...files].map(([path, content]) => [path, bytesOf(content)])));

function unzipped(name: string, bytes: Uint8Array): [string, Uint8Array][] {
  let [size, count] = [0, 0];
  const filter = (file: { name: string; originalSize: number }): boolean => {
    size += file.originalSize;
    if (size <= MOST_UNPACKED && ++count <= MOST_FILES) return !HIDDEN.test(slashed(file.name));
    throw new HexwrightError({
      code: "over-limit",
      message: `${name} passes the limit of 300 MB unpacked, or of 50,000 files.`,
    });
  };
  try {
    return Object.entries(unzipSync(bytes, { filter }));
  } catch (error) {
    if (error instanceof HexwrightError) throw error;
    throw new HexwrightError({
      code: "damaged-file",
      message: `${name} is damaged, and cannot be unpacked.`,
      hint: "Try an earlier copy.",
    });
  }
}

/** The files beside a campaign and below it. */
function folderOf(path: string, files: FileBytes): Folder {
  const prefix = path.slice(0, path.lastIndexOf("/") + 1);
  const inside = [...files].filter(([other]) => other.startsWith(prefix) && !other.startsWith(prefix + BUILT));
  return {
    file: path.slice(prefix.length),
    files: new Map(inside.map(([other, bytes]) => [other.slice(prefix.length), bytes])),
  };
}

async function imported(given: FileBytes, assets: Assets): Promise<Given> {
  const files = new Map<string, string | Uint8Array>([...given].map(([path, bytes]) => [`given/${path}`, bytes]));
  const tops = [...new Set([...given.keys()].map((path) => `given/${path.split("/")[0]}`))];
  const [map = "given", key] = tops.length > 2 ? [] : tops;
  useHost(memoryHost(files, assets));
  const { notes } = await importMap(map, { key, out: CAMPAIGN });
  const made = [...files].filter(([path]) => !path.startsWith("given/"));
  return {
    notes: notes.map(({ message, items }) => [message, ...items.slice(0, 3)].join(": ")),
    folder: { file: CAMPAIGN, files: new Map(made.map(([path, content]) => [path, bytesOf(content)])) },
  };
}

/** A saved campaign, packed or loose; or else a map and key to import. It leaves the engine with another host. */
export async function readGiven(given: FileBytes, assets: Assets): Promise<Given> {
  const unpacked = [...given].flatMap(([name, bytes]) =>
    /\.zip$/i.test(name) ? unzipped(name, bytes) : [[name, bytes] as const],
  );
  const files: FileBytes = new Map(
    unpacked.map(([path, bytes]) => [slashed(path), bytes] as const).filter(([path]) => !HIDDEN.test(path)),
  );
  if (files.size === 0)
    throw new HexwrightError({ code: "cannot-read", message: "there is no campaign, map or key in what you chose." });
  const yamls = [...files.keys()]
    .filter((path) => YAML.test(path))
    .sort((a, b) => a.split("/").length - b.split("/").length);
  // With nothing else to import, a campaign that lacks its seed is opened, to be told so.
  const campaign =
    yamls.find((path) => looksLikeCampaign(files.get(path) as Uint8Array)) ??
    (files.size === yamls.length ? yamls[0] : undefined);
  return campaign ? { folder: folderOf(campaign, files) } : imported(files, assets);
}
