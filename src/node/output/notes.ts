import { join } from "node:path";
import { listed } from "../../base/text/words.ts";
import { isPlayers, type Outputs } from "../../operations/outputs.ts";
import type { RunOptions } from "../../operations/run.ts";
import type { OutputPlan } from "./plan.ts";

/** `player/markdown` for all that is in it. */
const topOf = (path: string): string => path.split("/").slice(0, 2).join("/");

function displacementNotes(folder: string, displaced: OutputPlan["displaced"]): string[] {
  return [...new Set(displaced.map(([, flags]) => flags))].map((flags) => {
    const paths = displaced.filter(([, own]) => own === flags).map(([path]) => join(folder, path));
    return `Replaced what was made with ${flags || "other options"}: ${listed(paths)}. To keep both, give each its own --out.`;
  });
}

/** Tells of what a plan did other than write the book. */
export function planNotes(
  folder: string,
  { remove, disowned, skipped, displaced }: OutputPlan,
  { files }: Outputs,
  { plainNotes }: RunOptions,
): string[] {
  const written = new Set([...files.keys()].map(topOf));
  const gone = [...new Set(remove.filter(isPlayers).map(topOf))].filter((top) => !written.has(top));
  const removal = `Removed, as out of date with what the players know: ${listed(gone.map((top) => join(folder, top)))}.`;
  const kept = (path: string, note: string): string =>
    `${join(folder, path)} ${note}${isPlayers(path) ? " Check that it tells the players no more than they know." : ""}`;
  return [
    ...(gone.length > 0 ? [removal] : []),
    ...(plainNotes ? [] : displacementNotes(folder, displaced)),
    ...disowned.map((path) => kept(path, "is no longer part of the book, but it has been changed, so it is kept.")),
    ...skipped.map((path) => kept(path, "has been changed, so it is kept as it is. Move it away to get a fresh one.")),
  ];
}
