// The only way by which a site's words reach the players: from a field written for them, and from no other.

import { capital, sentences } from "../../base/text/words.ts";
import type { WrittenProse } from "../../input/campaign/types.ts";
import { recognised } from "../../input/packs/recognise.ts";
import type { Content, PackLine } from "../../input/packs/types.ts";
import { finish } from "../../input/packs/writer.ts";
import { nounFor, UNSEEN } from "../../rules/monster.ts";
import { guiseOf } from "../derive/guise.ts";
import { innAsKeyed } from "../derive/inn.ts";
import { rulerNameOf } from "../derive/ruler.ts";
import { asWritten, lairSlotFacts, siteWords } from "../derive/sites.ts";
import type { KnownRoom, Room } from "../dungeon-types.ts";
import {
  type FeatureState,
  isFeature,
  isLair,
  isSettlement,
  type LairState,
  monsterOf,
  numberIn,
  type PlayState,
  type SettlementState,
  type SiteState,
} from "../state/state.ts";
import { publicLabels, townKey } from "../town/key.ts";
import type { KnownTown } from "../town-types.ts";
import type { KnownSite } from "../types.ts";

type Seen = Pick<KnownSite, "name" | "text" | "tenant" | "ruler" | "inn">;

const NAMELESS = "A nameless place";

const textsOf = (entries: readonly PackLine[] = []): string[] => entries.map(({ text }) => text);

/**
 * An entry rolled before prose had layers may tell a twist anywhere. Of its words, those are safe that today's packs
 * would give the players.
 */
const hasLayers = ({ rolled }: SiteState): boolean => rolled.detail !== undefined;

function rolledLair(lair: LairState, name: string, text: string): Pick<Seen, "name" | "text"> {
  if (hasLayers(lair)) return { name, text };
  const { content } = lair.den.ground;
  const { names, dens, situations } = content.lairs.get(lair.rolled.monster) ?? {};
  const facts = lairSlotFacts(lair);
  const monster = monsterOf(lair);
  const given = { monster: [monster.name, monster.plural], leader: [facts.leader ?? ""] };
  const safe = (draft: string, entries?: PackLine[]): string =>
    recognised(finish(draft, facts), textsOf(entries), content, given);
  const hasFront = guiseOf(lair)?.keeps.name === false;
  const fit = (entries?: PackLine[]): PackLine[] | undefined => entries?.filter(({ guise }) => guise || !hasFront);
  return {
    name: safe(name, names) === name ? name : "A lair",
    text: sentences(safe(lair.rolled.den, fit(dens)), safe(lair.rolled.text, fit(situations))),
  };
}

function seenLair(lair: LairState): Seen {
  const { written, seenAs } = lair;
  const { name, text, asRolled } = siteWords(lair, asWritten);
  const monster = monsterOf(lair);
  const guise = guiseOf(lair);
  const rolled = rolledLair(lair, name, text);
  const betrays = (layer: "name" | "text"): boolean =>
    guise !== undefined &&
    (!guise.keeps[layer] ||
      [monster.name, monster.plural].some((noun) => rolled[layer].toLowerCase().includes(noun.toLowerCase())));
  const own = written.name === seenAs?.name ? seenAs?.as : written.name;
  // A referee who has described a lair afresh may be hiding what lives there.
  const tells = written.guise !== undefined || asRolled;
  const front = guise && guise.words !== UNSEEN ? guise.words : undefined;
  const isNamedByFront = own === undefined && betrays("name");
  const tenant = guise ? front : nounFor(monster, numberIn(lair));
  return {
    name: own ?? (isNamedByFront ? capital(front ?? NAMELESS) : rolled.name),
    text: written.text ?? (betrays("text") ? "" : rolled.text),
    tenant: tells && !isNamedByFront ? tenant : undefined,
  };
}

function seenFeature(feature: FeatureState, content: Content): Seen {
  const { rolled, written } = feature;
  const entry = content.features.get(rolled.situation);
  const safe = (layer: "name" | "text"): string =>
    hasLayers(feature) ? rolled[layer] : recognised(rolled[layer], entry ? [entry[layer]] : [], content);
  return {
    name: written.name ?? (safe("name") === rolled.name ? rolled.name : NAMELESS),
    text: written.text ?? safe("text"),
  };
}

function seenSettlement(settlement: SettlementState, content: Content): Seen {
  const { rolled, written } = settlement;
  const safe = (text: string, table: string): string =>
    hasLayers(settlement) ? text : recognised(text, textsOf(content.tables.get(table)), content);
  const shown = (words: string | WrittenProse): string => (typeof words === "string" ? "" : (words.text ?? ""));
  const rulerName = rulerNameOf(rolled);
  const inn = written.inn
    ? { name: "", text: shown(written.inn) }
    : { name: rolled.inn.name, text: safe(rolled.inn.text, "settlement-inn") };
  const ruler = written.ruler
    ? shown(written.ruler)
    : safe(rolled.ruler.text, "settlement-ruler") || (rulerName && `**${rulerName}**.`);
  return {
    name: written.name ?? rolled.name,
    text: written.text ?? safe(rolled.text, "settlement-view"),
    ruler: ruler || undefined,
    inn: inn.name || inn.text ? innAsKeyed(inn, written) : undefined,
  };
}

/** What players learn of a site by coming to it. */
export function seenOf(site: SiteState, content: Content): Seen {
  if (isLair(site)) return seenLair(site);
  return isFeature(site) ? seenFeature(site, content) : seenSettlement(site, content);
}

/** What a walk round a settlement shows: the name and the outside of each place that is not hidden. */
export function seenTown(state: PlayState, site: SiteState): KnownTown | undefined {
  const key = isSettlement(site) ? townKey(state, site, asWritten) : undefined;
  const places = publicLabels(key?.places ?? []).map(({ number, label, kind, name, text, closed }) => ({
    number,
    label,
    kind,
    name,
    text,
    closed,
  }));
  return key && places.length > 0 ? { places, site: key.site } : undefined;
}

/** What players learn of a room by standing in it. One rolled before prose had layers gives only the author's words. */
export function seenRoom({ rolled, written, rooms }: FeatureState, room: Room): KnownRoom {
  const { number, shows, cleared } = room;
  const under = rolled.dungeon?.rooms[number - 1];
  const own = {
    ...(typeof written.dungeon === "object" && written.dungeon.rooms?.[number]),
    ...rooms?.get(number)?.changes,
  };
  const { name = "", text = "" } = !under || under.detail !== undefined ? room : own;
  return { number, name, text, shows, cleared };
}
