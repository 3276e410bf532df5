import { digestOf } from "../base/digest.ts";
import { host } from "../base/host/host.ts";
import { loreOf } from "../book/lore.ts";
import type { BookSettings } from "../input/campaign/types.ts";
import type { World } from "../world/types.ts";
import { type EarlierBuilds, isPlayers, type Outputs } from "./outputs.ts";
import { noteWithFlags, type RunOptions } from "./run.ts";

/** The settings that tell the players nothing. Any other, and so any new one, counts as knowledge. */
const LOOK: (keyof BookSettings)[] = [
  ...(["edition", "formats", "paper", "isPaperNamed", "print", "layout", "system", "theme", "ink", "prose"] as const),
  ...(["hexes", "omit", "include", "fonts", "coverTitle", "css"] as const),
];

/** A digest of all that any player file can tell, whatever its format and look. */
function loreDigest(world: World): string {
  const { title, book, map, pictures } = world.campaign;
  const { prose, ...lore } = loreOf(world, {});
  const known = (things: ({ known: boolean } | undefined)[]): unknown[] => things.filter((thing) => thing?.known);
  const shown = { ...book, chapters: known(book.chapters), plates: known(book.plates), image: known([map.image]) };
  const settings = Object.entries(shown).filter(([name]) => !LOOK.includes(name as keyof BookSettings));
  const spelt = (value: unknown): string =>
    JSON.stringify(value, (_, part) => {
      if (part?.bytes instanceof Uint8Array) return host().sha256(part.bytes);
      return typeof part === "string" ? prose(part) : part;
    });
  const told = JSON.stringify([title, lore]) + spelt(settings);
  return digestOf([told, spelt([...pictures].filter(([path]) => told.includes(path))), map.grid.ids]);
}

/** Keeps `player/` safe to hand over: a players' build clears out whatever was made from other knowledge than its own. */
export function guardPlayersFolder(
  world: World,
  { edition }: BookSettings,
  earlier: EarlierBuilds,
  outputs: Outputs,
  options: RunOptions,
): Outputs {
  if (edition === "player") {
    const lore = loreDigest(world);
    return { ...outputs, lore, supersedes: lore === earlier.lore ? outputs.supersedes : isPlayers };
  }
  const isToday = world.day === world.campaign.today;
  if (isToday && Object.keys(earlier.files).some(isPlayers) && loreDigest(world) !== earlier.lore) {
    const advice = "Build with --edition player before you hand over their folder.";
    noteWithFlags(options, "What the players know has changed.", advice);
  }
  return outputs;
}
