import { expect, test } from "vitest";
import { withoutComments } from "../../src/base/text/comments.ts";
import { bookOf, hexPagesOf } from "../../src/book/book.ts";
import { printJob, renderHtml, renderMarkdown } from "../../src/render/index.ts";
import { press } from "../print/press.ts";
import { mapOf, worldFrom } from "../support/campaign.ts";

const print = press();
const EMPTY = { lairs: 0, features: 0, settlements: false };
const forPlayers = (world) => ({ ...world.campaign.book, edition: "player" });

function entriesOf(hex, journal) {
  const world = worldFrom({ map: mapOf("hills", 1, 1), roll: EMPTY, hexes: { "0101": hex }, journal });
  return hexPagesOf(world, forPlayers(world))[0].entries;
}

test("a found lair says what lives there, and a cleared one no longer tells of its doings", () => {
  const goblins = { monster: "goblin", number: 23, subhex: 404 };
  const lairAfter = (verb, L1 = goblins) => entriesOf({ lairs: { L1 } }, [{ day: 1, [verb]: "0101-L1" }])[0];
  expect(lairAfter("heard").lead).toBe("(heard of).");
  expect(lairAfter("found")).toMatchObject({ subhex: 404, lead: "Goblins." });
  expect(lairAfter("cleared")).toMatchObject({ subhex: 404, lead: "*Cleared* of the goblins.", text: "" });
  expect(lairAfter("found", { ...goblins, text: "A mill." })).toMatchObject({ subhex: 404, lead: "" });
});

test("a place keeps its number as more are found", () => {
  const features = { F1: { name: "Ash" }, F2: { name: "Yew" }, F3: { name: "Elm" } };
  const journal = [
    { day: 1, heard: "0101-F2" },
    { day: 1, found: "0101-F3" },
    { day: 2, found: "0101-F1" },
    { day: 3, explored: "0101" },
  ];
  expect(entriesOf({ features }, journal).map(({ label, name }) => label + name)).toEqual(["1Yew", "2Elm", "3Ash"]);
});

test("the book is marked as the players' whatever its subtitle", () => {
  const world = worldFrom({ map: mapOf("hills", 1, 1), book: { subtitle: "A guide" } });
  const settings = forPlayers(world);
  const { title, parts } = printJob(world, settings);
  const htmlTitle = /<title>.*/.exec(renderHtml(world, settings))[0];
  for (const text of [title, parts[0].body, htmlTitle, renderMarkdown(world, settings).get("Index.md")]) {
    expect(text).toContain("The players’ gazetteer");
  }
  expect(parts[0].body).toContain("A guide");
});

test("a short book has no contents, unless they are asked for", () => {
  const hasContents = (known, book) => {
    const journal = Array.from({ length: known }, (_, row) => ({ day: 1, at: `1.${row + 1}` }));
    const world = worldFrom({ map: mapOf("hills", 1, 40), roll: EMPTY, journal, book });
    return bookOf(world, forPlayers(world)).sections.some(({ kind }) => kind === "contents");
  };
  expect([hasContents(3), hasContents(3, { include: ["contents"] }), hasContents(40)]).toEqual([false, true, true]);
});

test.each(["a4", "a5"])("on %s, a hex's map is on the page of its heading", async (paper) => {
  const ids = Array.from({ length: 12 }, (_, row) => `01${String(row + 1).padStart(2, "0")}`);
  // The first is longer than a page.
  const text = (index) => "Bare hills.\n\n".repeat(index === 0 ? 90 : 1);
  const { read } = await print(
    JSON.stringify({
      ...{ title: "T", seed: "s", map: mapOf("hills", 1, 12), roll: EMPTY, book: { edition: "player", paper } },
      hexes: Object.fromEntries(ids.map((id, index) => [id, { name: "Heading", text: text(index) }])),
      journal: ids.map((id) => ({ day: 1, explored: id })),
    }),
  );
  const { pages, anchors } = await read();
  const gazetteer = pages.slice(anchors.get("hexes") - 1, anchors.get("sheets") - 1);
  const count = (page, words) => page.items.filter(({ text }) => text.toLowerCase().includes(words)).length;
  expect(count(gazetteer[0], "heading")).toBe(1);
  expect(gazetteer.map((page) => count(page, "505"))).toEqual(gazetteer.map((page) => count(page, "heading")));
});

test.each([
  ["a<!-- x -->b", "ab"],
  ["| a |\n<!-- x -->\n| b |", "| a |\n| b |"],
  ["a\n<!--\n```\nx\n\n```\n-->\nb", "a\nb"],
  ["a ` b\n\n<!-- x --> `c`", "a ` b\n\n `c`"],
  ["`a\nb`<!-- x -->`c`", "`a\nb``c`"],
  ["a\n\n<!-- never closed\n\nx", "a\n\n"],
  ["west <!-- east", "west <!-- east"],
  ["`<!-- a -->` \\<!-- b -->", "`<!-- a -->` \\<!-- b -->"],
  ["~~~\n<!-- a -->\n~~~\n<!-- x -->", "~~~\n<!-- a -->\n~~~\n"],
])("comments go from %j, and code stays", (markdown, shown) => {
  expect(withoutComments(markdown)).toBe(shown);
});

test("their map marks the places that they know, and a dungeon only once they have been inside", () => {
  const marksAfter = (...lines) => {
    const features = { F1: { dungeon: { size: 5 } }, F2: { name: "Yew" } };
    const hexes = { "0101": { features, settlement: { size: "hamlet" } } };
    const journal = lines.map((line) => ({ day: 1, ...line }));
    const world = worldFrom({ map: mapOf("hills", 1, 1), roll: EMPTY, hexes, journal });
    const map = bookOf(world, forPlayers(world)).sections.find(({ kind }) => kind === "map");
    return map.map.hexes[0].marks;
  };
  expect(marksAfter({ at: "0101" }, { found: "0101-S" })).toEqual(["party"]);
  expect(marksAfter({ heard: "0101-F1" })).toEqual(["heard"]);
  expect(marksAfter({ found: "0101-F1" }, { found: "0101-F2" })).toEqual(["found"]);
  expect(marksAfter({ visited: "0101-F1.1" }, { heard: "0101-F2" })).toEqual(["dungeon", "heard"]);
});
