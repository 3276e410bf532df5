import type { Campaign } from "../../campaign/types.ts";
import { readTerrain } from "../../content/terrains.ts";
import { finish, phrase } from "../../content/writer.ts";
import type { Stream } from "../../dice/stream.ts";
import { generateGeography } from "../../geography/generate.ts";
import type { GeographyRequest } from "../../geography/request.ts";
import { landDigest } from "../../lock/land.ts";
import type { Lock } from "../../lock/schema.ts";

const ASPECTS = ["rivers", "roads", "settlements", "regions"] as const;

/** The geography, keeping all of the lock's that still applies. */
export function rollLand(campaign: Campaign, dice: Stream, earlier?: Lock): Pick<Lock, "land" | "geography"> {
  const { map, content, roll } = campaign;
  const wanted = { rivers: !map.rivers, roads: !map.roads && roll.settlements, ...roll, regions: map.regions };
  const land = {
    digest: landDigest(map),
    generated: ASPECTS.filter((aspect) => wanted[aspect]),
  };
  const request: GeographyRequest = {
    dice: dice.at("geography"),
    map,
    settlements: roll.settlements,
    baseOf: (id) => readTerrain(content.terrains, id).bases,
    nameOf(kind, at, attempt, terrain) {
      const scene = { content, climate: map.climate, terrain: readTerrain(content.terrains, terrain) };
      return finish(phrase(dice.at("name", kind, at, attempt), scene, `${kind}-name`));
    },
  };
  if (earlier?.land.digest !== land.digest) return { land, geography: generateGeography(request) };

  const geography = generateGeography({ ...request, kept: earlier.geography });
  const switchedOn = land.generated.filter((aspect) => !earlier.land.generated.includes(aspect));
  if (switchedOn.length === 0) return { land, geography };
  const fresh = generateGeography({ ...request, map: { ...map, drawn: new Map(Object.entries(geography.terrain)) } });
  return {
    land,
    geography: { ...geography, ...Object.fromEntries(switchedOn.map((aspect) => [aspect, fresh[aspect]])) },
  };
}
