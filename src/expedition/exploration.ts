import { line, step } from "../hex/axial.ts";
import type { HexId } from "../hex/id.ts";
import { CENTRE, SUBHEXES, type Subhex, subhexAt } from "../hex/subhex.ts";
import { oneDecimal } from "../measures/numbers.ts";
import { roughly } from "../rules/clock.ts";
import { baseCampMinutes, fightMinutes } from "../rules/exploring.ts";
import { exploringRate, ON_FOOT, subhexesPerDay } from "../rules/scale.ts";
import { counted, listed } from "../text/words.ts";
import type { Prose, World } from "../world/types.ts";
import { requireHexes } from "./legs.ts";
import { Search } from "./search.ts";
import { Trek } from "./trek.ts";
import type { Expedition } from "./types.ts";
import { named, statements, terrainProse } from "./words.ts";

/** The last other hex that the journal has the party in. */
function cameFrom({ campaign, day }: World, hex: HexId): HexId | undefined {
  return campaign.journal
    .filter((entry) => entry.verb === "at" && entry.day <= day)
    .flatMap(({ via, subject }) => [...via, subject])
    .findLast((id) => id !== hex);
}

/** Where a party that is still in the hex stopped exploring it. */
function leftOff({ campaign, day, partyAt }: World, hex: HexId): Subhex | undefined {
  const last = campaign.journal.findLast(
    (entry) => entry.day <= day && (entry.subject === hex ? entry.verb === "explored" : entry.verb === "at"),
  );
  return partyAt === hex ? last?.subhexes?.at(-1) : undefined;
}

/** The middle of the side that faces `from`, or of the first side if the party comes from nowhere known. */
function sideFacing({ campaign }: World, hex: HexId, from: HexId | undefined): Subhex {
  const { grid } = campaign.map;
  const here = grid.axial(hex);
  const next = line(here, grid.axial(from ?? hex))[1] ?? step(here, 1);
  return subhexAt({ q: 2 * (next.q - here.q), r: 2 * (next.r - here.r) }) as Subhex;
}

function paceWords(world: World, hex: HexId): Prose {
  const { party, map } = world.campaign;
  const terrain = world.terrainOf(hex);
  const spotted = exploringRate(terrain, party) > exploringRate(terrain, ON_FOOT);
  const rate = `${counted(oneDecimal(subhexesPerDay(terrain, map.miles, party)), "sub-hex", "sub-hexes")} a day`;
  return statements(
    `${named(world.outline(hex))}: ${terrainProse(terrain)}, ${rate}${terrain.water ? ", **by boat**" : ""}${spotted ? ", with a spotter aloft" : ""}`,
    party.baseCamp && `Returning to the base camp takes ${roughly(baseCampMinutes(terrain, party))} of each day`,
    `The times allow for a fight wherever monsters attack at once; for any other fight, add ${roughly(fightMinutes(terrain, party))}`,
  );
}

/**
 * Explores what is left of a hex, from where a `journey` there ends, or else where the journal has the party stop or come in.
 * The party takes any `chosen` sub-hexes first, in that order, and then sweeps the rest.
 */
export function rollExploration(
  world: World,
  hex: HexId,
  journey?: Expedition,
  chosen: readonly Subhex[] = [],
): Expedition {
  requireHexes(world, [hex]);
  const title = `Exploring ${hex}`;
  const { explored, lairs } = world.outline(hex);
  if (SUBHEXES.every((subhex) => explored.includes(subhex))) {
    return {
      title,
      summary: `[[${hex}]] is mapped already.`,
      days: [],
      path: [],
      monsters: [],
      hexes: [hex],
      way: [hex],
      visited: [],
    };
  }
  const resumed = journey ? CENTRE : leftOff(world, hex);
  const entry = { hex, subhex: chosen[0] ?? resumed ?? sideFacing(world, hex, cameFrom(world, hex)) };
  const trek = new Trek(world, entry, journey);
  const search = new Search(trek, entry, chosen);
  trek.follow(search);
  const holding = lairs.filter(({ cleared, stance }) => !cleared && stance === "hostile");
  const summary = statements(
    paceWords(world, hex),
    explored.length > 0 &&
      `The party skips the ${counted(explored.length, "sub-hex", "sub-hexes")} that it has explored`,
    trek.finished &&
      `Starting in sub-hex ${entry.subhex}, it maps the hex in ${counted(trek.days.length, "day")}, ending on day ${trek.day}`,
    holding.length > 0 && `To clear the hex it must deal with ${listed(holding.map(({ id }) => `[[${id}]]`))}`,
  );
  return { ...trek.report(title, summary), path: search.path };
}
