import type { Stream } from "../dice/stream.ts";
import { hexOf } from "../hex/id.ts";
import { OPEN_SIGHT_MILES } from "../rules/distance.ts";
import { hasCanopy } from "../rules/exploring.ts";
import { rollDelay } from "../rules/lost.ts";
import { has, nounFor } from "../rules/monster.ts";
import type { Roll } from "../rules/rolls.ts";
import { hexMeasures, horizonMiles } from "../rules/scale.ts";
import { rollTracks } from "../rules/tracks.ts";
import { counted, escapeMarkdown, listed } from "../text/words.ts";
import type { Feature, HexOutline, Lair, Prose, Site } from "../world/types.ts";
import { meetAtLair } from "./meetings.ts";
import { bearing, type Spot, stepsBetween } from "./spots.ts";
import type { Trek } from "./trek.ts";
import { foundOnly, named, statements } from "./words.ts";

const spotOf = ({ id, subhex }: Site): Spot => ({ hex: hexOf(id), subhex });

function hexesAround({ world }: Trek, { hex }: Spot): HexOutline[] {
  return world.campaign.map.grid.within(hex, 1).map((id) => world.outline(id));
}

function leavesTracksIn(trek: Trek, lair: Lair, spot: Spot): boolean {
  if (lair.cleared || has(lair.monster, "trackless")) return false;
  if (hexOf(lair.id) === spot.hex && lair.subhex === spot.subhex) return Boolean(lair.concealed);
  return stepsBetween(trek.world.campaign.map.grid, spot, spotOf(lair)) <= 1;
}

/** One roll for all the tracks in a sub-hex that would be news. `tell` is given any that are missed, to show with the move. */
export function lookForTracks(trek: Trek, spot: Spot, tell: (missed: Prose, rolls: Roll[]) => void): void {
  const { met, tracked } = trek.told;
  const lairs = hexesAround(trek, spot)
    .flatMap((hex) => hex.lairs)
    .filter((lair) => !met.has(lair.id) && !tracked.has(lair.id) && leavesTracksIn(trek, lair, spot));
  const check = rollTracks(trek.dice.at("tracks", spot.hex, spot.subhex), trek.world.campaign.party);
  const missed = check.found ? [] : lairs.map(({ id }) => `[[${id}]]`);
  tell(missed.length > 0 ? `They miss the tracks of ${listed(missed)}.` : "", missed.length > 0 ? check.rolls : []);
  for (const lair of check.found ? lairs : []) {
    tracked.add(lair.id);
    trek.name(lair.monster);
    const whose = `the ${escapeMarkdown(nounFor(lair.monster, lair.number))} of [[${lair.id}]], leading to sub-hex ${lair.subhex}`;
    trek.log("tracks", statements(`**Tracks** of ${whose}${lair.signs ? `: ${lair.signs}` : ""}`), check.rolls);
  }
}

/** Tall features above the horizon, settlements in view, and the clearings that a spotter sees. */
export function lookAround(trek: Trek, spot: Spot): void {
  const { party, map } = trek.world.campaign;
  const terrain = trek.world.terrainOf(spot.hex);
  const aloft = party.spotter || party.flying;
  const { subhex } = hexMeasures(map.miles);
  const limit = hasCanopy(terrain) && !aloft ? subhex : Number.POSITIVE_INFINITY;
  const reachOf = ({ id, tall, kind, concealed }: Feature): number => {
    if (concealed) return 0;
    const isClearing = kind === "terrain" && aloft && hasCanopy(terrain) && hexOf(id) === spot.hex;
    return isClearing ? limit : Math.min(limit, horizonMiles(tall ?? 0));
  };
  const townReach = aloft || terrain.sight === "open" ? OPEN_SIGHT_MILES : subhex;
  const sights = hexesAround(trek, spot).flatMap(({ features, settlement }) => [
    ...features.map((site) => ({ site: site as Site, reach: reachOf(site) })),
    ...(settlement ? [{ site: settlement, reach: townReach }] : []),
  ]);
  const seen = sights.flatMap(({ site, reach }) => {
    const miles = stepsBetween(map.grid, spot, spotOf(site)) * subhex;
    if (reach === 0 || miles > reach || trek.told.sighted.has(site.id)) return [];
    trek.told.sighted.add(site.id);
    return [
      `${named(site)}, ${miles > 0 ? `${counted(Math.round(miles), "mile")} ${bearing(map.grid, spot, spotOf(site))}` : "close by"}`,
    ];
  });
  if (seen.length > 0) trek.log("sighting", `In sight: ${seen.join("; ")}.`);
}

/** Rolls a delay, takes it out of the day, and gives it in words. */
export function holdUp(trek: Trek, dice: Stream): { what: Prose; rolls: Roll[] } {
  const { hours, rolls } = rollDelay(dice, trek.world.terrainOf(trek.hex), trek.world.campaign.party);
  trek.interrupt("delay", hours * 60);
  return { what: hours > 0 ? `**Delayed** for ${counted(hours, "hour")}.` : "", rolls };
}

function findFeature(trek: Trek, feature: Feature, mayDelay: boolean): void {
  const delays = feature.kind === "delay" && mayDelay && !feature.concealed;
  const delay = delays ? holdUp(trek, trek.dice.at("feature", feature.id)) : undefined;
  const what = statements(
    named(feature),
    foundOnly(feature),
    feature.dungeon && `A dungeon of ${counted(feature.dungeon.rooms.length, "room")}`,
    delay?.what,
  );
  trek.log("feature", what, delay?.rolls);
}

/** Whatever lies in a sub-hex, the first time that the party comes upon it. */
export function discover(trek: Trek, spot: Spot, how: { exploring: boolean; mayDelay: boolean }): void {
  const { settlement, features, lairs, explored } = trek.world.outline(spot.hex);
  const isNew = ({ id, subhex }: Site): boolean => subhex === spot.subhex && !trek.told.met.has(id);
  const note = ({ id }: Site): void => {
    trek.told.met.add(id);
    trek.told.sighted.add(id);
  };
  if (settlement && isNew(settlement)) {
    note(settlement);
    trek.log("feature", `The ${settlement.size} of ${named(settlement)}.`);
  }
  for (const feature of features.filter(isNew)) {
    note(feature);
    findFeature(trek, feature, how.mayDelay && !explored.includes(spot.subhex));
  }
  const { party } = trek.world.campaign;
  for (const lair of lairs.filter(isNew)) {
    meetAtLair(trek, { dice: trek.dice.at("lair", lair.id), rolls: [], party, exploring: how.exploring }, lair);
  }
}
