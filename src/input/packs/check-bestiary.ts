import { suggest } from "../../base/problems/suggest.ts";
import { keyword } from "../../base/text/words.ts";
import { type GameSystem, INPUTS, PLAIN_SLOTS, type Scale, SLOT } from "../../rules/system.ts";
import type { CheckedYaml } from "../yaml/checked.ts";
import type { PackAbility, PackSystem } from "./bestiary-schema.ts";
import type { PackFile } from "./schema.ts";
import type { Content } from "./types.ts";

/** Checks that a pack's abilities, classes and systems name only what exists. */
export function checkBestiary(yaml: CheckedYaml<PackFile>, content: Content): void {
  const { monsters = {}, bestiary = {}, systems = {}, classes = {}, abilities = {} } = yaml.data;
  const known = (container: object, key: string | number, id: string, kind: string, ids: Iterable<string>): void => {
    const all = [...ids];
    if (!all.includes(keyword(id)))
      yaml.report(container, key, {
        code: "unknown-content",
        message: `unknown ${kind} "${id}".`,
        hint: suggest(id, all),
      });
  };
  const checkSummons = ({ summons = [] }: Exclude<PackAbility, string>): void => {
    for (const [index, id] of summons.entries()) known(summons, index, id, "monster", content.monsters.keys());
  };
  const checkAbilities = (list: PackAbility[] = []): void =>
    list.forEach((each, index) => {
      if (typeof each === "string") known(list, index, each, "ability", content.abilities.keys());
      else checkSummons(each);
    });

  function checkSystem(written: PackSystem, system: GameSystem): void {
    if (written.like) known(written, "like", written.like, "system", content.systems.keys());
    const figures = Object.keys(system.figures);
    const slots = (container: object, key: string | number, template: string | undefined, more: string[]): void => {
      for (const [, slot = ""] of template?.matchAll(SLOT) ?? [])
        known(container, key, slot, "figure", [...figures, ...more]);
    };
    const checkScale = (scale: Scale = {}): void => {
      slots(scale, "text", scale.text, ["n", "kind"]);
      const odd = Object.keys(scale.steps ?? {}).find((start) => Number.isNaN(Number(start)));
      if (odd)
        yaml.report(scale.steps as object, odd, {
          code: "invalid-value",
          message: `a step starts at a number, and "${odd}" is not one.`,
        });
    };
    for (const [name, figure] of Object.entries(written.figures ?? {})) {
      const earlier = [...INPUTS, ...figures.slice(0, figures.indexOf(name))];
      for (const of of Object.keys(figure.from ?? {}))
        known(figure.from as object, of, of, "input or earlier figure", earlier);
      checkScale(figure);
    }
    for (const measure of Object.values(written.measures ?? {})) {
      checkScale(measure);
      if (measure?.bonus) known(measure, "bonus", measure.bonus, "figure", figures);
    }
    for (const [index, part] of written.line?.entries() ?? []) slots(written.line as object, index, part, PLAIN_SLOTS);
    for (const [save, words] of Object.entries(written.saves ?? {})) slots(written.saves as object, save, words, []);
    for (const [phrase, words] of Object.entries(written.phrases ?? {})) {
      const choices = Array.from(phrase.matchAll(/\{[^{}]*\}/g), (_, index) => String(index + 1));
      slots(written.phrases as object, phrase, words, choices);
    }
    if (written.threat) known(written.threat, "figure", written.threat.figure, "figure", figures);
    slots(written, "casting", written.casting, ["spells"]);
    for (const id of Object.keys(written.abilities ?? {})) {
      known(written.abilities as object, id, id, "ability", content.abilities.keys());
    }
  }

  for (const id of Object.keys(bestiary)) known(bestiary, id, id, "monster", content.monsters.keys());
  for (const each of Object.values(classes)) checkAbilities(each.abilities);
  for (const each of Object.values(abilities)) checkSummons(each);
  for (const lore of [...Object.values(monsters), ...Object.values(bestiary)]) {
    checkAbilities(lore.abilities);
    for (const [id, given] of Object.entries(lore.systems ?? {})) {
      known(lore.systems as object, id, id, "system", content.systems.keys());
      checkAbilities(given.abilities);
      const system = content.systems.get(id);
      const names = system && [...Object.keys(system.figures), ...PLAIN_SLOTS, "abilities"];
      if (names) for (const name of Object.keys(given)) known(given, name, name, "figure", names);
    }
  }
  for (const [id, written] of Object.entries(systems)) {
    const system = content.systems.get(id) as GameSystem;
    checkSystem(written, system);
    if (system.line.length === 0 && !written.like) {
      yaml.report(systems, id, {
        code: "missing-field",
        message: `the system "${id}" has no stat line.`,
        hint: "Give it a line, or write like: bx.",
      });
    }
  }
}
