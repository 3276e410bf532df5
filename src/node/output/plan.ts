import { existsSync } from "node:fs";
import { join } from "node:path";
import { raise } from "../../base/problems/problem.ts";
import { caseFoldedPath } from "../../input/files/folded.ts";
import { contentOf, type Outputs } from "../../operations/outputs.ts";
import { isWhole } from "./flags.ts";
import { formatManifest, MANIFEST_NAME, type Manifest } from "./manifest.ts";
import { hashOf, hashOfFile, hashOnDisk } from "./on-disk.ts";

export interface OutputPlan {
  /** Only what differs from the disk. */
  write: Outputs["files"];
  /** The manifest while the files are swapped in, and afterwards. Absent if it does not change. */
  manifest?: { during: string; after: string };
  remove: string[];
  /** Out of date, but changed by someone, and so theirs now. */
  disowned: string[];
  /** Not written, since someone else's is there. */
  skipped: string[];
  /** Books and packets that take the place of one made with other flags, and those flags. */
  displaced: [path: string, flags: string][];
}

interface Earlier extends Pick<OutputPlan, "remove" | "disowned"> {
  kept: Manifest["files"];
}

/** Sorts the earlier files that are not being written into those that stay, those that go and those now someone's. */
function planEarlier(folder: string, manifest: Manifest, { files, supersedes }: Outputs): Earlier {
  const earlier: Earlier = { kept: {}, remove: [], disowned: [] };
  for (const [path, hash] of Object.entries(manifest.files)) {
    if (files.has(path)) continue;
    if (!supersedes?.(path)) {
      earlier.kept[path] = hash;
      continue;
    }
    const found = hashOnDisk(folder, path, hash);
    if (found) (found === hash ? earlier.remove : earlier.disowned).push(path);
  }
  return earlier;
}

function planWrites(
  folder: string,
  manifest: Manifest,
  { files, isOptional }: Outputs,
  remove: string[],
): Pick<OutputPlan, "write" | "skipped"> & { hashes: Manifest["files"] } {
  // Where case is ignored, a file that is about to be removed also answers to its new name.
  const leaving = new Map(remove.map((path) => [caseFoldedPath(path), manifest.files[path]]));
  const entries = [...files].map(([path, content]) => {
    const made = contentOf(content);
    const found = hashOnDisk(folder, path, manifest.files[path]);
    return {
      path,
      content,
      hash: hashOfFile(path, typeof made === "string" ? Buffer.from(made) : made),
      found: found === leaving.get(caseFoldedPath(path)) ? undefined : found,
    };
  });
  const differing = entries.filter(({ hash, found }) => hash !== found);
  const foreign = differing.filter(({ path, found }) => found !== undefined && found !== manifest.files[path]);
  const skipped = new Set(foreign.map(({ path }) => path).filter((path) => isOptional?.(path)));
  const isWanted = ({ path }: { path: string }): boolean => !skipped.has(path);
  raise(
    foreign.filter(isWanted).map(({ path }) => ({
      code: "would-overwrite",
      message: `${manifest.files[path] ? "this has been changed since Hexwright wrote it" : "Hexwright did not write this"}, so nothing has been replaced.`,
      hint: "Move it away or rename it, or choose another folder with --out.",
      plainHint: "Move it away or rename it.",
      place: { file: join(folder, path) },
    })),
  );
  return {
    write: new Map(differing.filter(isWanted).map(({ path, content }) => [path, content])),
    skipped: [...skipped],
    // A skipped file keeps its old hash, and so is ours again if the change is undone.
    hashes: Object.fromEntries(
      entries.flatMap(({ path, hash }) => {
        const ours = skipped.has(path) ? manifest.files[path] : hash;
        return ours ? [[path, ours]] : [];
      }),
    ),
  };
}

function flagsAfter(
  { flags = {} }: Manifest,
  kept: Manifest["files"],
  made: Outputs["files"],
  given: string,
): Manifest["flags"] {
  return Object.fromEntries([
    ...Object.entries(flags).filter(([path]) => kept[path]),
    ...(given ? [...made.keys()].filter(isWhole).map((path) => [path, given]) : []),
  ]);
}

/** What it takes to bring the folder up to date. Throws if that would replace a file that is not ours. */
export function planOutput(folder: string, manifest: Manifest, outputs: Outputs, flags: string): OutputPlan {
  const { kept, remove, disowned } = planEarlier(folder, manifest, outputs);
  const { write, skipped, hashes } = planWrites(folder, manifest, outputs, remove);
  const displaced = [...write.keys()]
    .filter((path) => isWhole(path) && manifest.files[path] && existsSync(join(folder, path)))
    .map((path): [string, string] => [path, manifest.flags?.[path] ?? ""])
    .filter(([, earlier]) => earlier !== flags);
  const plan = { write, remove, disowned, skipped, displaced };
  const lore = outputs.lore ?? manifest.lore;
  const after = formatManifest({
    ...manifest,
    files: { ...kept, ...hashes },
    flags: flagsAfter(manifest, kept, outputs.files, flags),
    books: { ...manifest.books, ...outputs.books },
    parts: { ...manifest.parts, ...outputs.parts },
    lore,
  });
  if (hashOf(after) === hashOnDisk(folder, MANIFEST_NAME)) return plan;
  // Half way through, the players' folder is of neither the old knowledge nor the new.
  const during = formatManifest({ ...manifest, arriving: hashes, lore: lore === manifest.lore ? lore : undefined });
  return { ...plan, manifest: { during, after } };
}
