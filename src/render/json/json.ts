import { loreOf } from "../../book/lore.ts";
import type { BookSettings } from "../../input/campaign/types.ts";
import type { Dungeon } from "../../world/dungeon-types.ts";
import type { EncounterRow, Feature, Hex, Lair, Settlement, Treasure, World } from "../../world/types.ts";
import { weatherRun } from "../../world/weather/weather.ts";
import { describeValuables } from "../../world/wording.ts";
import type { FeatureJson, HexJson, LairJson, PlayerJson, RowJson, SettlementJson, WorldJson } from "./schema.ts";

const WORLD_FORMAT = 1;

function treasureJson({ value, valuables, magic }: Treasure): LairJson["treasure"] {
  return { value, valuables: describeValuables(valuables), magic };
}

function dungeonJson({
  rooms,
  level,
  picture,
  past,
  fabric,
  backDoor,
  bands,
  wandering,
}: Dungeon): Pick<FeatureJson, "rooms" | "dungeon"> {
  return {
    rooms: rooms.map(({ occupants, treasure, shows, exits, isEntrance: _, held: __, ...room }) => ({
      ...room,
      shows: shows.length > 0 ? shows : undefined,
      exits: exits.map(({ way, ...exit }) => ({ ...exit, way: way?.kind })),
      treasure: treasure && treasureJson(treasure),
      occupants: occupants && { ...occupants, monster: occupants.monster.id },
    })),
    dungeon:
      (level ?? picture) === undefined
        ? undefined
        : {
            level,
            map: picture,
            past,
            fabric,
            backDoor,
            bands: bands.map((band) => ({ ...band, monster: band.monster.id })),
            wandering: wandering.map((row) => ({ ...row, monster: row.monster?.id })),
          },
  };
}

function featureJson(feature: Feature): FeatureJson {
  const { id, subhex, name, text, detail, secret, notes, marks, kind, situation, concealed, tall, value } = feature;
  const place = { id, subhex, name, text, detail, secret, notes, marks, kind, situation, concealed, tall, value };
  return { ...place, cleared: feature.cleared, ...(feature.dungeon && dungeonJson(feature.dungeon)) };
}

function lairJson(lair: Lair): LairJson {
  const { id, subhex, monster, name, text, secret, number, young, inLair, range, cleared, secured, stance, visits } =
    lair;
  const { detail, notes, marks, guise, restock, concealed, signs, guards, leaders, treasure, treasureDay, faction } =
    lair;
  return {
    id,
    subhex,
    monster: monster.id,
    guise,
    name,
    text,
    detail,
    secret,
    notes,
    marks,
    number,
    young,
    inLair,
    range,
    cleared,
    secured,
    stance,
    concealed,
    signs,
    guards,
    leaders,
    treasure: treasureJson(treasure),
    treasureDay,
    faction: faction?.id,
    hp: lair.hp,
    hitDice: lair.hitDice,
    visits,
    restock: restock && { ...restock, monster: restock.monster.id },
  };
}

function settlementJson({ known: _, names: __, rulerName: ___, town, ...settlement }: Settlement): SettlementJson {
  const hirelings = town?.hirelings.map((hireling) => ({ ...hireling, monster: hireling.monster?.id })) ?? [];
  return {
    ...settlement,
    places: town?.places ?? [],
    hirelings,
    offers: town?.offers.map(({ termsAlone: _, ...offer }) => offer) ?? [],
    events: town?.events ?? [],
  };
}

function subhexesJson({ subhexes }: Pick<Hex, "subhexes">): HexJson["subhexes"] {
  return subhexes && Object.fromEntries([...subhexes].map(([subhex, { id }]) => [subhex, id]));
}

function hexJson(hex: Hex): HexJson {
  const { id, name, text, detail, secret, notes, patrolled, region, water, explored, cleared, settlement, encounters } =
    hex;
  const rowJson = ({ faces, lair, kind, monster, text }: EncounterRow): RowJson => ({
    faces,
    lair,
    kind,
    monster: monster?.id,
    text,
  });
  return {
    id,
    terrain: hex.terrain.id,
    name,
    text,
    detail,
    secret,
    notes,
    marks: hex.marks,
    patrolled,
    region,
    water,
    subhexes: subhexesJson(hex),
    explored,
    cleared,
    settlement: settlement && settlementJson(settlement),
    features: hex.features.map(featureJson),
    lairs: hex.lairs.map(lairJson),
    encounters: {
      die: encounters.die,
      main: encounters.main.map(rowJson),
      secondary: encounters.secondary.map(rowJson),
    },
  };
}

export function worldJson(world: World, { hexes }: Pick<BookSettings, "hexes">): WorldJson {
  const { title, seed, map, weatherDays } = world.campaign;
  const ids = hexes ?? [...map.grid.ids];
  const days = weatherRun(world, Math.max(1, world.day), weatherDays);
  return {
    format: WORLD_FORMAT,
    title,
    seed,
    day: world.day,
    map: {
      climate: map.climate,
      miles: map.miles,
      ...map.grid.layout,
      rivers: world.geography.rivers,
      roads: world.geography.roads,
    },
    hexes: ids.map((id) => hexJson(world.hex(id))),
    stories: world.stories(ids),
    factions: world.factions(ids).map(({ isLeague: _, ...faction }) => faction),
    threads: world.threads(ids),
    weather: days.map(({ day, sky, unusual, storm, summary, effect, portent }) => ({
      day,
      sky,
      unusual,
      storm,
      summary,
      effect,
      portent,
    })),
  };
}

export function playerJson(world: World, settings: Pick<BookSettings, "hexes">): PlayerJson {
  const hexes = loreOf(world, settings).hexes.map((hex) => ({
    ...hex,
    terrain: hex.terrain?.id,
    subhexes: subhexesJson(hex),
    places: hex.places.map(({ town, dungeon, ...place }) => ({
      ...place,
      rooms: dungeon?.rooms,
      places: town?.places.map(({ label, name, text, closed }) => ({ number: label, name, text, closed })),
    })),
  }));
  return {
    format: WORLD_FORMAT,
    title: world.campaign.title,
    day: world.day,
    hexes,
    heard: loreOf(world, settings).heard,
  };
}

/** A hex or a day to a line: small, and still easy to compare. */
export function* jsonPieces(json: WorldJson | PlayerJson): Generator<string> {
  for (const [place, [key, value]] of Object.entries(json).entries()) {
    yield `${place === 0 ? "{" : ","}\n  "${key}": `;
    if (Array.isArray(value) && value.length > 0) {
      for (const [index, item] of value.entries()) yield `${index === 0 ? "[" : ","}\n    ${JSON.stringify(item)}`;
      yield "\n  ]";
    } else yield `${JSON.stringify(value)}`;
  }
  yield "\n}\n";
}
