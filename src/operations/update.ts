import { digestOf } from "../base/digest.ts";
import { type HexId, hexOf, parseReference } from "../base/hex/id.ts";
import { host } from "../base/host/host.ts";
import { collecting } from "../base/problems/problem.ts";
import { linksIn, linkTo } from "../base/text/links.ts";
import { writtenFields } from "../input/campaign/edit.ts";
import { ADDITIONS, filterLock } from "../input/lock/format.ts";
import { heldBy } from "../input/lock/held.ts";
import { type InPlay, inPlayBy, placeOfEntry } from "../input/lock/in-play.ts";
import type { Lock } from "../input/lock/schema.ts";
import { sitesIn } from "../world/sites-in.ts";
import type { World } from "../world/types.ts";
import { createWorld } from "../world/world.ts";
import { type Difference, differences, hexDifferences } from "./differences.ts";
import { lockPathOf } from "./lock-file.ts";
import { openProject, readUnchecked } from "./project.ts";
import { type RunOptions, stopIfInterrupted } from "./run.ts";
import { saveLock, setAside } from "./save-lock.ts";

export interface UpdatePlan {
  /** In the book's order. */
  hexes: { id: HexId; differences: Difference[] }[];
  /** Stories, factions, threads and spare lairs, which belong to no one hex. */
  others: Difference[];
}

export interface UpdateOptions extends RunOptions {
  /** Changes nothing. */
  dryRun?: boolean;
  /** Only gives an older world what is new, such as a story, and rolls nothing again. */
  add?: boolean;
  /** Told what will change, before it does. */
  onPlan?(plan: UpdatePlan): void;
}

export interface UpdateResult extends UpdatePlan {
  /** Whether the lock file was written. */
  updated: boolean;
}

/** The places that the referee has written of, linked to or played in, and the factions of such lairs. */
function placesToKeep(world: World, lock: Lock, hexes: HexId[], inPlay: InPlay): Set<string> {
  const { campaign } = world;
  const resolved = campaign.links.map(({ target }) => world.resolve(linkTo(target))).join();
  const linked = new Set(linksIn(resolved));
  const places = hexes.map(world.outline).flatMap((hex) => [hex, ...sitesIn(hex)]);
  const kept = places.filter((place) => {
    const reference = parseReference(place.id);
    return linked.has(place.id) || inPlay(place.id, place) || (reference && writtenFields(campaign, reference).length);
  });
  const ids = new Set(kept.map(({ id }) => id));
  const factions = world.factions(hexes).filter(({ lairs }) => lairs.some((id) => ids.has(id)));
  const { story, journal } = campaign;
  const named = new Set([
    ...story.factions.keys(),
    ...story.threads.keys(),
    ...journal.flatMap(({ about }) => about ?? []),
  ]);
  const isHeld = heldBy(campaign, inPlay, lock);
  // A story stays whole once any of it is written of or played in.
  const stories = world.stories(hexes).filter(({ id }) => {
    const rolled = lock.stories[id]?.rolled;
    return isHeld(id, rolled) || Object.keys(rolled?.parts ?? {}).some((place) => ids.has(place));
  });
  return new Set([...ids, ...[...factions, ...stories].map(({ id }) => id), ...named, "realms"]);
}

function whatStays(world: World, lock: Lock, hexes: HexId[]): Lock {
  const inPlay = inPlayBy(world.campaign.journal, world.toLock());
  const kept = placesToKeep(world, lock, hexes, inPlay);
  const hexesWithKeptSites = new Set([...kept].filter((id) => id !== hexOf(id)).map(hexOf));
  return filterLock(lock, (entry, rolled) => {
    if (inPlay(entry, rolled)) return true;
    const id = placeOfEntry(entry);
    if (entry.endsWith("#contents")) return hexesWithKeptSites.has(id);
    return entry.startsWith("feud-") ? id.split("-").some((hex) => hexesWithKeptSites.has(hex)) : kept.has(id);
  });
}

/** The lock with today's figures for its monsters, but for those that the party has met. */
function withFreshFigures(world: World, lock: Lock, { onNote }: RunOptions): Lock {
  const { journal, content } = world.campaign;
  const inPlay = inPlayBy(journal);
  const met = filterLock(
    lock,
    (entry, rolled) => !entry.endsWith("#contents") && Boolean(inPlay(entry, rolled)),
  ).monsters;
  const figures = Object.values(lock.monsters).map((locked) => {
    const today = content.monsters.get(locked.id) ?? locked;
    if (!Object.hasOwn(met, locked.id)) return today;
    if (digestOf(today) !== digestOf(locked)) {
      onNote?.(`The ${locked.name} keeps its old figures, since the journal names a place that has it.`);
    }
    return locked;
  });
  return { ...lock, monsters: Object.fromEntries(figures.map((monster) => [monster.id, monster])) };
}

function planOf(before: World, after: World, lock: Lock, hexes: HexId[]): UpdatePlan {
  const terrains = new Set(Object.keys(lock.lairs).flatMap((id) => /^(\D.*)-\d+$/.exec(id)?.[1] ?? []));
  const others = (world: World): { id: string; name: string }[] => [
    ...world.stories(hexes),
    ...world.factions(hexes).map((faction) => ({ ...faction, lairs: undefined })),
    ...world.threads(hexes),
    // A pack may have dropped the terrain since.
    ...[...terrains].flatMap((terrain) => collecting([], () => world.spares(terrain)) ?? []),
  ];
  return {
    hexes: hexes
      .map((id) => ({ id, differences: hexDifferences(before, after, id) }))
      .filter((hex) => hex.differences.length > 0),
    others: differences(others(before), others(after)),
  };
}

/** Rolls again, from today's tables, whatever is neither written nor named in the journal. The land itself stays. */
export function update(file: string, options: UpdateOptions = {}): Promise<UpdateResult> {
  return host().exclusively(lockPathOf(file), options, async () => {
    const { world, lock, lockFile } = openProject(readUnchecked(file));
    if (!lock || !lockFile) {
      options.onNote?.("This world has no lock file yet, so the next build rolls all of it from today's tables.");
      return { hexes: [], others: [], updated: false };
    }
    const { campaign } = world;
    const packs = options.add ? lock.packs : campaign.content.digest;
    const hexes = campaign.map.grid.ids.filter((id) => Object.hasOwn(lock.headings, id));
    const rolls = options.add ? [...new Set([...lock.rolls, ...ADDITIONS])] : lock.rolls;
    const kept = options.add ? lock : withFreshFigures(world, whatStays(world, lock, hexes), options);
    const after = createWorld(campaign, { lock: { ...kept, packs, rolls } });
    const plan = planOf(world, after, lock, hexes);
    options.onPlan?.(plan);
    const updated =
      !options.dryRun &&
      (plan.hexes.length + plan.others.length > 0 || lock.packs !== packs || rolls.length > lock.rolls.length);
    await stopIfInterrupted(options);
    if (updated && lockFile.saved) {
      const aside = setAside(lockFile.path);
      options.onNote?.(`The world as it was is kept in ${aside}. To go back, copy that over ${lockFile.path}.`);
      saveLock({ path: lockFile.path }, after.toLock(), options);
    }
    return { ...plan, updated };
  });
}
