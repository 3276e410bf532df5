import { posix } from "node:path";
import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { bookOf } from "../../src/book/book.ts";
import { renderMarkdown } from "../../src/render/index.ts";
import { plain, VaultProse } from "../../src/render/vault/text.ts";
import { vaultOf } from "../../src/render/vault/vault.ts";
import { testWorld } from "../support/world.ts";

const campaign = (secret = "A qwzzle sleeps here.") => `
title: "Marches: <% now %>"
seed: harrow
map: { columns: 4, rows: 3 }
hexes:
  0102: { known: true, settlement: { name: Harrow, size: village } }
  0202:
    name: 'A/B: "what?" <*|#^> [x].'
    text: See [[0202-F1]] and [[Harrow]].
    secret: ${secret}
    features:
      F1: { name: "The #1 [stone]|%%", text: A menhir. }
journal:
  - { day: 2, at: 0202 }
`;
const world = testWorld(campaign());
const vault = (settings = {}, from = world) => renderMarkdown(from, { ...from.campaign.book, ...settings });
const notesOf = (files) => [...files].filter(([path]) => path.endsWith(".md"));

function brokenLinks(files) {
  const notes = new Map(notesOf(files).map(([path, text]) => [posix.basename(path, ".md"), text]));
  return notesOf(files).flatMap(([path, text]) => {
    const links = [...text.matchAll(/\[\[([^\]#|\\]+)(?:#([^\]|\\]+))?/g)];
    const pictures = [...text.matchAll(/^!\[.*\]\((.+)\)/gm)];
    return [
      ...links.filter(([, note, heading]) => !notes.get(note)?.includes(heading ? `\n## ${heading}\n` : "")),
      ...pictures.filter(([, file]) => !files.has(posix.join(posix.dirname(path), file))),
    ].map(([link]) => `${path}: ${link}`);
  });
}

describe("the vault", () => {
  it.each([{}, { layout: "compact" }, { edition: "player" }, { hexes: ["0101", "0202"] }, { omit: ["hexes"] }])(
    "has a note, heading or file for every link, with %j",
    (settings) => expect(brokenLinks(vault(settings))).toEqual([]),
  );

  it("has a note for each hex, with front matter and links to headings", () => {
    const hexes = notesOf(vault()).filter(([path]) => path.startsWith("Hexes/"));
    expect(hexes.map(([, text]) => parse(text.split("---\n")[1]).hex)).toEqual(world.campaign.map.grid.ids);
    expect(vault().get("Hexes/0202 A B what x.md")).toContain("[[0202 A B what x#F1 The 1 stone|");
  });

  it("names files as Windows allows, whatever the chapters are called", () => {
    const titles = ["CON", "COM¹", "index", "Weather", "../up.", "???", "語".repeat(200)];
    const files = vault({ chapters: titles.map((title) => ({ title, text: "Words.", known: false })) });
    const names = [...files.keys()].map((path) => posix.basename(path).toLowerCase());
    expect(files.size).toBe(vault().size + titles.length);
    expect(new Set(names).size).toBe(names.length);
    expect(
      names.filter((name) => /[<>:"\\|?*]|^(con|com¹)?\.|[. ]\.md$/.test(name) || Buffer.byteLength(name) > 255),
    ).toEqual([]);
    expect(brokenLinks(files)).toEqual([]);
  });

  it("holds the pictures that it shows, and no other", () => {
    const book = bookOf(world, { ...world.campaign.book, chapters: [{ title: "Art", text: "![A keep](keep.png)" }] });
    const picture = (byte) => ({ mediaType: "image/png", bytes: Uint8Array.of(byte) });
    const files = vaultOf({
      ...book,
      pictures: new Map([
        ["unseen.png", picture(1)],
        ["keep.png", picture(2)],
      ]),
    });
    expect([...files].filter(([path]) => path.startsWith("Pictures/"))).toEqual([
      ["Pictures/picture-1.png", Uint8Array.of(2)],
    ]);
    expect(files.get("Art.md")).toContain("![A keep](Pictures/picture-1.png)");
  });

  it("is the same for the players whatever the secrets", () => {
    expect([...vault().values()].join()).toContain("qwzzle");
    expect(vault({ edition: "player" }, testWorld(campaign("Something else.")))).toEqual(vault({ edition: "player" }));
  });
});

describe("prose in the vault", () => {
  const shelves = { targetOf: (id) => (id === "0101" ? "0101 Home" : undefined), pictureAt: () => undefined };
  const prose = new VaultProse({ places: new Set(), pictures: new Map() }, shelves);

  it.each([
    "**Bold**, *slanted* and ~~gone~~ &mdash; 50% at [a site](https://example.org/a).",
    "- one\n  - two\n- [x] done\n\n3. third\n4. fourth",
    "> Quoted\n>\n> twice",
    "| a | b |\n| --- | --- |\n| 1 \\| 2 | [[0101 Home\\|0101]] |",
  ])("keeps honest Markdown: %j", (markdown) => {
    expect(prose.write(markdown.replace("0101 Home\\|", ""))).toBe(markdown);
  });

  it("marks a link that leaves the book", () => {
    expect(prose.write("[[0909|the keep]]")).toBe("the keep†");
  });

  it("lets nothing through that Obsidian or a plug-in would run, fetch or hide", () => {
    const pieces = [
      ...[
        "<",
        "%",
        ">",
        "\\",
        "!",
        "[",
        "]",
        "(",
        ")",
        "{",
        "}",
        "`",
        "$",
        "=",
        ":",
        "*",
        "#",
        "\n",
        " ",
        "a",
        "&lt;",
        "&#60;",
      ],
      ...["<% tp.user.x() %>", "<iframe src=x>", "![a](https://example.invalid/a.png)", "![[0101]]", "[[0101|<%a%>]]"],
      ...[
        "\n```dataviewjs\nx\n```\n",
        "`$= x`",
        "[a](obsidian://open)",
        "<file:///a>",
        "[a](https://a/<%x%>{{y}})",
        "\n    ",
      ],
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((chosen) => chosen.join(""));
    const isHarmless = (text) => {
      for (const written of [prose.write(text), plain(text)]) {
        expect(written).not.toMatch(/<|%%|\{\{|::|==|(?<!\\)(\\\\)*([`$]|!\[)|(?<!https):\/\//);
        expect(marked.parse(written)).not.toMatch(/<(img|code|iframe)|href="(?!https:)|&lt;%/);
      }
    };
    fc.assert(fc.property(texts, isHarmless), { seed: 1, numRuns: 3000 });
  });
});
