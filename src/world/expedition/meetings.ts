import type { Stream } from "../../base/dice/stream.ts";
import { capital, counted } from "../../base/text/words.ts";
import type { Party } from "../../input/campaign/types.ts";
import { roughly } from "../../rules/clock.ts";
import {
  isTowering,
  isVeryLargeLair,
  lairYards,
  largeThingYards,
  OPEN_SIGHT_MILES,
  rollDistance,
  rollSurpriseYards,
} from "../../rules/distance.ts";
import { fightMinutes } from "../../rules/exploring.ts";
import { has, isBand, type Monster } from "../../rules/monster.ts";
import type { Occupancy } from "../../rules/occupancy.ts";
import { rollReaction } from "../../rules/reaction.ts";
import { noteRoll, type Roll } from "../../rules/rolls.ts";
import { type Circumstances, rollSurprise, type Surprise } from "../../rules/surprise.ts";
import type { Lair, Prose } from "../types.ts";
import type { Trek } from "./trek.ts";
import { foundOnly, monsters, named, statements } from "./words.ts";

/** A distance in the book's system. */
const far = ({ world }: Trek, yards: number): string => world.wording.say(`${yards} yards`);

/** How the party comes upon something. */
export interface Occasion {
  dice: Stream;
  /** The rolls that led to it. */
  rolls: Roll[];
  /** The whole party, or one group of it. */
  party: Party;
  night?: boolean;
  /** A fight takes time out of the search. */
  exploring?: boolean;
  /** The d100 with which a lair's monsters have made their % in lair already, so that all are home. */
  inLair?: Roll;
  /** Opens the step. */
  lead?: Prose;
}

function surpriseWords({ monsters, party }: Surprise): Prose {
  if (party) return monsters ? "Both sides are surprised" : "The party is surprised";
  return monsters ? "They are surprised, and the party is not" : "No surprise";
}

interface FaceOff {
  what: Prose;
  rolls: Roll[];
  /** The most yards between the two sides, if either is surprised. */
  within?: number;
}

/** Surprise, then reaction, then the time that a fight takes. */
function faceOff(
  trek: Trek,
  { dice, party, night = false, exploring }: Occasion,
  { monster, lair, atLair }: { monster: Monster; lair: Lair | undefined; atLair: boolean },
  circumstances: Circumstances = {},
): FaceOff {
  const forewarned = lair !== undefined && (trek.told.tracked.has(lair.id) || (atLair && lair.known !== undefined));
  const cloudy = trek.weather.sky === "cloudy";
  const surprise = rollSurprise(dice.at("surprise"), monster, party, { ...circumstances, night, cloudy, forewarned });
  const close = surprise.monsters || surprise.party ? [rollSurpriseYards(dice.at("close"))] : [];
  const stance = lair?.stance ?? "hostile";
  const { reaction, rolls } = rollReaction(dice.at("reaction"), monster, { atLair, stance });
  const fights = reaction === "attacks" && exploring && !night && !trek.finished;
  const minutes = fightMinutes(trek.terrain, party);
  if (fights) trek.interrupt("fight", minutes);
  const terms = { hostile: "", truce: " (in truce)", allied: " (allies)" }[stance];
  const what = statements(
    surpriseWords(surprise),
    `Reaction${terms}: **${reaction}**`,
    fights && `The fight costs ${roughly(minutes)}`,
  );
  return { what, rolls: [...surprise.rolls, ...close, ...rolls], within: close[0]?.face };
}

/** Monsters away from home. A band is met whole; others are never more than their lair holds. */
export function meetAbroad(trek: Trek, occasion: Occasion, monster: Monster, lair?: Lair): number {
  const { dice, night = false } = occasion;
  const { terrain } = trek;
  const band = lair !== undefined && isBand(lair.monster);
  const count = noteRoll(dice.at("number"), "number", monster.number);
  const number = band ? lair.number : Math.max(1, Math.min(count.face, lair?.number ?? count.face));
  const { yards, rolls } = rollDistance(dice.at("distance"), terrain, night);
  const sight = terrain.sight === "open" ? `${OPEN_SIGHT_MILES} miles` : far(trek, largeThingYards(terrain, yards));
  const meeting = faceOff(trek, occasion, { monster, lair, atLair: false });
  const whose = lair
    ? `${number === lair.number && number > 1 ? ", all there are," : ""} from ${named(lair)}`
    : ", wandering";
  const what = statements(
    `${occasion.lead ?? ""}**${monsters(monster, number)}**${whose}, at ${far(trek, Math.min(yards, meeting.within ?? yards))}${
      isTowering(monster) && !night && !meeting.within ? ` (in sight from ${sight})` : ""
    }`,
    !night && trek.weather.sky === "sunny" && has(monster, "light-shy") && "They keep out of the sun",
    band && lair.treasure.value + lair.treasure.magic.length > 0 && "They carry their treasure",
    meeting.what,
  );
  trek.name(monster);
  trek.log("encounter", what, [
    ...occasion.rolls,
    ...(band || !monster.number.includes("d") ? [] : [count]),
    ...rolls,
    ...meeting.rolls,
  ]);
  return number;
}

/** A row that is only words, which say for themselves how it behaves. */
export function meetFolk(trek: Trek, { dice, night = false, lead = "", rolls }: Occasion, text: Prose): void {
  const distance = rollDistance(dice.at("distance"), trek.terrain, night);
  const what = statements(`${lead}${text.replace(/\.$/, "")}`, `Met at ${far(trek, distance.yards)}`);
  trek.log("encounter", what, [...rolls, ...distance.rolls]);
}

function homeWords({ world }: Trek, { monster, number, young }: Lair, { present, returns }: Occupancy): Prose {
  const children = young > 0 ? `, with ${young} young` : "";
  if (!returns) return `**${monsters(monster, number)}** at home${children}`;
  const back = `back in ${world.wording.say(counted(returns.amount, returns.unit))}`;
  if (present > 0) return `**${present} of ${monsters(monster, number)}** at home${children}; the rest ${back}`;
  return `${young > 0 ? `Only ${young} young` : "Nobody"} at home; ${monsters(monster, number)} out, ${back}`;
}

/** A den with nobody to meet: a band's haunt, or one that was cleared. */
function vacantWords(trek: Trek, { monster, cleared, restock, number }: Lair): Prose {
  if (!cleared) {
    trek.name(monster);
    return `The haunt of ${monsters(monster, number)}, who are elsewhere`;
  }
  if (restock?.day === undefined || restock.day > trek.day) return "Cleared, and still empty";
  trek.name(restock.monster);
  return `Cleared, but taken on day ${restock.day} by **${monsters(restock.monster, restock.number)}**`;
}

/** The lair's next Home box, and its d100; but % in lair is never rolled twice for one meeting. */
function visitTo(trek: Trek, lair: Lair, inLair?: Roll): { visit: Occupancy; rolls: Roll[] } | undefined {
  const visit = lair.visits[trek.visited.has(lair.id) ? 1 : 0];
  if (!visit) return undefined;
  if (inLair) return { visit: { roll: inLair.face, present: lair.number }, rolls: [] };
  return { visit, rolls: [{ purpose: "home", notation: "d100", face: visit.roll, modifier: 0 }] };
}

/** The party comes to a lair, on what is its next visit. `heading` names it. */
export function meetAtLair(trek: Trek, occasion: Occasion, lair: Lair, heading = named(lair)): void {
  const opening = `${occasion.lead ?? ""}${heading}`;
  const condition = foundOnly(lair);
  const home = visitTo(trek, lair, occasion.inLair);
  trek.told.met.add(lair.id);
  if (!condition) trek.visited.add(lair.id);
  if (!home) {
    trek.log("lair", statements(opening, condition, vacantWords(trek, lair)), occasion.rolls);
    return;
  }
  const [{ monster }, { visit }] = [lair, home];
  const veryLargeLair = isVeryLargeLair(monster, lair.number);
  const distance = rollDistance(occasion.dice.at("distance"), trek.terrain, false);
  // A tribe's sentries go out with it, but a loner's guard stays behind.
  const guards = lair.guards !== "" && (visit.present > 0 || !lair.sentries);
  const circumstances = { guards, hiddenLair: Boolean(condition), veryLargeLair };
  // A concealed lair may well be missed, so the day does not wait for a fight there.
  const approach = { ...occasion, exploring: Boolean(occasion.exploring) && !condition };
  const meeting =
    visit.present > 0 ? faceOff(trek, approach, { monster, lair, atLair: true }, circumstances) : undefined;
  const yards = lairYards(distance.yards, veryLargeLair);
  const arrival = meeting?.within
    ? `come upon at ${far(trek, Math.min(yards, meeting.within))}`
    : `seen at ${far(trek, yards)}`;
  const what = statements(
    opening,
    condition,
    condition ? `If so, it is ${arrival}` : capital(arrival),
    guards && `Met first: ${lair.guards}`,
    homeWords(trek, lair, visit),
    occasion.inLair && "They made their % in lair, so no Home box is used",
    meeting?.what,
  );
  trek.name(monster);
  trek.log("lair", what, [...occasion.rolls, ...distance.rolls, ...home.rolls, ...(meeting?.rolls ?? [])]);
}
