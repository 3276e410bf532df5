import { rollExploration } from "../../expedition/exploration.ts";
import { rollHunt } from "../../expedition/hunt.ts";
import { rollRoute } from "../../expedition/route.ts";
import type { Expedition } from "../../expedition/types.ts";
import type { HexId } from "../../hex/id.ts";
import { HexwrightError } from "../../problems/problem.ts";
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

/** A route sets out from the party. Work where it ends starts the morning after; any other plan starts at once. */
export function rollPlans(world: World, { at, route, explore, hunt }: PacketRequest): Plan[] {
  if (route?.length && route.every((hex) => hex === at)) {
    const hint = "Name the hexes that it goes to, or start it elsewhere with --at.";
    throw new HexwrightError({ message: `the route goes nowhere, since the party is in ${at} already.`, hint });
  }
  const journey = route?.length ? rollRoute(world, [at, ...route]) : undefined;
  const arrival = journey?.days.at(-1)?.day;
  const follows = (hex: HexId): boolean => hex === route?.at(-1);
  const onReaching = (hex: HexId): World => (arrival && follows(hex) ? { ...world, day: arrival + 1 } : world);
  const cameFrom = (hex: HexId): HexId => (follows(hex) && journey?.hexes.findLast((id) => id !== hex)) || at;
  const plans: Plan[] = journey ? [{ ...journey, kind: "route" }] : [];
  if (explore) plans.push({ ...rollExploration(onReaching(explore), explore, cameFrom(explore)), kind: "explore" });
  if (hunt) plans.push({ ...rollHunt(onReaching(hunt), hunt), kind: "hunt" });
  return plans;
}
