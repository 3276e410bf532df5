import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import "../../src/node/install.ts";
import { bookOf } from "../../src/book/book.ts";
import { worldAsTold } from "../../src/book/own/own-world.ts";
import { percentOurs } from "../../src/book/own/share.ts";
import { unwrittenIn } from "../../src/book/own/unwritten.ts";
import { build } from "../../src/operations/build.ts";
import { loadWorld } from "../../src/operations/project.ts";
import * as render from "../../src/render/index.ts";
import { folderWith } from "../support/folder.ts";
import { testWorld } from "../support/world.ts";

const RUN = 6;
/** A pack's names, and its monsters' figures and abilities, stay in the book. Any other field is searched for. */
const STAYS = /^(name|names|plural|called|stats|abilities|spells|systems|guise|(.*-)?names?(-.*)?)$/;
const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const runsOf = (text) =>
  wordsOf(text).flatMap((_, at, words) => (at + RUN > words.length ? [] : words.slice(at, at + RUN).join(" ")));

/** Every run of words that any file of packs/ has between its slots. */
const ours = new Set();
const staying = new Set();
function gather(value, runs = ours) {
  if (typeof value === "string") for (const run of value.split(/[{}|]/).flatMap(runsOf)) runs.add(run);
  else for (const [field, item] of Object.entries(value ?? {})) gather(item, STAYS.test(field) ? staying : runs);
}

const PLAYED = `title: Fen
seed: reeds
map: { columns: 7, rows: 6 }
calendar: { today: 200 }
hexes:
  0202:
    text: Rooks quarrel over a drowned orchard.
    settlement: { name: Eelby, size: town }
  0303:
    terrain: hills
    lairs: { L1: { monster: goblin, secret: The chief is two goblins in a coat }, L2: { monster: orc } }
    features: { F1: { kind: dungeon, detail: "The stair is warm, like [[Eelby]]'s ovens." } }
rumours: [{ at: 0202-S, about: 0303-F1, text: Somebody bakes under the hill. }]
factions: { bakers: { name: The Bakers, seat: 0303-L1, wants: All the flour in the fen. } }
journal:
  - { day: 1, at: 0202 }
  - { day: 1, found: 0202-S }
  - { day: 2, at: 0303 }
  - { day: 2, explored: 0303 }
  - { day: 3, cleared: 0303-L2, note: They left the porridge on. }
`;

/** The PDF is printed from the parts of its job, and a PNG from its SVG. */
function everyFormat(world, settings) {
  const bodies = ({ parts }) => parts.map(({ body }) => (typeof body === "string" ? body : body(() => 1))).join("\n");
  const request = { at: "0303", radius: 1, route: ["0303", "0202"], explore: "0303", hunt: "0303" };
  const formats = {
    pdf: bodies(render.printJob(world, settings)),
    html: render.renderHtml(world, settings),
    md: [...render.renderMarkdown(world, settings).values()].join("\n"),
    json: render.renderJson(world, settings),
    svg: render
      .renderMaps(world, settings)
      .map(({ svg, gridNote }) => svg + gridNote)
      .join("\n"),
    ...(settings.edition === "referee" && { packet: bodies(render.packetJob(world, settings, request)) }),
  };
  const plain = (text) => text.replace(/<(style|script)\b.*?<\/\1>|<[^>]*>|&#?\w+;/gs, " ");
  return Object.entries(formats).map(([format, text]) => [format, plain(text)]);
}

const oursIn = (text) => [...new Set(runsOf(text).filter((run) => ours.has(run)))];

describe("a book of the author's own prose", () => {
  const world = testWorld(PLAYED);
  const own = { ...world.campaign.book, prose: "own" };
  beforeAll(() => {
    for (const file of readdirSync("packs", { recursive: true })) {
      if (file.endsWith(".yaml")) gather(parse(readFileSync(`packs/${file}`, "utf8")));
    }
    // Abilities and the rules share a few turns of phrase with the prose.
    for (const run of staying) ours.delete(run);
    for (const folder of ["src/book", "src/world", "templates/text"]) {
      for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name))) {
        for (const run of runsOf(readFileSync(`${folder}/${file}`, "utf8"))) ours.delete(run);
      }
    }
  }, 60_000);

  test.each([{}, { edition: "player" }, { layout: "compact" }, { system: "5e" }])(
    "has no sentence of the packs in any format: %o",
    (choice) => {
      for (const [format, text] of everyFormat(world, { ...own, ...choice }))
        expect([format, oursIn(text)]).toEqual([format, []]);
    },
  );

  test("is searched in a way that finds them in a whole book", () => {
    for (const [format, text] of everyFormat(world, world.campaign.book)) {
      if (format !== "svg") expect(oursIn(text).length, format).toBeGreaterThan(500);
    }
  });

  test("has all that the author wrote", () => {
    const written = [
      "drowned orchard",
      "The chief is two",
      "stair is warm",
      "bakes under the hill",
      "All the flour",
      "porridge on",
    ];
    for (const [format, text] of everyFormat(world, own)) {
      if (format !== "svg" && format !== "packet") for (const words of written) expect(text, format).toContain(words);
    }
  });

  test("has the same lairs, tables, hoards and weather", () => {
    const figures = (settings) => {
      const { hexes, weather } = JSON.parse(render.renderJson(world, settings));
      const rows = ({ main, secondary }) => [...main, ...secondary].map((row) => ({ ...row, text: !row.text }));
      const lair = ({ name, monster, number, visits, restock, treasure, concealed, guards }) => [
        name,
        monster,
        number,
        visits,
        restock,
        treasure.value,
        treasure.magic.length,
        !concealed,
        !guards,
      ];
      return [
        hexes.map((hex) => [rows(hex.encounters), !hex.water, hex.lairs.map(lair)]),
        weather.map(({ sky, storm }) => [sky, storm]),
      ];
    };
    expect(figures(own)).toEqual(figures(world.campaign.book));
  });
});

test("the author's own pack is the author's prose", () => {
  const world = loadWorld("campaigns/salt-road/salt-road.yaml");
  const { hexes } = JSON.parse(render.renderJson(world, { ...world.campaign.book, prose: "own" }));
  const [crew] = hexes.find(({ id }) => id === "0303").lairs;
  expect(crew.text).toBe(world.hex("0303").lairs[0].text);
  expect(crew.secret).toBe("Any hour named is believed. When it passes with no water, the liar is hunted.");
  const rows = hexes.flatMap(({ encounters }) => encounters.secondary.map(({ text }) => text));
  expect(rows).toContain("A pilgrim carrying an oar");
  expect(rows).not.toContain("A wayfarer");
});

test("the showpiece has words for every place", () => {
  const world = loadWorld("campaigns/salt-road/salt-road.yaml");
  expect(unwrittenIn(worldAsTold(world, world.campaign.book), world.campaign.map.grid.ids)).toEqual([]);
});

test("the colophon declares the share of words that are ours", () => {
  const bookWith = (text) => {
    const world = testWorld(`title: Fen\nseed: a\nmap: { terrain: hills }\nhexes: { 0101: { text: "${text}" } }`);
    return bookOf(world, { ...world.campaign.book, prose: "own" });
  };
  const [short, long] = [
    bookWith("Rooks nest in every chimney."),
    bookWith("Rooks nest in every chimney. ".repeat(1401)),
  ];
  expect(long.words).toEqual({ all: short.words.all + 7000, ours: short.words.ours });
  expect(long.sections.at(-1).text).toContain(`are ${percentOurs(long.words)}% of the words`);
  expect(percentOurs(long.words)).toBeLessThan(60);
});

test("a build lists the places that still need words, and locks the same world", async () => {
  const campaign =
    "title: Fen\nseed: a\nmap: { terrain: hills }\nroll: { lairs: 2, features: 0, settlements: false }\nstory: none\nhexes: { 0101: { lairs: { L2: { text: A hole. } } } }";
  const [folder, other] = [folderWith({ "c.yaml": campaign }), folderWith({ "c.yaml": campaign })];
  const built = await build(folder.path("c.yaml"), { out: folder.path("out"), formats: ["html"], prose: "own" });
  await build(other.path("c.yaml"), { out: other.path("out"), formats: ["html"] });
  expect(built.unwritten.map(({ id }) => id)).toEqual(["0101", "0101-L1"]);
  expect(folder.read("out/referee-unwritten.txt")).toMatch(/^0101 +.+ \(hills\)\n0101-L1 +.+ \(\d.+\)\n$/);
  expect(folder.read("c.lock.json")).toBe(other.read("c.lock.json"));

  const notes = [];
  await build(folder.path("c.yaml"), {
    out: folder.path("out"),
    formats: ["html"],
    onNote: (note) => notes.push(note),
  });
  expect(notes.join()).toContain("Replaced what was made with --prose own");
  expect(folder.list("out")).not.toContain("referee-unwritten.txt");
});

test("an inn whose words are left out still has a price for a bed", async () => {
  const folder = folderWith({
    "c.yaml": "title: Fen\nseed: a\nmap: { terrain: plains }\nhexes: { 0101: { settlement: { size: village } } }",
  });
  await build(folder.path("c.yaml"), { out: folder.path("out"), formats: ["html"], prose: "own" });
  expect(folder.read("out/referee.html")).toMatch(/A bed \d+\s[cs]p/);
});
