import { rollExploration } from "../../expedition/exploration.ts";
import { rollHunt } from "../../expedition/hunt.ts";
import { rollRoute } from "../../expedition/route.ts";
import type { Expedition } from "../../expedition/types.ts";
import type { HexId } from "../../hex/id.ts";
import type { World } from "../../world/types.ts";

export interface PacketRequest {
  /** Where the party starts. */
  at: HexId;
  /** How many hexes around it are in reach. */
  radius: number;
  route?: HexId[];
  explore?: HexId;
  hunt?: HexId;
}

export interface Plan extends Expedition {
  kind: "route" | "explore" | "hunt";
}

/** Work in the hex where the route ends starts on the morning after the journey. Any other plan starts at once. */
export function rollPlans(world: World, { at, route, explore, hunt }: PacketRequest): Plan[] {
  const journey = route?.length ? rollRoute(world, route.length === 1 ? [at, ...route] : route) : undefined;
  const arrival = journey?.days.at(-1)?.day;
  const follows = (hex: HexId): boolean => hex === route?.at(-1);
  const onReaching = (hex: HexId): World => (arrival && follows(hex) ? { ...world, day: arrival + 1 } : world);
  const cameFrom = (hex: HexId): HexId => (follows(hex) && journey?.hexes.findLast((id) => id !== hex)) || at;
  const plans: Plan[] = journey ? [{ ...journey, kind: "route" }] : [];
  if (explore) plans.push({ ...rollExploration(onReaching(explore), explore, cameFrom(explore)), kind: "explore" });
  if (hunt) plans.push({ ...rollHunt(onReaching(hunt), hunt), kind: "hunt" });
  return plans;
}
