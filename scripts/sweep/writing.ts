import { type Dice, pick } from "../../src/base/dice/stream.ts";
import { SUBHEXES } from "../../src/base/hex/subhex.ts";
import { CULTURES, DUNGEON_THEMES, FEATURE_KINDS, TONES } from "../../src/input/packs/types.ts";
import { PROPS } from "../../src/rules/dungeon/types.ts";
import { BASE_TERRAINS } from "../../src/rules/terrain.ts";
import type { World } from "../../src/world/types.ts";
import { worldOf } from "./campaigns.ts";
import { type Draft, few, HUSH, named, orNone, some } from "./drafts.ts";
import { featureFields, lairFields, MONSTERS, settlementFields } from "./fields.ts";

const OWN_FACTIONS = { margrave: { name: "The Margrave" }, reeves: { name: "The Reeves" } };
const OWN_THREADS = { bells: { name: "The Bells" } };
const WITHOUT = ["dragon", "undead", "spider", "gnome", "men", "whimsical", "desert"];

const steering = (dice: Dice, ids: readonly string[]): Draft => ({
  tone: few(dice, TONES),
  culture: pick(dice, CULTURES),
  ...some(dice, { without: few(dice, WITHOUT) }, 2),
  mine: pick(dice, [0, 50, 100]),
  danger: orNone(dice, { home: pick(dice, ids), ...some(dice, { level: pick(dice, [1, 4, 20]) }, 2) }),
});

function dungeon(dice: Dice, map?: string): Draft {
  const size = pick(dice, [1, 2, 5, 12, 14, 27, 40]);
  const room = (): Draft =>
    some(dice, {
      ...named(dice),
      keep: true,
      occupants: orNone(dice, { monster: pick(dice, MONSTERS), ...some(dice, { number: 15, text: `${HUSH}.` }) }),
      treasure: orNone(dice, `${HUSH}, worth 400 gp.`),
      shows: few(dice, PROPS, 4),
    });
  const shape = some(dice, {
    theme: pick(dice, DUNGEON_THEMES),
    level: dice.die(10),
    floors: Math.min(size, dice.die(3)),
    entrances: dice.die(2),
    past: orNone(dice, `${HUSH} dug it.`),
  });
  if (map && dice.die(3) === 1) return { ...shape, map, rooms: { 1: room(), 7: { ...room(), exits: [1] } } };
  const exits = size < 5 ? {} : some(dice, { exits: few(dice, [1, 2, 4]), secretExits: [size] }, 2);
  const rooms = { [dice.die(size)]: room(), ...(size >= 5 && { 3: { ...room(), ...exits } }) };
  return { ...shape, size, ...some(dice, { rooms }, 2) };
}

function hex(dice: Dice, world: World): Draft {
  const { map, content } = world.campaign;
  const reroll = dice.die(3);
  const lair = { ...lairFields(dice), reroll, monster: pick(dice, MONSTERS), inLair: pick(dice, [0, 30, 100]) };
  const which = pick(dice, [
    { kind: pick(dice, FEATURE_KINDS) },
    { situation: pick(dice, [...content.features.keys()]) },
  ]);
  const feature = some(dice, { ...featureFields(dice), ...which, reroll });
  const keyed = { kind: "dungeon", dungeon: orNone(dice, dungeon(dice, map.image && "art.svg")) };
  return {
    ...some(dice, {
      ...named(dice),
      known: true,
      keep: true,
      reroll,
      terrain: pick(dice, BASE_TERRAINS),
      water: orNone(dice, "a spring"),
      subhexes: { [pick(dice, SUBHEXES)]: pick(dice, ["plains", "lake", "forest+hills"]) },
      patrolled: dice.die(2) === 1,
      roll: some(dice, { ...steering(dice, map.grid.ids), lairs: 2, features: "1d4", settlements: false }),
      encounters: few(dice, ["A shepherd with news", ...MONSTERS], 2),
    }),
    ...some(
      dice,
      {
        settlement: orNone(dice, some(dice, { ...settlementFields(dice), reroll })),
        lairs: { [`L${dice.die(3)}`]: orNone(dice, some(dice, { ...lair, faction: "none" })) },
        features: { F1: orNone(dice, feature), F2: { ...some(dice, featureFields(dice)), ...keyed } },
      },
      2,
    ),
  };
}

function premise(dice: Dice, world: World): Draft {
  const ours = { premise: pick(dice, [...world.campaign.content.premises.keys()]), ...some(dice, named(dice)) };
  return { ...pick(dice, [ours, named(dice)]), ...some(dice, { scene: `${HUSH} arrives.`, keep: true }) };
}

/** Factions, threads and rumours: the referee's own, and words laid over rolled ones. */
function storyParts(dice: Dice, world: World): Draft {
  const { ids } = world.campaign.map.grid;
  const hexes = ids.slice(0, 6).map(world.hex);
  const lairs = hexes.flatMap(({ lairs }) => lairs.map(({ id }) => id));
  const places = hexes.flatMap((hex) => [hex, ...hex.lairs, ...hex.features, hex.settlement ?? hex]);
  const at = (): string => pick(dice, places).id;
  const factions = world.factions(ids).filter(({ id }) => !(id in OWN_FACTIONS));
  const threads = world.threads(ids).filter(({ id }) => !(id in OWN_THREADS));
  const step = (): Draft => ({ day: dice.die(90), at: at(), text: "Tolls rise.", after: "Few pass.", rumour: "Soon." });
  const clue = (): Draft => ({ at: at(), text: "New boots.", detail: `${HUSH} paid.` });
  const faction = (): Draft => ({
    ...named(dice),
    leader: "Hugo",
    seat: at(),
    members: few(dice, lairs),
    sign: "grey hoods",
    wants: `${HUSH}.`,
    fears: `${HUSH}.`,
    offer: "Gold.",
    rivalry: `${HUSH}.`,
    rumour: "They ride by night.",
    clock: [step(), { ...some(dice, step()), day: dice.die(90), text: "War." }],
  });
  const thread = (): Draft => ({ ...named(dice), at: at(), rumour: "A bell rings.", clues: [clue(), clue()] });
  const over = (parts: { id: string }[], fields: Draft): Draft =>
    parts.length > 0 && dice.die(2) === 1 ? { [pick(dice, parts).id]: orNone(dice, some(dice, fields)) } : {};
  const rumour = { id: "tale", at: at(), about: at(), secret: `${HUSH} made it up.` };
  const told = hexes.flatMap(({ settlement }) => settlement?.rumours.slice(0, 1) ?? []);
  return {
    factions: {
      ...OWN_FACTIONS,
      margrave: { ...some(dice, { ...faction(), rival: "reeves" }, 2), ...OWN_FACTIONS.margrave },
      ...over(factions.slice(1), faction()),
      ...over(factions[0]?.clock ?? [], step()),
    },
    threads: {
      bells: { ...some(dice, thread(), 2), ...OWN_THREADS.bells },
      ...over(threads.slice(1), thread()),
      ...over(threads[0]?.clues ?? [], clue()),
    },
    rumours: [
      "Rain is coming.",
      { ...some(dice, rumour, 2), text: "It tolls." },
      ...told.slice(0, 1).map(({ id }) => ({ [id]: "none" })),
    ],
  };
}

function plan(dice: Dice, ids: readonly string[]): Draft {
  const hex = (): string => pick(dice, ids);
  const search = some(dice, { path: few(dice, SUBHEXES), camp: `${pick(dice, SUBHEXES)}@2` }, 2);
  return {
    ...some(dice, { route: [hex(), hex()], hunt: hex(), radius: dice.die(3) - 1 }, 2),
    explore: hex(),
    ...search,
  };
}

/** The campaign with a packet's plan, steering, hexes and a story of the referee's own. */
export function withWriting(dice: Dice, draft: Draft): Draft {
  const world = worldOf(draft);
  const { ids } = world.campaign.map.grid;
  const course = (name: string): Draft[] => [{ through: [ids[0], ids[0]], ...some(dice, { name, exit: dice.die(6) }) }];
  const written = {
    ...draft,
    map: {
      ...(draft.map as Draft),
      ...some(dice, { rivers: course("The Wend"), roads: course("Salt Way") }, 8),
    },
    roll: { ...(draft.roll as Draft), ...some(dice, steering(dice, ids)) },
    book: { ...(draft.book as Draft), ...some(dice, { hexes: few(dice, ids) }, 8) },
    packet: plan(dice, ids),
    hexes: Object.fromEntries(few(dice, ids.slice(0, 4), 4).map((id) => [id, hex(dice, world)])),
    ...some(dice, {
      story: orNone(dice, { ...premise(dice, world), realms: { 2: orNone(dice, premise(dice, world)) } }),
    }),
  };
  // The referee's own factions and threads can take the place of rolled ones, so they are there before any is named.
  const own = some(dice, { factions: OWN_FACTIONS, threads: OWN_THREADS, rumours: [] }, 2);
  const rolled = worldOf({ ...written, ...own });
  const parts = Object.entries(storyParts(dice, rolled));
  const rename = rolled.geography.regions.slice(0, 1).map(({ name }) => ({ from: name, to: "Our Weald" }));
  const map = { ...written.map, ...some(dice, { rename }) };
  return { ...written, map, ...Object.fromEntries(parts.filter(([field]) => field in own)) };
}
