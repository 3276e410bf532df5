import type { BaseTerrain, Climate, Terrain } from "../rules/terrain.ts";
import type { Entry } from "./types.ts";

const GROUPS = {
  open: ["plains", "farmland", "moor"],
  forest: ["light-forest", "heavy-forest"],
  wooded: ["light-forest", "heavy-forest", "jungle"],
  highland: ["hills", "mountains"],
  dry: ["desert", "badlands"],
  wetland: ["swamp", "marsh"],
} satisfies Record<string, BaseTerrain[]>;

export const TERRAIN_GROUPS: ReadonlyMap<string, BaseTerrain[]> = new Map(
  Object.entries({ ...GROUPS, land: [...new Set(Object.values(GROUPS).flat())], water: ["lake", "ocean"] }),
);

/** Where something is being rolled. */
export interface Setting {
  terrain: Terrain;
  climate: Climate;
}

export function ungrouped(terrains: readonly string[]): string[] {
  return [...new Set(terrains.flatMap((id) => TERRAIN_GROUPS.get(id) ?? id))];
}

export function fits(entry: Entry, { terrain, climate }: Setting): boolean {
  if (entry.climate && !entry.climate.includes(climate)) return false;
  const here = [...terrain.bases, ...terrain.id.split("+")];
  return entry.terrain?.some((id) => here.includes(id)) ?? true;
}

const fitted = new WeakMap<readonly Entry[], Map<string, Entry[]>>();

/** The entries that fit. Tables are rolled on thousands of times, so each is sifted once for a setting. */
export function fitting<T extends Entry>(entries: readonly T[], setting: Setting): T[] {
  const bySetting = fitted.get(entries) ?? new Map<string, Entry[]>();
  const key = `${setting.terrain.id} ${setting.terrain.bases[0]} ${setting.climate}`;
  if (!bySetting.has(key)) {
    fitted.set(entries, bySetting);
    bySetting.set(
      key,
      entries.filter((entry) => fits(entry, setting)),
    );
  }
  return bySetting.get(key) as T[];
}
