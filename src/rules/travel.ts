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

export function travelMinutes(miles: number, dailyMiles: number): number {
  return (miles * WORKING_MINUTES) / dailyMiles;
}
