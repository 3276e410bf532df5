import type { Expedition, ExpeditionDay, Step } from "../../expedition/types.ts";
import { runsOf } from "../../lists/runs.ts";
import type { SubhexView } from "../../maps/types.ts";
import { formatDate } from "../../rules/calendar.ts";
import { duration, nearestTurn } from "../../rules/clock.ts";
import { escapeMarkdown, fullStop, sentences } from "../../text/words.ts";
import type { Prose } from "../../world/types.ts";
import type { SectionOf, Table } from "../types.ts";
import type { Plan } from "./plans.ts";

/** What is played out at the table. A bold time has the row shaded. */
const SCENES: Step["kind"][] = ["feature", "lair", "encounter"];

const HOW_TO_READ =
  "Times are to the nearest ten minutes, sub-hexes are in brackets, and shaded rows are scenes to play. " +
  "The yards rolled are halved at night, and doubled or trebled for a lair.";

function cellsOf(run: Step[]): Record<"time" | "place" | "what" | "dice", Prose> {
  const [{ kind, time, place, what }, last] = [run[0], run.at(-1)] as [Step, Step];
  const said = [...new Set(run.map((step) => step.what.replaceAll("*", "")))];
  return {
    time: last.time === time ? time : [time, last.time].map((end) => end.replace(" ", "\u00a0")).join(" to "),
    place: last.place === place ? place : `${place} to ${last.place}`,
    what: kind === "quiet" ? `*${said.join(" ")}*` : what,
    dice: escapeMarkdown(run.flatMap(({ dice }) => dice || []).join(" · ")),
  };
}

/** It is the running total that is rounded, so that the hours still add up. */
function hoursOf(minutes: ExpeditionDay["minutes"]): string[] {
  let total = 0;
  return Object.entries(minutes).flatMap(([activity, spent]) => {
    const rounded = nearestTurn(total + spent) - nearestTurn(total);
    total += spent;
    return rounded > 0 ? [`${activity} ${duration(rounded)}`] : [];
  });
}

function dayTable({ day, weather, steps, minutes }: ExpeditionDay): Table {
  const sky = sentences(`**${escapeMarkdown(fullStop(weather.summary))}**`, escapeMarkdown(fullStop(weather.effect)));
  const rows = runsOf(steps, (before, step) => before.kind === "quiet" && step.kind === "quiet").map((run) => {
    const { time, place, what, dice } = cellsOf(run);
    return [run.some(({ kind }) => SCENES.includes(kind)) ? `**${time}**` : time, place, what, dice];
  });
  return {
    caption: `Day ${day} · ${formatDate(weather.date)} · ${hoursOf(minutes).join(", ")}`,
    head: ["Time", "Place", "What happens", "Dice"],
    rows: [["Weather", "", sky, escapeMarkdown(weather.dice)], ...rows],
    style: "steps",
  };
}

export function planSection(
  { anchor, title, summary, days }: Plan,
  isFirst: boolean,
  map?: SubhexView,
): SectionOf<"tables"> {
  const intro = sentences(summary, map && "The arrows show its path.", isFirst && days.length > 0 ? HOW_TO_READ : "");
  return { kind: "tables", title, anchor, group: "expedition", intro, map, tables: days.map(dayTable) };
}

function checkRows({ day, weather, steps }: ExpeditionDay, withWeather: boolean): Prose[][] {
  const quiet = steps.filter(({ kind }) => kind === "quiet");
  const eventful = steps.filter(({ kind }) => kind !== "quiet").map((step) => cellsOf([step]));
  const sky = escapeMarkdown(sentences(fullStop(weather.effect), fullStop(weather.portent)));
  const rows = [
    ...(withWeather ? [{ time: "Weather", what: sky, dice: "" }] : []),
    ...eventful,
    ...(quiet.length > 0 ? [{ ...cellsOf(quiet), time: eventful.length > 0 ? "Otherwise" : "All day" }] : []),
  ];
  return rows.map(({ time, what, dice }, index) => [index === 0 ? `**${day}**` : "", time, what, dice]);
}

/** `withWeather` adds each day's effect and portent, where the summary has no room for them. */
export function checksSection({ title, summary, days }: Expedition, withWeather: boolean): SectionOf<"tables"> {
  const rows = days.flatMap((day) => checkRows(day, withWeather));
  const table = { caption: "", head: ["Day", "Time", "What happens", "Dice"], rows, style: "steps bare" };
  return { kind: "tables", title, anchor: "checks", group: "checks", intro: summary, tables: [table] };
}
