import { type HexId, hexOf, offsetOf } from "../base/hex/id.ts";
import { homeOf } from "../input/campaign/home.ts";
import type { World } from "../world/types.ts";

function middleOf(ids: readonly HexId[]): HexId {
  const middle = (among: readonly HexId[]): HexId => among[Math.floor((among.length - 1) / 2)] as HexId;
  const { column } = offsetOf(middle(ids));
  return middle(ids.filter((id) => offsetOf(id).column === column));
}

/** Where a party is until the journal places it. What the referee wrote comes before what was rolled. */
export function startOfPlay({ campaign, geography, outline, stories }: World): { start: HexId; reason: string } {
  const { roll, map, hexes } = campaign;
  const { ids } = map.grid;
  const home = homeOf(roll);
  if (home) return { start: home, reason: "its home" };
  const written = ids.find((id) => hexes.get(id)?.settlement && outline(id).settlement);
  const first = written ?? ids.find((id) => geography.settlements[id] && outline(id).settlement);
  const opening = written ? undefined : stories([first ?? (ids[0] as HexId)])[0]?.start;
  if (opening) return { start: hexOf(opening), reason: "where the story begins" };
  return first
    ? { start: first, reason: "the first settlement" }
    : { start: middleOf(ids), reason: "the middle of the map" };
}
