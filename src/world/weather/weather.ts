import { cyclic, type Stream } from "../../base/dice/stream.ts";
import type { PackLine } from "../../input/packs/types.ts";
import { type CalendarDate, dateOf } from "../../rules/calendar.ts";
import { DAY_MINUTES } from "../../rules/clock.ts";
import { formatRolls } from "../../rules/rolls.ts";
import {
  fallOf,
  LONGEST_SPELL,
  OUTLOOKS,
  rollWeather,
  type Sky,
  type WeatherRoll,
  warmthOf,
} from "../../rules/weather.ts";
import type { World } from "../types.ts";
import { type Conditions, effectOf, forecastOf, type Storm, summaryOf } from "./weather-words.ts";

export interface WeatherDay extends Conditions {
  day: number;
  date: CalendarDate;
  unusual: boolean;
  /** Plain text, as are `effect`, `portent` and `dice`. */
  summary: string;
  effect: string;
  /** A sign, and what it truly foretells of the next day. */
  portent: string;
  dice: string;
}

type Setting = Pick<World, "campaign" | "wording" | "dice" | "omens">;
type RolledDay = Omit<WeatherDay, "summary" | "effect" | "portent">;

/** The longest storm that starts at midnight reaches two more days; what it brings depends on that day's spell. */
const DAYS_BEFORE = LONGEST_SPELL + 2;

const streamOf = ({ campaign, dice }: Setting, day: number): Stream => dice.at("weather", campaign.map.climate, day);

function entryFrom(world: Setting, day: number, table: string): PackLine | undefined {
  const entries = world.omens(table);
  if (entries.length === 0) return undefined;
  // Dealt in turn through a run of days, so that a week of the same weather does not repeat its words.
  const first = day - (day % entries.length);
  return cyclic(entries, day + streamOf(world, first).at(table).die(entries.length));
}

function strangeEvent(world: Setting, day: number, sky: Sky): Conditions["strange"] {
  const entry = entryFrom(world, day, `weather-strange-${sky}`);
  return entry ? { name: entry.name ?? "a strange sky", effect: entry.text } : null;
}

function spellOn(rolled: WeatherRoll, yesterday: RolledDay | undefined): Conditions["spell"] {
  if (rolled.spell) return { ...rolled.spell, day: 1 };
  const running = yesterday?.spell;
  return running && running.day < running.days ? { ...running, day: running.day + 1 } : null;
}

/** Of yesterday's storms, the one that runs longest into today. */
function carriedFrom(yesterday: RolledDay | undefined): Storm | null {
  const [longest] = [yesterday?.storm, yesterday?.carried]
    .flatMap((storm) => (storm && storm.ends > DAY_MINUTES ? [storm] : []))
    .sort((a, b) => b.ends - a.ends);
  return longest ? { ...longest, ends: longest.ends - DAY_MINUTES } : null;
}

function rollDay(world: Setting, day: number, yesterday: RolledDay | undefined): RolledDay {
  const { calendar, map } = world.campaign;
  const date = dateOf(calendar, day);
  const outlook = OUTLOOKS[map.climate][date.month.season];
  const rolled = rollWeather(streamOf(world, day), map.climate, date.month.season);
  const { sky, unusual, storm } = rolled;
  const spell = spellOn(rolled, yesterday);
  const warmth = warmthOf(outlook, spell?.kind);
  return {
    day,
    date,
    sky,
    unusual,
    warmth,
    spell,
    storm: storm && { ...storm, fall: fallOf(outlook, warmth, storm.hour), ends: storm.hour * 60 + storm.minutes },
    carried: carriedFrom(yesterday),
    strange: rolled.strange ? strangeEvent(world, day, sky) : null,
    dice: formatRolls(rolled.rolls),
  };
}

function portentOf(world: Setting, today: RolledDay, tomorrow: RolledDay): string {
  const { coming, words } = forecastOf(tomorrow);
  const sign = entryFrom(world, today.day, `portent-${coming}`);
  return sign ? `${sign.text}: ${words} tomorrow` : `Tomorrow, ${words}`;
}

/** A day's weather depends on seed, climate and date alone, so runs that overlap agree. */
export function weatherRun(world: Setting, firstDay: number, days: number): WeatherDay[] {
  const run: RolledDay[] = [];
  for (let day = firstDay - DAYS_BEFORE; day <= firstDay + days; day++) run.push(rollDay(world, day, run.at(-1)));
  return run.slice(DAYS_BEFORE, -1).map((today, index) => ({
    ...today,
    summary: summaryOf(today),
    effect: world.wording.say(effectOf(today)),
    portent: portentOf(world, today, run[DAYS_BEFORE + index + 1] as RolledDay),
  }));
}
