import type { HexId } from "../hex/id.ts";
import type { Subhex } from "../hex/subhex.ts";
import type { Monster } from "../rules/monster.ts";
import type { Lair, Prose } from "../world/types.ts";
import type { WeatherDay } from "../world/weather.ts";

export type Activity = "travel" | "search" | "delay" | "fight" | "camp" | "rest";

export interface Step {
  /** `quiet` is a roll that came to nothing; `course` is about being lost or delayed. */
  kind: "move" | "course" | "quiet" | "tracks" | "sighting" | "feature" | "lair" | "encounter" | "camp";
  /** Such as "9.30 am", to the nearest turn. A day's last steps may fall in the small hours of the next. */
  time: string;
  /** Such as "0203 (404)", or a hex alone; empty for a roll that holds anywhere. */
  place: string;
  what: Prose;
  /** Plain text; empty if nothing was rolled. */
  dice: string;
}

export interface ExpeditionDay {
  day: number;
  weather: WeatherDay;
  steps: Step[];
  /** How the working day was spent; empty for bare rolls. */
  minutes: Partial<Record<Activity, number>>;
}

/** Days of play rolled ahead. */
export interface Expedition {
  /** Plain text. */
  title: string;
  summary: Prose;
  days: ExpeditionDay[];
  /** The sub-hexes of an explored hex, in the order walked; otherwise empty. */
  path: Subhex[];
  /** Every monster that a step names, once each. */
  monsters: Monster[];
  /** Every hex entered, once each, in order. */
  hexes: HexId[];
  /** Every hex entered, as often as it is entered. */
  way: HexId[];
  /** The ids of the lairs that the party is sure to come to. */
  visited: string[];
  /** The spare lairs that a hunt turns up. */
  spares?: Lair[];
}
