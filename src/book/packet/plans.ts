import type { HexId } from "../../base/hex/id.ts";
import { HexwrightError } from "../../base/problems/problem.ts";
import { sentences } from "../../base/text/words.ts";
import { rollExploration } from "../../world/expedition/exploration.ts";
import { rollHunt } from "../../world/expedition/hunt.ts";
import { rollRoute } from "../../world/expedition/route.ts";
import type { Expedition, SearchPlan } from "../../world/expedition/types.ts";
import type { World } from "../../world/types.ts";

export interface PacketRequest extends SearchPlan {
  /** Where the party starts. */
  at: HexId;
  /** How many hexes around it are in reach. */
  radius: number;
  route?: HexId[];
  explore?: HexId;
  hunt?: HexId;
  /** Its log sheet is for someone who presses buttons, and copies no YAML. */
  isForStudio?: boolean;
}

export interface Plan extends Expedition {
  kind: "route" | "explore" | "hunt";
  anchor: string;
  /** Its title as it was rolled, without the mark of an alternative. */
  name: string;
}

/** One way to spend the coming days: a journey by these stops, and then any work where it ends. */
interface Itinerary {
  stops: HexId[];
  work?: { kind: "explore" | "hunt"; hex: HexId };
}

/** The route as far as a hex, or on to it. */
function stopsTo(hex: HexId, at: HexId, route: HexId[]): HexId[] {
  const index = [at, ...route].lastIndexOf(hex);
  const stops = index < 0 ? [...route, hex] : route.slice(0, index);
  return stops.every((stop) => stop === at) ? [] : stops;
}

function itinerariesOf({ at, route = [], explore, hunt }: PacketRequest): Itinerary[] {
  const working = (kind: "explore" | "hunt", hex?: HexId): Itinerary[] =>
    hex ? [{ stops: stopsTo(hex, at, route), work: { kind, hex } }] : [];
  const works = [...working("explore", explore), ...working("hunt", hunt)];
  return works.some(({ stops }) => stops.length >= route.length) ? works : [{ stops: route }, ...works];
}

/** Says that a plan uses the same days as the one before it. */
function instead(plan: Plan, rival: Plan): Plan {
  const words = `**An alternative to “${rival.name}”**, on the same days: play one or the other.`;
  return { ...plan, title: `Or: ${plan.title}`, summary: sentences(words, plan.summary) };
}

/** The party travels to its work, and starts it the morning after. Plans that cannot follow each other are alternatives. */
export function rollPlans(world: World, request: PacketRequest): Plan[] {
  const { at, route } = request;
  if (route?.length && route.every((hex) => hex === at)) {
    throw new HexwrightError({
      code: "no-route",
      message: `the route goes nowhere, since the party is in ${at} already.`,
      hint: "Name the hexes that it goes to, or start it elsewhere with --at.",
      plainHint: "Name the hexes that it goes to.",
    });
  }
  const journeys = new Map<string, Plan>();
  const plans: Plan[] = [];
  const add = (plan: Plan): void => {
    const [first, before] = [plan.days[0]?.day ?? Infinity, plans.findLast(({ days }) => days.length > 0)];
    plans.push(before?.days.some(({ day }) => day >= first) ? instead(plan, before) : plan);
  };
  for (const { stops, work } of itinerariesOf(request)) {
    const key = stops.join();
    if (key && !journeys.has(key)) {
      const anchor = journeys.size > 0 ? `route-${journeys.size + 1}` : "route";
      const rolled = rollRoute(world, [at, ...stops]);
      journeys.set(key, { ...rolled, name: rolled.title, kind: "route", anchor });
      add(journeys.get(key) as Plan);
    }
    if (!work) continue;
    const journey = journeys.get(key);
    const arrival = journey?.days.at(-1)?.day;
    const { kind, hex } = work;
    const then = arrival ? { ...world, day: arrival + 1 } : world;
    const rolled = kind === "explore" ? rollExploration(then, hex, journey, request) : rollHunt(then, hex, journey);
    add({ ...rolled, name: rolled.title, kind, anchor: kind });
  }
  return plans;
}
