import { shuffled } from "../../dice/stream.ts";
import { type HexId, hexOf } from "../../hex/id.ts";
import { linkTo } from "../../text/links.ts";
import type { Hex, Prose, Settlement, World } from "../../world/types.ts";
import { describeRumour } from "../hex-page.ts";

const MOST_RUMOURS = 6;

/** Looks only at hexes that may have a settlement, so that it rolls no others. */
function nearestSettlement(world: World, at: HexId): Settlement | undefined {
  const { map, hexes, journal } = world.campaign;
  const candidates = [
    ...Object.keys(world.geography.settlements),
    ...[...hexes].flatMap(([id, { settlement }]) => (settlement ? [id] : [])),
    ...journal.flatMap(({ verb, subject }) => (verb === "added" ? [hexOf(subject)] : [])),
  ];
  const nearest = candidates
    .filter((id) => map.grid.has(id))
    .sort((a, b) => map.grid.distance(at, a) - map.grid.distance(at, b))
    .find((id) => world.outline(id).settlement);
  return nearest === undefined ? undefined : world.hex(nearest).settlement;
}

/** From the settlements in these hexes, or else the nearest. Each day draws afresh. */
export function rumoursNear(world: World, at: HexId, hexes: readonly Hex[]): Prose[] {
  const inReach = hexes.flatMap(({ settlement }) => settlement ?? []);
  const sources = inReach.length > 0 ? inReach : [nearestSettlement(world, at) ?? []].flat();
  const rumours = sources.flatMap(({ id, name, rumours }) =>
    rumours.map((rumour) => `**${linkTo(id, name)}.** ${describeRumour(rumour).replace(/\s+/g, " ")}`),
  );
  return shuffled(world.dice.at("packet rumours", world.day), rumours).slice(0, MOST_RUMOURS);
}
