import { capital, escapeMarkdown } from "../../base/text/words.ts";
import { characterTitled } from "../../rules/character.ts";
import { USUAL_SYSTEM } from "../../rules/system.ts";
import type { Prose, World } from "../../world/types.ts";
import { characterFighter, type Fighter, monsterFighter } from "../fights/fighter.ts";
import { rankInWords } from "../fights/sheet.ts";
import { statBlock } from "../fights/stat-block.ts";
import { blockText } from "../fights/types.ts";
import type { SlotValues } from "./figures.ts";

/** Whose figures serve for those of whom the prose gives none: a monster, or a class and level. */
export const STAND_INS = {
  People: "normal-human",
  "Armed people": "bandit",
  "Knights, captains and killers": "fighter 4",
  "Witches and wizards": "magic-user 4",
  "Birds and small beasts": "hawk",
  "Dogs and middling beasts": "wolf",
  "Horses, cattle and large beasts": "wild-horse",
  "Brutes, fiends and walking statues": "ogre",
  "Whatever is as big as a house": "hill-giant",
  "The walking dead": "skeleton",
};

const bullet = (subject: string, words: string): Prose =>
  `- **${escapeMarkdown(capital(subject))}.** ${escapeMarkdown(words)}`;

function standIn({ campaign: { content } }: World, model: string): Fighter | undefined {
  const [monster, character] = [content.monsters.get(model), characterTitled(model, content.classes)];
  return monster ? monsterFighter(content, monster) : character && characterFighter(character);
}

function standIns(world: World): Prose {
  const lines = Object.entries(STAND_INS).flatMap(([who, model]) => {
    const fighter = standIn(world, model);
    return fighter ? bullet(who, blockText(statBlock(world, fighter, [fighter.inputs.hp]))) : [];
  });
  return lines.join("\n");
}

/** A system has the B/X-style entries, converted like any of our prose, but for those that it words itself or blanks. */
export function standingEntries(
  { campaign, wording }: World,
  table: "rulings" | "items",
): [name: string, words: string][] {
  const usual = campaign.content.systems.get(USUAL_SYSTEM)?.[table] ?? {};
  return Object.entries({ ...usual, ...wording.system[table] })
    .filter(([, words]) => words)
    .map(([key, words]) => [
      wording.say(key.replaceAll("-", " ")),
      words === usual[key] ? wording.say(words) : wording.sayMarked(words),
    ]);
}

export function fightFigures(world: World): SlotValues {
  const { key, danger } = world.wording.system;
  const listOf = (table: "rulings" | "items"): Prose =>
    standingEntries(world, table)
      .map(([name, words]) => bullet(name, words))
      .join("\n");
  return {
    key,
    ranks: danger.map((words, index) => `${rankInWords(index + 1)}, ${words}`).join("; "),
    rulings: listOf("rulings"),
    others: standIns(world),
    items: listOf("items"),
  };
}
