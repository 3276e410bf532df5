import { capital } from "../../base/text/words.ts";
import { type Character, characterTitled, preparedSpells } from "../../rules/character.ts";
import { averageOf } from "../../rules/hit-dice.ts";
import type { Monster } from "../../rules/monster.ts";
import { DANGER_RANKS, dangerRank, rankByWorth } from "../../rules/threat.ts";
import type { HitPoints, Leader, Passage, World } from "../../world/types.ts";
import { characterFighter, type Fighter, monsterFighter, typicalFighter } from "./fighter.ts";
import { charactersMentioned, monstersMentioned } from "./mentions.ts";
import { figureIn, statBlock, summonedBy } from "./stat-block.ts";
import type { Danger, StatBlock } from "./types.ts";

export interface Group extends HitPoints {
  monster: Monster;
  number: number;
  leaders?: Leader[];
}

interface Party {
  name?: string;
  fighter: Fighter;
  number: number;
  hp?: number[];
}

/** The rank and file, and then each leader who has a class. */
function partiesOf({ campaign: { content }, wording }: World, group: Group): Party[] {
  const { monster, number, leaders = [], hp, hitDice } = group;
  const followers = monsterFighter(content, monster, hitDice);
  const chief = characterTitled(leaders[0]?.title ?? "", content.classes);
  const classed = leaders.flatMap(({ name, title }) => {
    const character = characterTitled(title, content.classes);
    if (!character) return [];
    const fighter = characterFighter(character, followers.inputs, character.kind === chief?.kind);
    return { name: `${name}, ${wording.titled(title)}`, fighter, number: 1 };
  });
  const characters = classed
    .slice(0, number)
    .map((party, index) => ({ ...party, hp: [hp?.[index] ?? Math.floor(party.fighter.inputs.hp)] }));
  const rest = {
    name: characters.length > 0 ? "The rest" : undefined,
    fighter: followers,
    number: number - characters.length,
    hp: hp?.slice(characters.length),
  };
  return rest.number > 0 ? [...characters, rest] : characters;
}

/** The chief and the spell-casters of a band that goes by class and has no hit dice, at their average levels. */
function usualLeaders({ campaign: { content } }: World, { stats, classes = [] }: Monster): [string, Character][] {
  if (/\d/.test(stats.hd)) return [];
  return classes.flatMap(({ class: [kind], level }, index): [string, Character][] => {
    const title = `${kind} ${Math.floor(averageOf(level))}`;
    const character = characterTitled(title, content.classes);
    return character && (index === 0 || preparedSpells(character).length > 0) ? [[title, character]] : [];
  });
}

export const rankInWords = (rank: number): string => `${rank} of ${DANGER_RANKS}`;

function rankOf(world: World, parties: readonly Party[]): number {
  const { threat } = world.wording.system;
  const byHitDice = dangerRank(parties.map(({ fighter: { inputs }, number }) => ({ ...inputs, number })));
  if (!threat) return byHitDice;
  const forces = parties.map(({ fighter, number }) => ({ worth: figureIn(world, fighter, threat.figure), number }));
  // A converted rating may be too low, and to understate is the worse mistake.
  return Math.max(byHitDice, rankByWorth(forces, threat.limits));
}

/** How hard the worst of these groups is to fight. */
export function dangerOf(world: World, groups: readonly Group[]): Danger | undefined {
  if (groups.length === 0) return undefined;
  const rank = Math.max(...groups.map((group) => rankOf(world, partiesOf(world, group))));
  return { rank, outOf: rankInWords(rank), words: world.wording.system.danger[rank - 1] ?? "" };
}

/** The stat blocks of one page, which gives each monster's figures and each ability's rule once. */
export class FightSheet {
  readonly #world: World;
  /** Where each was first printed. */
  readonly #lines = new Map<string, string>();
  readonly #rules = new Map<string, { place: string; called?: string }>();
  readonly #monsters = new Set<string>();

  /** `residents` have their figures on this page, wherever else it speaks of them. */
  constructor(world: World, residents: readonly Group[]) {
    this.#world = world;
    for (const { monster } of residents) this.#monsters.add(monster.id);
  }

  /** `place` is what later entries call this one. */
  blocksOf(group: Group, place: string): StatBlock[] {
    return partiesOf(this.#world, group).flatMap(({ name, fighter, hp }) => [
      { name, ...this.#once(fighter, hp, place, name ? {} : { kind: `${group.monster.id} ${group.hitDice}` }) },
      ...this.averageOf(summonedBy(this.#world, fighter), place),
    ]);
  }

  /** Those of these monsters that are not yet on the page, with average hit points, and whatever they can call. */
  averageOf(ids: readonly string[], place: string): StatBlock[] {
    return ids.flatMap((id) => this.#average(id, place));
  }

  /** The same, with the leaders whom no lair has rolled. */
  withLeaders(ids: readonly string[], place: string): StatBlock[] {
    return ids.flatMap((id) => {
      const [rest, ...called] = this.#average(id, place);
      return rest ? [rest, ...this.leadersOf(this.#world.monster(id), place), ...called] : [];
    });
  }

  /** The leaders of a band of this kind, where no lair has rolled them. */
  leadersOf(monster: Monster, place: string): StatBlock[] {
    const { campaign, wording } = this.#world;
    const band = typicalFighter(campaign.content, monster).inputs;
    return usualLeaders(this.#world, monster).map(([title, character], index) => {
      const fighter = characterFighter(character, band, index === 0);
      const name = `${index === 0 ? "Their leader" : "Also with them"}, ${wording.titled(title)}`;
      return { name, ...this.#once(fighter, [fighter.inputs.hp], place) };
    });
  }

  /** Whatever else these words set on the party. */
  mentionedIn({ text, detail, secret }: Partial<Passage>, place: string, onlyCounted = false): StatBlock[] {
    const { campaign, wording } = this.#world;
    const prose = [text, detail, secret].join(" ");
    const monsters = monstersMentioned(campaign.content, prose, onlyCounted).flatMap(({ monster, alias }) =>
      this.#average(monster.id, place, alias),
    );
    const characters = charactersMentioned(wording, campaign.content, prose).flatMap((title) => {
      const character = characterTitled(title, campaign.content.classes);
      if (!character) return [];
      const fighter = characterFighter(character);
      return { name: capital(wording.titled(title)), ...this.#once(fighter, [fighter.inputs.hp], place) };
    });
    return [...monsters, ...characters];
  }

  /** `alias` is what the prose calls it, where that is not its name. */
  #average(id: string, place: string, alias?: string): StatBlock[] {
    if (this.#monsters.has(id)) return [];
    this.#monsters.add(id);
    const { campaign, monster: locked } = this.#world;
    const { name } = locked(id);
    const fighter = typicalFighter(campaign.content, locked(id));
    return [
      {
        name: capital(alias ? `${alias} (as ${name})` : name),
        ...this.#once(fighter, [fighter.inputs.hp], place, { called: name }),
      },
      ...this.averageOf(summonedBy(this.#world, fighter), place),
    ];
  }

  /** Those of one `kind` share their figures. One that is `called` something is pointed to by that name. */
  #once(
    fighter: Fighter,
    hp: number[] | undefined,
    place: string,
    { kind, called }: { kind?: string; called?: string } = {},
  ): StatBlock {
    const block = statBlock(this.#world, fighter, hp);
    const first = kind && this.#lines.get(kind);
    if (first) {
      const { figures } = statBlock(this.#world, fighter);
      const own = block.figures.filter(
        ({ value, label }) => !figures.some((it) => it.label === label && it.value === value),
      );
      const line = [`Figures as in ${first}`, ...own.map(({ label, value }) => `${label}\u00a0${value}`)].join(", ");
      return { figures: [], line, abilities: [] };
    }
    if (kind) this.#lines.set(kind, place);
    const abilities = block.abilities.map((ability) => {
      const { name, text } = ability;
      const where = this.#rules.get(name + text);
      if (!where) this.#rules.set(name + text, { place, called });
      if (!where) return ability;
      const how = where.place !== place ? `in ${where.place}` : where.called ? `for ${where.called}` : "above";
      return { name: `${name} (as ${how})`, text: "" };
    });
    return { ...block, abilities };
  }
}
