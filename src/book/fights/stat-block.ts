import { memoisedFor } from "../../base/memoised.ts";
import { capital, grouped, keyword } from "../../base/text/words.ts";
import { ruleOf } from "../../input/packs/bestiary.ts";
import type { PackAbility } from "../../input/packs/bestiary-schema.ts";
import type { Lore } from "../../input/packs/types.ts";
import { readHitDice, statsAt } from "../../rules/hit-dice.ts";
import type { Stats } from "../../rules/monster.ts";
import { filled, type GameSystem, SLOT, type Worked, workFigures } from "../../rules/system.ts";
import type { World } from "../../world/types.ts";
import type { Fighter } from "./fighter.ts";
import type { Ability, StatBlock } from "./types.ts";

/** Follows figures that are not Open Game Content, as the colophon says. */
export const OSRIC_MARK = "OSRIC";
const MOST_LISTED = 12;
const LISTED_OF_A_CROWD = 8;
const POINTS_SLOT = /\{(hp|rolled)\}/;

type Slots = Record<string, string | undefined>;
type Given = NonNullable<Lore["systems"]>[string];

/** A monster's own figures for this system, over those for the systems that it is like. */
function givenFor(world: World, { systems }: Lore, system: GameSystem | undefined, seen: string[] = []): Given {
  if (!system || !systems || seen.includes(system.id)) return {};
  const base = world.campaign.content.systems.get(system.like ?? "");
  return { ...givenFor(world, { systems }, base, [...seen, system.id]), ...systems[system.id] };
}

/** Each one's hit points in this system, which are as far above or below its average as the dice were. */
function listHitPoints(system: GameSystem, rolled: readonly number[], usual: number, average = usual): string {
  const { spread = 1 } = system;
  const points = rolled.map((each) => Math.max(1, Math.round(average * (1 + spread * (each / usual - 1)))));
  if (new Set(points).size === 1) return `${points[0]}${points.length > 1 ? " each" : ""}`;
  if (points.length <= MOST_LISTED) return points.join(" ");
  const rest = points.slice(LISTED_OF_A_CROWD);
  const mean = Math.round(rest.reduce((sum, each) => sum + each) / rest.length);
  return `${points.slice(0, LISTED_OF_A_CROWD).join(" ")} (${grouped(rest.length)} more average ${mean})`;
}

function listSpeeds({ wording }: World, { move, fly, swim }: Stats): string {
  const speed = (way: string, feet?: number): string[] =>
    feet ? [way + (wording.amount("speed", String(feet)) ?? `${feet}’`)] : [];
  const speeds = [...speed("", move), ...speed("fly ", fly), ...speed("swim ", swim)];
  // A system that gives no figure for a speed still says who can fly or swim.
  const ways = speeds.map((each) => each.trim()).filter(Boolean);
  return ways.join(/\d/.test(ways.join()) ? " " : " and ");
}

function spellsOf({ wording: { system } }: World, spells: readonly string[], worked: Worked): Ability[] {
  const names = spells.map((spell) => system.spells[keyword(spell)] ?? spell);
  const listed = [...new Set(names)].slice(-(system.mostSpells ?? 0)).map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 && !system.mostSpells ? `${name} ×${times}` : name;
  });
  const text = filled(system.casting ?? "{spells}.", { ...worked.words, spells: listed.join(", ") });
  return spells.length > 0 ? [{ name: "Spells", text: capital(text) }] : [];
}

function abilitiesOf(world: World, { lore, stats }: Fighter, given: Given, worked: Worked): Ability[] {
  const { wording, campaign } = world;
  const ability = (each: PackAbility): Ability => {
    const id = typeof each === "string" ? keyword(each) : "";
    const { name, text, isOwn } = ruleOf(campaign.content, each);
    const own = wording.system.abilities[id];
    const rule = own === undefined ? text : own.replace(SLOT, (slot, figure: string) => worked.words[figure] ?? slot);
    return { name, text: isOwn || own !== undefined ? wording.sayMarked(rule, worked) : wording.say(rule, worked) };
  };
  if (given.abilities) return given.abilities.map(ability);
  // Ours are all written out as abilities.
  const special = lore.isOwn && stats.special ? [{ name: "Special", text: stats.special.replace(/\.?$/, ".") }] : [];
  return [...special, ...(lore.abilities ?? []).map(ability), ...spellsOf(world, lore.spells ?? [], worked)];
}

/** Where a choice has several blows, a comma alone would not show which of them go together. */
const withChoicesParted = (attacks: string): string =>
  attacks.includes(",") ? attacks.replace(/(?<!;) or (?![^(]*\))/g, "; or ") : attacks;

/** The ids of the monsters that it can call to a fight, in this system. */
export function summonedBy(world: World, { lore }: Fighter): string[] {
  const abilities = givenFor(world, lore, world.wording.system).abilities ?? lore.abilities ?? [];
  return abilities.flatMap((each) => ruleOf(world.campaign.content, each).summons?.map(keyword) ?? []);
}

/** One part of a system's line, unless a slot in it is empty. */
function figureOf(part: string, slots: Slots): StatBlock["figures"][number] | undefined {
  if (![...part.matchAll(SLOT)].every(([, name = ""]) => slots[name])) return undefined;
  const start = part.includes("{") ? part.lastIndexOf(" ", part.indexOf("{")) : -1;
  return { label: part.slice(0, Math.max(0, start)), value: filled(part.slice(start + 1), slots) };
}

const workedIn = memoisedFor((world: World) =>
  memoisedFor(({ inputs, lore }: Fighter): Worked => {
    const { abilities: _, ...figures } = givenFor(world, lore, world.wording.system);
    return workFigures(world.wording.system, inputs, figures as Record<string, string>);
  }),
);

/** One of the system's own figures, as the number that is printed. */
export function figureIn(world: World, fighter: Fighter, name: string): number {
  const { words, values } = workedIn(world)(fighter);
  const printed = Number(words[keyword(name)]?.replaceAll(",", ""));
  return Number.isNaN(printed) ? (values[keyword(name)] ?? 0) : printed;
}

/** Works out once all that the blocks of one fighter share. */
function blockMaker(world: World, fighter: Fighter): (rolled?: readonly number[]) => StatBlock {
  const { wording } = world;
  const { system } = wording;
  const { inputs, lore } = fighter;
  const given = givenFor(world, lore, system);
  const worked = workedIn(world)(fighter);
  // Where blows are converted, they are for the smallest of its kind, like all else.
  const stats = system.measures.blow
    ? statsAt(fighter.stats, readHitDice(fighter.stats.hd).counts[0] ?? 1)
    : fighter.stats;
  const average = worked.values.hp ?? inputs.hp;
  const { ac, hd, thac0, saves, morale, alignment, xp } = stats;
  const usual: Slots = {
    ...{ ac, hd, thac0, saves, morale, alignment, xp },
    attacks: stats.attacks && wording.blows(withChoicesParted(stats.attacks), worked),
    speeds: listSpeeds(world, stats),
    hp: String(Math.floor(inputs.hp)),
    ...worked.words,
  };
  const isOsric = fighter.isOsric && !("mark" in given);
  const mark = [usual.mark, isOsric && OSRIC_MARK].filter(Boolean).join(" from ") || undefined;
  const abilities = abilitiesOf(world, fighter, given, worked);
  const usualParts = system.line.map((part) => figureOf(part, usual));
  return (rolled) => {
    const points = rolled?.length ? listHitPoints(system, rolled, inputs.hp, average) : undefined;
    const parts = system.line
      .map((part, index) =>
        points && POINTS_SLOT.test(part) ? figureOf(part, { ...usual, hp: points, rolled: points }) : usualParts[index],
      )
      .filter((part) => part !== undefined);
    const line = parts.map(({ label, value }) => (label ? `${label}\u00a0${value}` : value)).join(", ");
    return { figures: parts, mark, isOsric, line: capital(line) + (mark ? ` (${mark})` : ""), abilities };
  };
}

const makersIn = memoisedFor((world: World) => memoisedFor((fighter: Fighter) => blockMaker(world, fighter)));

/** `rolled` are the B/X-style hit points of those who are there. */
export function statBlock(world: World, fighter: Fighter, rolled?: readonly number[]): StatBlock {
  return makersIn(world)(fighter)(rolled);
}
