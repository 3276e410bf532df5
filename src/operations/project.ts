import { collecting, formatProblem, type Problem, raise } from "../base/problems/problem.ts";
import { orderNotes } from "../input/campaign/journal-order.ts";
import { LAST_DAY } from "../input/campaign/limits.ts";
import { readCampaign } from "../input/campaign/load.ts";
import type { Campaign } from "../input/campaign/types.ts";
import { readText } from "../input/files/read.ts";
import type { Lock } from "../input/lock/schema.ts";
import type { World } from "../world/types.ts";
import { createWorld } from "../world/world.ts";
import { readSeed, readWhole } from "./choices.ts";
import { type LockFile, lockSetAside, readLockFile } from "./lock-file.ts";
import type { RunOptions } from "./run.ts";

export interface WorldOptions extends Pick<RunOptions, "onNote"> {
  /** The day to show; 0 is before any play. */
  day?: number;
  /** Another world from the same campaign, without its lock or journal. */
  seed?: string;
}

/** A campaign as read, with what is wrong in it so far. `openProject` reports those along with the world's. */
export interface UncheckedCampaign {
  campaign: Campaign;
  problems: Problem[];
}

interface Project {
  world: World;
  /** Absent when a seed is being tried. */
  lockFile?: LockFile;
  /** The lock that the world was made with. */
  lock?: Lock;
}

export function readUnchecked(file: string, text = readText(file)): UncheckedCampaign {
  const problems: Problem[] = [];
  return { campaign: readCampaign(text, file, problems), problems };
}

function withSeed(campaign: Campaign, seed: string, { onNote }: WorldOptions): Campaign {
  const played = campaign.journal.length > 0;
  if (played) onNote?.("The journal belongs to the campaign's own seed, so this world is shown before any play.");
  // Links and new names may be for what only the campaign's own seed rolls. Here such a link is plain words.
  const map = { ...campaign.map, renames: [] };
  const own = <T extends { name?: string }>(parts: ReadonlyMap<string, T | "none">): Map<string, T> =>
    new Map(
      [...parts].flatMap(([id, part]) => (part !== "none" && part.name ? [[id, { ...part, rival: undefined }]] : [])),
    );
  const story = { ...campaign.story, factions: own(campaign.story.factions), threads: own(campaign.story.threads) };
  return { ...campaign, map, story, seed: readSeed(seed), journal: [], links: [], today: played ? 1 : campaign.today };
}

function lockFor(
  { campaign, problems }: UncheckedCampaign,
  { path, saved }: LockFile,
  options: WorldOptions,
): Lock | undefined {
  const { onNote } = options;
  const played = campaign.journal.length > 0;
  if (!saved) {
    if (played) onNote?.(`There is a journal but no ${path}, so the world is rolled from its seed.`);
    return undefined;
  }
  if (saved.lock.seed === campaign.seed) {
    if (saved.lock.packs !== campaign.content.digest) {
      onNote?.('The packs have changed since this world was rolled. It stays as it is until "hexwright update".');
    }
    return saved.lock;
  }
  const former = lockSetAside(campaign);
  if (former) {
    onNote?.(`The seed is "${campaign.seed}" again, so its world is back as it was.`);
    return former;
  }
  if (!played) {
    onNote?.(`The seed has changed from "${saved.lock.seed}", so this is a new world.`);
    return undefined;
  }
  problems.push({
    code: "lock-mismatch",
    message: `the seed has changed, but the journal tells of the world of "${saved.lock.seed}".`,
    hint: "Put that seed back, or remove the journal to start a new world. To look at another, build with --seed.",
    plainHint: "Put that seed back, or remove the journal to start a new world.",
    place: campaign.placeOf("seed"),
  });
  return raise(problems) as undefined;
}

/** Joins a campaign to its lock, and throws every problem of either. It rolls only what the journal and links name. */
export function openProject(draft: UncheckedCampaign, options: WorldOptions = {}): Project {
  const { campaign, problems } = draft;
  const day = options.day === undefined ? undefined : readWhole("day", LAST_DAY, options.day);
  for (const idle of campaign.idle) options.onNote?.(formatProblem(idle));
  if (options.seed !== undefined) {
    return { world: createWorld(withSeed(campaign, options.seed, options), { day }, problems) };
  }
  for (const note of orderNotes(campaign.journal)) options.onNote?.(note);
  const lockFile = collecting(problems, () => readLockFile(campaign));
  if (!lockFile) raise(problems);
  const lock = lockFor(draft, lockFile as LockFile, options);
  const world = createWorld(campaign, { lock, day }, problems);
  for (const lapse of world.lapses()) options.onNote?.(formatProblem(lapse));
  return { world, lockFile, lock };
}

/** The world of a campaign file, as its lock and journal have it. Writes nothing. */
export function loadWorld(file: string, options: WorldOptions = {}): World {
  return openProject(readUnchecked(file), options).world;
}
