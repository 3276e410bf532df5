import { WORKING_MINUTES } from "./scale.ts";
import type { TerrainFigures } from "./terrain.ts";

export interface Travellers {
  /** Feet a turn. */
  move: number;
  flying: boolean;
}

const ROAD_SPEED = 1.5;
const FLYING_SPEED = 2;

export function milesPerDay(terrain: TerrainFigures, party: Travellers, onRoad = false): number {
  const groundSpeed = onRoad ? ROAD_SPEED : terrain.speed;
  return (party.move / 5) * (party.flying ? FLYING_SPEED : groundSpeed);
}

/** Whole minutes, rounded down so that a day's miles always fit into the day. */
export function travelMinutes(miles: number, dailyMiles: number): number {
  return Math.max(1, Math.floor((miles * WORKING_MINUTES) / dailyMiles + 1e-9));
}
