import { expect, test } from "vitest";
import { nameFinder } from "../../src/base/text/name-finder.ts";

const NAMES = ["giant", "giant rat", "rat", "will-o'-wisp", "волк", "волки", "orc (chief)", ""];
const find = nameFinder(
  NAMES.map((name) => [name, name]),
  "<a>.*?</a>",
);

test.each([
  ["A Giant Rat, a giant and a rat’s tail.", ["giant rat", "giant", "rat"]],
  ["A giant **rat** and a giant\nrat.", ["giant rat", "giant rat"]],
  ["A pirate, a rat-catcher, a rat’s-tail, a ratón.", []],
  ["A will-o’-wisp and a will-o&#x27;-wisp.", ["will-o'-wisp", "will-o'-wisp"]],
  ["Волки, волк, волков.", ["волки", "волк"]],
  ["An orc (chief), and <a>a rat</a>.", ["orc (chief)"]],
])("%j names %j", (text, names) => {
  expect(find(text).map(({ named }) => named)).toEqual(names);
});

test("no names are found nowhere", () => {
  expect(nameFinder([])("Some words.")).toEqual([]);
});
