import type { Expedition, ExpeditionDay, Step } from "../../expedition/types.ts";
import { runsOf } from "../../lists/runs.ts";
import type { SubhexView } from "../../maps/types.ts";
import { formatDate } from "../../rules/calendar.ts";
import { duration } from "../../rules/clock.ts";
import { escapeMarkdown, fullStop, sentences } from "../../text/words.ts";
import type { Prose } from "../../world/types.ts";
import type { SectionOf, Table } from "../types.ts";
import type { Plan } from "./plans.ts";

/** What is played out at the table. A bold time has the row shaded. */
const SCENES: Step["kind"][] = ["feature", "lair", "encounter"];

function cellsOf(run: Step[]): Record<"time" | "place" | "what" | "dice", Prose> {
  const [{ kind, time, place, what }] = run as [Step];
  const sayings = run.map((step) => step.what.replaceAll("*", ""));
  const said = [...new Set(sayings)].map((words) => {
    const times = sayings.filter((other) => other === words).length;
    return times > 1 ? `${words.replace(/\.$/, "")} (×${times}).` : words;
  });
  return {
    time: run.length > 1 ? `${time} on` : time,
    place,
    what: kind === "quiet" ? `*${said.join(" ")}*` : what,
    dice: escapeMarkdown(run.flatMap(({ dice }) => dice || []).join(" · ")),
  };
}

function dayTable({ day, weather, steps, minutes }: ExpeditionDay): Table {
  const hours = Object.entries(minutes).map(([activity, spent]) => `${activity} ${duration(spent)}`);
  const sky = sentences(`**${escapeMarkdown(fullStop(weather.summary))}**`, escapeMarkdown(fullStop(weather.effect)));
  const rows = runsOf(steps, (before, step) => before.kind === "quiet" && step.kind === "quiet").map((run) => {
    const { time, place, what, dice } = cellsOf(run);
    return [run.some(({ kind }) => SCENES.includes(kind)) ? `**${time}**` : time, place, what, dice];
  });
  return {
    caption: `Day ${day} · ${formatDate(weather.date)} · ${hours.join(", ")}`,
    head: ["Time", "Place", "What happens", "Dice"],
    rows: [["Weather", "", sky, escapeMarkdown(weather.dice)], ...rows],
    style: "steps",
  };
}

export function planSection({ kind, title, summary, days }: Plan, map?: SubhexView): SectionOf<"tables"> {
  const intro = sentences(summary, map && "The arrows show its path.");
  return { kind: "tables", title, anchor: kind, group: "expedition", intro, map, tables: days.map(dayTable) };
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
