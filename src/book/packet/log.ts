import { addTo } from "../../base/lists.ts";
import { linkTo } from "../../base/text/links.ts";
import { capital, escapeMarkdown, fullStop, listed, sentences } from "../../base/text/words.ts";
import { duration, nearestTurn } from "../../rules/clock.ts";
import { formatFace, formatThrow } from "../../rules/rolls.ts";
import type { ExpeditionDay, Step } from "../../world/expedition/types.ts";
import type { Prose } from "../../world/types.ts";
import type { SubhexView } from "../map-types.ts";
import type { SectionOf, Table } from "../types.ts";
import type { Plan } from "./plans.ts";

/** What is played out at the table. A bold day has the row shaded. */
const SCENES: Step["kind"][] = ["feature", "lair", "encounter"];
/** What the players are told, or feel, between scenes. All else is folded into its day. */
const TURNS: Step["kind"][] = ["tracks", "course", "end"];

const HOW_TO_READ =
  "Shaded rows are scenes to play. Sub-hexes are in brackets, or in bold where they are searched. " +
  "The distance rolled is halved at night, doubled or trebled for a lair, and cut short by surprise.";

const isFolded = ({ kind }: Step): boolean => !SCENES.includes(kind) && !TURNS.includes(kind);
const unbroken = (words: string): string => words.replaceAll(" ", "\u00a0");

function scenesTable(days: ExpeditionDay[]): Table {
  const rows = days.flatMap(({ day, steps }) =>
    steps
      .filter((step) => !isFolded(step))
      .map(({ kind, time, night, place, what, dice }) => {
        const date = unbroken(`${night ? "Night" : "Day"} ${day}`);
        const when = `${SCENES.includes(kind) ? `**${date}**` : date}  \n${unbroken(time)}`;
        return [when, unbroken(place), what, escapeMarkdown(dice)];
      }),
  );
  return { caption: "Scenes", head: ["When", "Where", "What happens", "Dice"], rows, style: "steps scenes" };
}

/** It is the running total that is rounded, so that the hours still add up. */
function hoursOf(minutes: ExpeditionDay["minutes"]): string[] {
  let total = 0;
  return Object.entries(minutes).flatMap(([activity, spent]) => {
    const rounded = nearestTurn(total + spent) - nearestTurn(total);
    total += spent;
    return rounded > 0 ? [`${activity} ${unbroken(duration(rounded))}`] : [];
  });
}

/** Throws of one kind go together: "encounter d12: 11, 9; tracks d6: 6 in 503, 3 in 403". */
function diceOf(steps: Step[]): string {
  const faces = new Map<string, string[]>();
  for (const { rolls, missed, subhex } of steps) {
    for (const roll of rolls) {
      const face = unbroken(`${formatFace(roll)}${missed ? ` in ${subhex}` : ""}`);
      addTo(faces, formatThrow(roll), face);
    }
  }
  return [...faces].map(([thrown, shown]) => `${thrown}: ${shown.join(", ")}`).join("; ");
}

/** Writes the days in order, and leaves out whatever an earlier one has said. */
class Diary {
  readonly #saidOn = new Map<string, number>();

  row({ day, weather, steps, minutes, tally, lostIn }: ExpeditionDay): Prose[] {
    const folded = steps.filter(isFolded);
    const camp = folded.find(({ kind }) => kind === "camp");
    const missed = folded.flatMap((step) => step.missed ?? []).filter((id) => this.#isNew(id, day));
    const lines = [
      this.#sky(weather, day),
      this.#timeline(folded, day),
      sentences(
        fullStop(capital([tally, hoursOf(minutes).join(", ")].filter(Boolean).join(": "))),
        missed.length > 0 ? `Tracks missed: ${listed(missed.map((id) => linkTo(id)))}.` : "",
      ),
      lostIn && `**Lost** in ${linkTo(lostIn)}.`,
    ];
    return [
      `**${unbroken(`Day ${day}`)}**`,
      camp ? `${camp.what} ${unbroken(camp.place)}` : "",
      lines.filter(Boolean).join("  \n"),
      escapeMarkdown([weather.dice, diceOf(folded)].filter(Boolean).join("; ")),
    ];
  }

  #isNew(words: string, day: number): boolean {
    if (this.#saidOn.has(words)) return false;
    this.#saidOn.set(words, day);
    return true;
  }

  #sky({ summary, effect }: ExpeditionDay["weather"], day: number): Prose {
    const effects = effect.split(/(?<=\.) /).map(fullStop);
    const earlier = new Set(effects.flatMap((words) => (words && this.#saidOn.get(words)) || []));
    const back = earlier.size > 0 ? ` (see day ${listed([...earlier].map(String))})` : "";
    const fresh = effects.filter((words) => this.#isNew(words, day));
    return sentences(`*${escapeMarkdown(summary)}*${back}.`, ...fresh.map(escapeMarkdown));
  }

  #timeline(steps: Step[], day: number): Prose {
    const told = steps.filter(
      ({ kind, what }) => kind === "move" || kind === "sighting" || (kind === "aside" && this.#isNew(what, day)),
    );
    const items = told.map(({ time, what }, index) =>
      time === told[index - 1]?.time ? what : `${unbroken(time)}\u00a0${what}`,
    );
    return fullStop(capital(items.join("; ")));
  }
}

function daysTable(days: ExpeditionDay[]): Table {
  const diary = new Diary();
  const rows = days.map((day) => diary.row(day));
  return { caption: "Day by day", head: ["Day", "Night", "Weather and way", "Dice"], rows, style: "steps days" };
}

/** An expedition's scenes, and then a row for each day with all the rest. */
export function planSection(
  { anchor, title, summary, days }: Plan,
  isFirst: boolean,
  map?: SubhexView,
): SectionOf<"tables"> {
  const tables = [scenesTable(days), daysTable(days)].filter(({ rows }) => rows.length > 0);
  const intro = sentences(summary, map && "The arrows show its path.", isFirst && days.length > 0 ? HOW_TO_READ : "");
  return { kind: "tables", title, anchor, group: "expedition", intro, map, tables };
}
