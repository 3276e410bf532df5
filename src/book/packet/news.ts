import { shuffled } from "../../dice/stream.ts";
import { type HexId, hexOf } from "../../hex/id.ts";
import { LINK, linkTo } from "../../text/links.ts";
import { escapeMarkdown, sentences } from "../../text/words.ts";
import type { Hex, Lair, Prose, Settlement, World, WorldEvent } from "../../world/types.ts";
import { headCount } from "../../world/wording.ts";
import { describeRumour } from "../hex-page.ts";

const LAST_NOTES = 5;
const MOST_RUMOURS = 6;
/** These happen behind the party's back, so passing through the hex does not reveal them. */
const UNSEEN: WorldEvent["kind"][] = ["restocked", "hoard"];

const dated = (day: number, text: Prose): Prose => `**Day ${day}.** ${text.replace(/\s+/g, " ").trim()}`;

/** An event, with the name of its place, unless a later tenant has taken that over. */
function told(world: World, { day, subject, text }: WorldEvent): Prose {
  const hex = world.outline(hexOf(subject));
  const isRenamed = world.events.some(
    (next) => next.subject === subject && next.kind === "restocked" && next.day > day,
  );
  const place = [hex, hex.settlement, ...hex.features, ...hex.lairs].find((other) => other?.id === subject);
  const link = linkTo(subject);
  return dated(day, place && !isRenamed ? text.replace(link, () => `${link} (${escapeMarkdown(place.name)})`) : text);
}

export function linksIn(text: Prose): string[] {
  return [...text.matchAll(LINK)].map(([, id]) => id as string);
}

/** Whether the party began or ended that day in the hex, which a long stay leaves out of its last visit. */
function wasThere({ campaign }: World, hex: HexId, day: number): boolean {
  const stays = campaign.journal.filter(({ verb }) => verb === "at");
  return [day - 1, day].some((end) => stays.findLast((stay) => stay.day <= end)?.subject === hex);
}

function isNews(world: World, { day, kind, subject, text }: WorldEvent, reach: ReadonlySet<HexId>): boolean {
  const hexes = (kind === "moved" ? linksIn(text) : [subject]).map(hexOf).filter((id) => reach.has(id));
  const isMissed = (id: HexId): boolean => day > (world.outline(id).lastVisit ?? 0) && !wasThere(world, id, day);
  if (!UNSEEN.includes(kind)) return hexes.some(isMissed);
  const isSeenSince = (): boolean =>
    world.campaign.journal.some(
      (line) => line.subject === subject && line.verb !== "heard" && line.day >= day && line.day <= world.day,
    );
  return hexes.length > 0 && !isSeenSince();
}

function comingTo({ id, restock, treasureDay }: Lair, lastDay: number): Prose[] {
  if (restock?.day !== undefined && restock.day <= lastDay) {
    const tenant = escapeMarkdown(headCount(restock.monster, restock.number));
    return [dated(restock.day, `*Still to come:* ${tenant} will move into ${linkTo(id)}.`)];
  }
  const isDue = treasureDay !== undefined && treasureDay <= lastDay;
  return isDue ? [dated(treasureDay, `*Still to come:* ${linkTo(id)} will have its hoard.`)] : [];
}

/** What is due in these hexes by `lastDay`, and then what the party has missed there, latest first. */
export function changesIn(world: World, hexes: readonly Hex[], lastDay: number): Prose[] {
  const reach = new Set(hexes.map(({ id }) => id));
  const missed = world.events.filter((event) => isNews(world, event, reach)).reverse();
  const coming = hexes.flatMap(({ lairs }) => lairs.flatMap((lair) => comingTo(lair, lastDay)));
  return [...coming, ...missed.map((event) => told(world, event))];
}

/** The journal's last notes and deeds, latest first. */
export function lastNotes(world: World): Prose[] {
  const recorded = new Set(world.events.map(({ day, subject }) => `${day} ${subject}`));
  const notes = world.campaign.journal.flatMap(({ day, subject, note }) => {
    if (!note || day > world.day) return [];
    const words = world.resolve(note);
    const isTold = recorded.has(`${day} ${subject}`) && world.events.some(({ text }) => text.endsWith(words));
    return isTold ? [] : [{ day, text: sentences(subject && `${linkTo(subject)}:`, words) }];
  });
  const deeds = world.events.filter(({ kind }) => !UNSEEN.includes(kind));
  const story: (WorldEvent | { day: number; text: Prose })[] = [...deeds, ...notes].sort((a, b) => a.day - b.day);
  return story
    .slice(-LAST_NOTES)
    .reverse()
    .map((item) => ("kind" in item ? told(world, item) : dated(item.day, item.text)));
}

/** Looks only at hexes that may have a settlement, so that it rolls no others. */
function nearestSettlement(world: World, at: HexId): Settlement | undefined {
  const { map, hexes, journal } = world.campaign;
  const candidates = [
    ...Object.keys(world.geography.settlements),
    ...[...hexes].flatMap(([id, { settlement }]) => (settlement ? [id] : [])),
    ...journal.flatMap(({ verb, subject }) => (verb === "added" ? [hexOf(subject)] : [])),
  ];
  const nearest = candidates
    .filter((id) => map.grid.has(id))
    .sort((a, b) => map.grid.distance(at, a) - map.grid.distance(at, b))
    .find((id) => world.outline(id).settlement);
  return nearest === undefined ? undefined : world.hex(nearest).settlement;
}

/** From the settlements in these hexes, or else the nearest. Each day draws afresh. */
export function rumoursNear(world: World, at: HexId, hexes: readonly Hex[]): Prose[] {
  const inReach = hexes.flatMap(({ settlement }) => settlement ?? []);
  const sources = inReach.length > 0 ? inReach : [nearestSettlement(world, at) ?? []].flat();
  const rumours = sources.flatMap(({ id, name, rumours }) =>
    rumours.map((rumour) => `**${linkTo(id, name)}.** ${describeRumour(rumour).replace(/\s+/g, " ")}`),
  );
  return shuffled(world.dice.at("packet rumours", world.day), rumours).slice(0, MOST_RUMOURS);
}
