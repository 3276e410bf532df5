import { type HexId, hexOf, parseReference } from "../../base/hex/id.ts";
import { addTo } from "../../base/lists.ts";
import { memoised } from "../../base/memoised.ts";
import { escapeMarkdown, midSentence } from "../../base/text/words.ts";
import { FACTION_VERBS, isSettlementRumour, ownerOf, readRumourId } from "../../input/campaign/story-ids.ts";
import type { RumourFields } from "../../input/campaign/story-schema.ts";
import { targetEntry } from "../../input/lock/in-play.ts";
import { type Facts, finish, phrase } from "../../input/packs/writer.ts";
import { has, hitDiceOf, isMenace, kindOf } from "../../rules/monster.ts";
import { baseTerrain } from "../../rules/terrain.ts";
import { guiseOf } from "../derive/guise.ts";
import { asWritten, siteWords } from "../derive/sites.ts";
import { isLair, type LairState, monsterOf, numberIn, type SettlementState, type SiteState } from "../state/state.ts";
import type { ClockStep, Faction, StoryMark, Thread } from "../story-types.ts";
import type { Prose, Rumour } from "../types.ts";
import type { Saga } from "./saga.ts";
import { placeInProse } from "./voice.ts";

/** The most faces of a settlement's table, unless the referee has written more: with news, and without. */
const DICE = { news: 12, plain: 6 };
/** In hexes: how far talk of a place carries, and of the referee's own faction or thread. */
const EARSHOT = { place: 2, deed: 3, written: 6 };
const NEWS_DAYS = 45;
const MOST_DANGERS = 3;

/** Whether the dice give a rumour this id. One that the referee writes with such an id takes its place. */
const isOurs = (id: string): boolean => isSettlementRumour(id) || readRumourId(id).sort !== undefined;

const told = (id: string, text: Prose): Rumour => ({ id, text, falsehood: "" });
/** How much a lair is talked of, so many hexes away. What the referee chose to put there counts for more. */
function notoriety(lair: LairState, distance: number): number {
  const monster = monsterOf(lair);
  const dice = hitDiceOf(monster);
  const isPeaceable =
    monster.stats.alignment === "lawful" || (has(monster, "men") && monster.stats.alignment !== "chaotic");
  const weight = (lair.written.monster ? 4 : 1) * (isPeaceable ? 0.1 : 1);
  return (weight * dice * dice * Math.sqrt(numberIn(lair))) / ((1 + distance) * (1 + distance));
}

/** What is said in settlements on one day. */
export class Rumours {
  readonly #saga: Saga;

  constructor(saga: Saga) {
    this.#saga = saga;
  }

  /** The words are locked, and the facts in them are today's. */
  #say(id: string, table: string, facts: Facts): Rumour {
    const { atlas } = this.#saga.state;
    const roll = (): string =>
      phrase(atlas.dice.at("saying", id), atlas.ground("sayings", baseTerrain("plains")), table);
    return told(id, finish(atlas.ledger.keep("sayings", id, table, roll), facts));
  }

  #of(place: string | undefined, name = ""): Facts {
    const target = place ? placeInProse(this.#saga.state, place) : "a place that nobody will name";
    return { target, leader: midSentence(escapeMarkdown(name)) };
  }

  #omen({ name, seat }: Faction, { id, at, rumour }: ClockStep): Rumour {
    return rumour ? told(`omen-${id}`, rumour) : this.#say(`omen-${id}`, "rumour-step", this.#of(at ?? seat, name));
  }

  #lead({ id, name, at, rumour, clues }: Thread): Rumour {
    return rumour
      ? told(`lead-${id}`, rumour)
      : this.#say(`lead-${id}`, "rumour-thread", this.#of(clues[0]?.at ?? at, name));
  }

  #ofFaction({ id, name, seat, lairs, rumour }: Faction): Rumour {
    return rumour
      ? told(`talk-${id}`, rumour)
      : this.#say(`talk-${id}`, "rumour-faction", this.#of(seat ?? lairs[0], name));
  }

  #ofSite(site: SiteState): Rumour {
    const id = `talk-${site.id}`;
    // The referee may be hiding what lives in a place of their own.
    if (!isLair(site) || site.written.name || site.written.text)
      return this.#say(id, "rumour-written", this.#of(site.id));
    return this.#say(id, "rumour-danger", { ...this.#of(site.id), monster: escapeMarkdown(kindOf(monsterOf(site))) });
  }

  #deed = (lair: string): Rumour => this.#say(`deed-${lair}`, "rumour-cleared", this.#of(lair));

  #turn = ({ id, name }: Faction, verb: string): Rumour =>
    this.#say(`${verb}-${id}`, `rumour-${verb}`, this.#of(undefined, name));

  #written(id: string, { text = "", secret = "", about }: RumourFields): Rumour {
    const { resolve } = this.#saga;
    const pointer = about && !resolve(text).includes(`[[${about}`) ? ` (${resolve(`[[${about}]]`)})` : "";
    return { id, text: resolve(text) + pointer, falsehood: resolve(secret) };
  }

  /** Those rolled with the settlement, each while it has a real place to point at. */
  #rolled({ id, rolled }: SettlementState): Rumour[] {
    const { state, targets } = this.#saga;
    const taken = new Set<string>();
    return rolled.rumours.flatMap(({ about, text, secret }, index) => {
      const dice = state.atlas.dice.at("rumour", id, index);
      const [own, kind] = [`${hexOf(id)}-R${index + 1}`, about === "false" ? "feature" : about] as const;
      const find = (): string | undefined => targets.find(dice, hexOf(id), kind, taken)?.id;
      // Once it is heard, no edit nearby may turn it to another place.
      const isHeard = state.atlas.campaign.journal.some((line) => line.about === own);
      const place = isHeard ? state.atlas.ledger.keep("sayings", targetEntry(own), "", find) : find();
      const target = place && state.atlas.campaign.map.grid.has(hexOf(place)) && targets.still(kind, place);
      if (!target) return [];
      taken.add(target.id);
      const facts = {
        ...this.#of(target.id),
        monster: isLair(target) ? escapeMarkdown(kindOf(monsterOf(target))) : "",
      };
      const falsehood = about === "false" ? finish(secret, facts) || "Idle talk." : "";
      return [{ id: own, text: finish(text, facts), falsehood }];
    });
  }

  /** The referee's named places nearby, and then the worst of the lairs that make no secret of themselves. */
  #talkedOf(hex: HexId): SiteState[] {
    const { state } = this.#saga;
    const { grid } = state.atlas.campaign.map;
    const near = grid.within(hex, EARSHOT.place);
    const isOpen = (site: SiteState): boolean =>
      !siteWords(site, asWritten).concealed && !(isLair(site) && (site.vacancy || guiseOf(site)));
    const own = near
      .filter((id) => state.atlas.campaign.hexes.has(id))
      .flatMap((id) => [...state.hex(id).features, ...state.lairsIn(id)]);
    const dangers = near
      .flatMap((id) => state.lairsIn(id))
      .filter((lair) => isMenace(monsterOf(lair)) && !lair.rolled.role && isOpen(lair));
    const worst = dangers
      .map((lair) => ({ lair, threat: notoriety(lair, grid.distance(hex, hexOf(lair.id))) }))
      .sort((a, b) => b.threat - a.threat);
    const named = own.filter((site) => site.written.name && isOpen(site));
    return [...new Set([...named.slice(0, MOST_DANGERS), ...worst.slice(0, MOST_DANGERS).map(({ lair }) => lair)])];
  }

  #news(hex: HexId): Rumour[] {
    const { state } = this.#saga;
    const { campaign, ledger, stories } = state.atlas;
    const isWithin = (reach: number, place?: string): boolean =>
      !place || campaign.map.grid.distance(hex, hexOf(place)) <= reach;
    const isHere = (story?: string, ...places: (string | undefined)[]): boolean =>
      (story !== undefined && story === stories.realmOf(hex)?.id) ||
      places.some((place) => isWithin(EARSHOT.written, place));
    const factions = this.#saga
      .factionsOf([hex])
      .filter(({ story, seat, clock }) => isHere(story, seat, ...clock.flatMap(({ at }) => at ?? [])));
    const threads = this.#saga.threadsOf([hex]).filter(({ story, at }) => isHere(story, at));
    const omens = factions.flatMap((faction) => {
      const next = faction.clock.find(({ happened, averted }) => !happened && !averted);
      return next ? [this.#omen(faction, next)] : [];
    });
    const own = factions.filter(
      ({ id, stopped, rumour }) => stopped === undefined && (rumour || !this.#saga.factions.rolled(id)),
    );
    const isFresh = (day: number): boolean => day <= state.day && day > state.day - NEWS_DAYS;
    const turns = factions.flatMap((faction) => {
      const line = campaign.journal.findLast(
        ({ about, verb, day }) => about === faction.id && FACTION_VERBS.includes(verb) && isFresh(day),
      );
      return line ? [this.#turn(faction, line.verb)] : [];
    });
    const plotted = [...own.map((faction) => this.#ofFaction(faction)), ...omens, ...turns];
    const leads = threads.map((thread) => this.#lead(thread));
    // A world from before there were stories gains no talk but of what the referee writes.
    if (!ledger.rolls("story")) return [...plotted, ...leads];
    const deeds = state.events.filter(
      ({ kind, day, subject }) =>
        kind === "cleared" &&
        isFresh(day) &&
        isWithin(EARSHOT.deed, subject) &&
        (state.site(subject) as LairState).vacancy,
    );
    return [
      ...plotted,
      ...deeds.slice(-2).map(({ subject }) => this.#deed(subject)),
      ...this.#talkedOf(hex).map((site) => this.#ofSite(site)),
      ...leads,
    ];
  }

  /** With the referee's words in place of ours, or nothing if they have removed it. */
  #edited(rumour: Rumour): Rumour[] {
    const written = this.#saga.state.atlas.campaign.story.rumours.get(rumour.id);
    return written === "none" ? [] : [written ? this.#written(rumour.id, written) : rumour];
  }

  /** A settlement's table. A rumour that the party has heard gives way to another. */
  in(settlement: SettlementState): Rumour[] {
    const { heard } = this.#saga.state;
    const hex = hexOf(settlement.id);
    const own = [...this.#byPlace()].flatMap(([at, rumours]) => (at === undefined || hexOf(at) === hex ? rumours : []));
    const isNew = ({ id }: Rumour): boolean => !heard.some((earlier) => earlier.id === id);
    const news = this.#news(hex);
    const ours = [...news, ...this.#rolled(settlement)].flatMap((rumour) => this.#edited(rumour)).filter(isNew);
    const table = [...own.filter(isNew), ...ours];
    const faces = Math.max(news.length > 0 ? DICE.news : DICE.plain, own.filter(isNew).length);
    return table.slice(0, faces);
  }

  /** The referee's rumours that are told at a place with no table of its own. */
  marksAt(place: string): StoryMark[] {
    const { state } = this.#saga;
    const here = this.#byPlace().get(place) ?? [];
    if (here.length === 0 || state.hex(hexOf(place)).settlement) return [];
    return here.map(({ id, text, falsehood }) => ({ kind: "rumour", id, of: "", text, secret: falsehood }));
  }

  readonly #byPlace = memoised<void, Map<string | undefined, Rumour[]>>(() => {
    const byPlace = new Map<string | undefined, Rumour[]>();
    for (const [id, rumour] of this.#saga.state.atlas.campaign.story.rumours) {
      if (rumour !== "none" && !isOurs(id)) addTo(byPlace, rumour.at, this.#written(id, rumour));
    }
    return byPlace;
  });

  /** Any rumour that could be told, whether or not a table has it today. */
  named(id: string): Rumour | undefined {
    const { state, factions, threads } = this.#saga;
    const written = state.atlas.campaign.story.rumours.get(id);
    if (written) return written === "none" ? undefined : this.#written(id, written);
    if (isSettlementRumour(id)) {
      const settlement = state.atlas.campaign.map.grid.has(hexOf(id)) ? state.hex(hexOf(id)).settlement : undefined;
      return settlement && this.#rolled(settlement).find((rumour) => rumour.id === id);
    }
    const { sort, subject } = readRumourId(id);
    if (!sort || !subject) return undefined;
    const place = parseReference(subject);
    const site =
      place && place.kind !== "hex" && state.atlas.campaign.map.grid.has(place.hex) ? state.site(place.id) : undefined;
    const faction = place ? undefined : factions.named(sort === "omen" ? ownerOf(subject) : subject);
    const step = faction?.clock.find((each) => each.id === subject);
    const thread = sort === "lead" ? threads.named(subject) : undefined;
    if (sort === "omen") return faction && step && this.#omen(faction, step);
    if (sort === "talk") return site ? this.#ofSite(site) : faction && this.#ofFaction(faction);
    if (sort === "deed") return site && this.#deed(site.id);
    return thread
      ? this.#lead(thread)
      : faction && FACTION_VERBS.includes(sort)
        ? this.#turn(faction, sort)
        : undefined;
  }
}
