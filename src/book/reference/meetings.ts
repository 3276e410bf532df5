import { markdownTable } from "../../base/text/markdown-table.ts";
import { capital, counted } from "../../base/text/words.ts";
import type { Campaign } from "../../input/campaign/types.ts";
import { encounterChance, watchesOf } from "../../rules/checks.ts";
import {
  lairYards,
  OPEN_SIGHT_MILES,
  SURPRISE_YARDS,
  VERY_LARGE_NUMBER,
  VILLAGE_NUMBER,
} from "../../rules/distance.ts";
import { LARGE_GROUP } from "../../rules/guards.ts";
import type { Monster } from "../../rules/monster.ts";
import { absenceOn, REMAINING, tenthsOn } from "../../rules/occupancy.ts";
import { rangeFor } from "../../rules/range.ts";
import { REACTIONS, STANCE_BONUS } from "../../rules/reaction.ts";
import { formatDice } from "../../rules/rolls.ts";
import { LARGE_PARTY, SURPRISED_ON } from "../../rules/surprise.ts";
import type { Terrain } from "../../rules/terrain.ts";
import type { Prose } from "../../world/types.ts";
import { span } from "../phrases.ts";
import { facesInWords, runsUpTo, type SlotValues, terrainTable } from "./figures.ts";

const INHABITANTS: [Monster["organisation"], string][] = [
  ["solitary", "Just one"],
  ["powerful", "Few and powerful"],
  ["humanoid", "People and humanoids"],
  ["herd", "A herd or pack"],
  ["group", "Any others"],
];

function homeTable(): Prose {
  const rows = INHABITANTS.map(([organisation, who]) => {
    const rule = REMAINING[organisation];
    if (!rule) return [who, "nobody"];
    const share = (face: number): string =>
      tenthsOn(rule, face) === 0 ? "nobody" : rule.tenths ? `${rule.tenths * 10}%` : "the roll × 10%";
    return [who, `on a d${rule.die}, ${facesInWords(rule.die, share)}`];
  });
  return markdownTable([["Inhabitants", "At home"], ...rows]);
}

function rangeTable(miles: number): Prose {
  const builds = [
    { large: false, roams: false },
    { large: true, roams: false },
    { large: true, roams: true },
  ];
  const ranges = (inLair: number): string => builds.map((build) => rangeFor(inLair, build, miles)).join();
  const rows = runsUpTo(100, ranges).map(({ faces, answer }) => [faces, ...answer.split(",")]);
  const band = rangeFor(0, { large: false, roams: false }, miles);
  const head = ["% in lair", "Most", "Large", "Large flier or swimmer"];
  return markdownTable([head, ["0: a band", band, band, band], ...rows]);
}

function reactionTable(): Prose {
  const rows = REACTIONS.map(({ least, reaction }, index) => {
    const next = REACTIONS[index + 1];
    return [next ? span(least, next.least - 1) : `${least} or more`, capital(reaction)];
  });
  const lowest = Math.min(...REACTIONS.map(({ least }) => least));
  return markdownTable([["2d6", "Reaction"], [`${lowest - 1} or less`, "Attacks"], ...rows]);
}

export function encounterFigures({ rules, map }: Campaign, terrains: readonly Terrain[]): SlotValues {
  const count = watchesOf(rules).length;
  const watches = rules.checks === "d12" ? (["day", "night"] as const) : (["day"] as const);
  const head = [...(rules.checks === "d12" ? ["Day", "Night"] : ["d6"]), "Met at", "Large things", "Restock"];
  return {
    checks:
      rules.checks === "d12"
        ? "Roll **a d12 by day and another by night**."
        : `Make **${counted(count, "d6 check")} a day**${count > 1 ? ", the last at night" : ""}.`,
    encounterTable: terrainTable(terrains, head, (terrain) => [
      ...watches.map((watch) => encounterChance(terrain, rules, watch)),
      `${formatDice(terrain.yards)} yards`,
      terrain.sight === "open" ? `${OPEN_SIGHT_MILES} miles` : `×${terrain.sight}`,
      terrain.day,
    ]),
    lairSight: lairYards(1, false),
    greatLairSight: lairYards(1, true),
    greatLair: VERY_LARGE_NUMBER,
    village: VILLAGE_NUMBER,
    surpriseYards: formatDice(SURPRISE_YARDS),
    largeGroup: LARGE_GROUP,
    largeParty: LARGE_PARTY,
    surprised: SURPRISED_ON,
    ...STANCE_BONUS,
    rangeTable: rangeTable(map.miles),
    homeTable: homeTable(),
    absences: facesInWords(6, (face) => `${absenceOn(face).dice} ${absenceOn(face).unit}s`),
    reactionTable: reactionTable(),
  };
}
