// Campaigns from a saved file, and from other tools.

import { type Assets, useHost } from "../../base/host/host.ts";
import { bytesOf, memoryHost } from "../../base/host/memory-host.ts";
import { HexwrightError } from "../../base/problems/problem.ts";
import { isYamlFile, looksLikeCampaign } from "../../input/campaign/recognise.ts";
import { importMap } from "../../operations/import.ts";
import { NEW_FILE } from "./new-campaign.ts";
import type { FileBytes, Folder } from "./types.ts";
import { isHidden, slashed, unzipped } from "./zip.ts";

interface Given {
  folder: Folder;
  /** For an import: what it guessed or left out. */
  notes?: string[];
}

/** Beside a campaign. */
const BUILT = "output/";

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
  const { notes } = await importMap(map, { key, out: NEW_FILE });
  const made = [...files].filter(([path]) => !path.startsWith("given/"));
  return {
    notes: notes.map(({ message, items }) => [message, ...items.slice(0, 3)].join(": ")),
    folder: { file: NEW_FILE, files: new Map(made.map(([path, content]) => [path, bytesOf(content)])) },
  };
}

/** A saved campaign, packed or loose; or else a map and key to import. It leaves the engine with another host. */
export async function readGiven(given: FileBytes, assets: Assets): Promise<Given> {
  const unpacked = [...given].flatMap(([name, bytes]) =>
    /\.zip$/i.test(name) ? unzipped(name, bytes) : [[name, bytes] as const],
  );
  const files: FileBytes = new Map(
    unpacked.map(([path, bytes]) => [slashed(path), bytes] as const).filter(([path]) => !isHidden(path)),
  );
  if (files.size === 0)
    throw new HexwrightError({ code: "cannot-read", message: "there is no campaign, map or key in what you chose." });
  const yamls = [...files.keys()].filter(isYamlFile).sort((a, b) => a.split("/").length - b.split("/").length);
  // With nothing else to import, a campaign that lacks its seed is opened, to be told so.
  const campaign =
    yamls.find((path) => looksLikeCampaign(files.get(path) as Uint8Array)) ??
    (files.size === yamls.length ? yamls[0] : undefined);
  return campaign ? { folder: folderOf(campaign, files) } : imported(files, assets);
}
