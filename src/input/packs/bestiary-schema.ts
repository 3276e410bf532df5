import Type, { type Static, type TSchema, type TUnsafe } from "typebox";
import { MEASURE_KINDS, SAVES } from "../../rules/system.ts";
import { fields, keyed, list, orText, prose, text, whole, yesOrNo } from "../yaml/schema-parts.ts";

const number = (description: string): TUnsafe<number> =>
  Type.Unsafe<number>({ type: "number", minimum: -100_000, maximum: 100_000, description });
const each = <T extends TSchema>(names: readonly string[], value: T): Record<string, T> =>
  Object.fromEntries(names.map((name) => [name, value]));

const speed = whole("Feet a turn.", 0, 9999);
export const statFields = {
  ac: text("Descending armour class."),
  hd: text("Hit dice."),
  attacks: text("Attacks and their damage."),
  thac0: text("The roll that hits armour class 0."),
  move: speed,
  fly: speed,
  swim: speed,
  saves: text("Death, wands, paralysis, breath, spells."),
  morale: text("On 2d6."),
  alignment: text("Lawful, neutral or chaotic."),
  xp: text("Experience for each."),
  special: text("Its special abilities, in brief."),
};

export const ability = fields(
  "A special ability.",
  {
    name: prose("Its name.", 80),
    text: prose("Its range, damage, save and duration.", 2000),
    summons: list("The monsters that it calls, whose figures are printed with it.", text("A monster's id.")),
    warded: yesOrNo("Plain weapons cannot harm its owner."),
  },
  ["name", "text"],
);
const abilities = list("Abilities, by id or written out.", orText(ability));
export type PackAbility = Static<typeof abilities>[number];

const inSystem = Type.Unsafe<{ abilities?: PackAbility[] }>({
  ...keyed("Figures by name, which win over the system's own.", "word", text("A figure.")),
  properties: { abilities },
});

/** A monster may have these too. They are never locked. */
export const loreFields = {
  text: prose("What it looks like, in Markdown.", 20_000),
  tactics: prose("How it behaves and fights.", 4000),
  picture: text("A picture file, from the pack's folder."),
  abilities,
  spells: list("The spells that it has prepared, the weakest first.", text("A spell.")),
  called: list("Other words for it in prose.", text("A singular or a plural.")),
  everyday: yesOrNo("Whether its name is more often a plain word, which means it only where it is counted."),
  perDie: whole("Hit points for each hit die, if they are not rolled.", 1, 100),
  systems: keyed("Its figures in other systems, by id.", "word", inSystem),
};

export const lore = fields("What is printed of one monster.", {
  ...loreFields,
  stats: fields("Figures to print in place of vague ones.", statFields),
});

export const characterClass = fields(
  "A class of character.",
  {
    die: whole("The sides of its hit die.", 2, 20),
    after: whole("Hit points for each level after the ninth.", 0, 20),
    ac: statFields.ac,
    attacks: statFields.attacks,
    move: speed,
    abilities: list("Its abilities.", text("An ability's id.")),
    ranks: list(
      "Its figures from each level on, the lowest first.",
      fields("One rank.", { level: whole("A level.", 1, 99), thac0: statFields.thac0, saves: statFields.saves }, [
        "level",
        "thac0",
        "saves",
      ]),
    ),
    spells: list("By level of spell.", list("In the order prepared.", text("A spell."), { minItems: 1 })),
    slots: list("By level of character.", text("As 2 2 1.")),
  },
  ["die", "after", "ac", "attacks", "move", "ranks"],
);

const scale = {
  times: number("Multiplies it."),
  plus: number("Is then added."),
  least: number("The lowest result."),
  most: number("The highest result."),
  steps: keyed("The result from each number up.", "word", text("A result.")),
  signed: yesOrNo("Whether to print a plus."),
  text: text("How it is printed, with {n} for the result."),
};
const figure = fields("One figure.", {
  from: keyed("Inputs and earlier figures to add up, each with its weight.", "word", number("A weight.")),
  ...scale,
});
const measure = fields("How to word it.", { ...scale, bonus: text("For a blow: a figure to add to its dice.") });

export const system = fields("A rule system.", {
  like: text("The system that it starts from."),
  figures: keyed("Figures by name, worked out in order.", "word", figure),
  line: list("The parts of a stat line. One with an empty figure is left out.", text("Such as AC {ac}.")),
  key: prose("How to read a stat line.", 4000),
  measures: fields("How figures in prose are worded.", each(MEASURE_KINDS, measure)),
  saves: fields("What follows the word save, for each B/X-style save.", each(SAVES, text("Such as (STR)."))),
  phrases: keyed(
    "Its words for phrases of ours, in which # is any amount and {a|b} a choice.",
    "word",
    text("A phrase."),
  ),
  abilities: keyed("Its rules for our abilities, by id.", "word", prose("A rule.", 2000)),
  spells: keyed("Its words for our spells.", "word", prose("A spell.", 400)),
  ranges: keyed("What follows an attack with each weapon.", "word", text("Such as range 80/320 ft.")),
  rulings: keyed("What to do where an entry gives no figures, by subject.", "word", prose("A ruling.", 2000)),
  items: keyed("What each magic item does, by name.", "word", prose("An effect.", 2000)),
  casting: text("How prepared {spells} are listed."),
  mostSpells: whole("How many spells a caster has at most.", 1, 99),
  spread: Type.Number({ minimum: 0, maximum: 1, description: "How far hit points vary: 1 is as B/X-style dice." }),
  danger: list("Words for the five ranks of danger.", text("A rank."), { minItems: 5, maxItems: 5 }),
  threat: fields(
    "A second way to rank danger, besides hit dice. The higher rank wins.",
    {
      figure: text("The figure to add up."),
      limits: list("The most in each of the first four ranks.", whole("A total.", 0, 1_000_000_000), {
        minItems: 4,
        maxItems: 4,
      }),
    },
    ["figure", "limits"],
  ),
  keepsRewards: yesOrNo("Whether the bestiary gives B/X-style XP and treasure types."),
  notice: prose("What its licence asks a book to say.", 4000),
});

export type PackLore = Static<typeof lore>;
export type PackSystem = Static<typeof system>;
