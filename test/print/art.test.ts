import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../../src/operations/check.ts";
import { loadWorld } from "../../src/operations/project.ts";
import { hexAnchor, printJob, renderHtml, renderMaps, renderMarkdown } from "../../src/render/index.ts";
import { ProseRenderer } from "../../src/render/markup/prose.ts";
import { spineLettering } from "../../src/render/print/spine.ts";
import { problemsOf } from "../support/campaign.ts";
import { folderWith } from "../support/folder.ts";
import { press } from "./press.ts";

const print = press();

const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path d="M0 0H90V90H0Z" fill="${fill}"/></svg>`;
const [PICTURE, SECRET] = [svg("#123456"), svg("#654321")];
const encoded = (text) => Buffer.from(text).toString("base64");
const WORDS = "The sea left in a single night. ".repeat(30);

function folderOf({ book = "", map = "", rest = "" }, files = {}) {
  return folderWith({
    "c.yaml": `title: Fen
seed: s
map: { terrain: "plains hills plains", ${map} }
story: none
roll: { lairs: 0, features: 0, settlements: false }
book: { paper: a5, omit: [wanderers, rules, weather, restock, spares, bestiary, indexes], ${book} }
${rest}`,
    "p.svg": PICTURE,
    "secret.svg": SECRET,
    ...files,
  });
}
const worldOf = (parts, files) => loadWorld(folderOf(parts, files).path("c.yaml"));
const html = (markdown) => new ProseRenderer({ places: new Set(), pictures: new Map() }).blocks(markdown);

test("text runs beside a picture of the width asked for, and each level of heading differs", async () => {
  const headings = ["#", "##", "###", "####", "#####"].map((marks, level) => `${marks} H${level}\n\nWords.`);
  const chapter = `# One\n\n![A](p.svg "CAPTION"){width=50mm left}\n${WORDS}\n\n${headings.join("\n\n")}`;
  const { read, printed } = await print(worldOf({ book: "chapters: [a.md]" }, { "a.md": chapter }));
  const { items } = (await read()).pages[printed.pageOf("chapter-1") - 1];
  const [title, first, caption] = ["One", "The sea", "CAPTION"].map((words) =>
    items.find(({ text, artifact }) => !artifact && text.startsWith(words)),
  );
  expect(first.x - title.x).toBeGreaterThan(141);
  expect(first.x - title.x).toBeLessThan(156);
  expect(caption.y).toBeGreaterThan(first.y + 120);
  expect(new Set(items.filter(({ text }) => /^H\d$/.test(text)).map(({ size }) => size)).size).toBe(5);
});

test("a plate fills its page into the bleed, between the hexes, and a chapter can follow them", async () => {
  const book =
    "print: pod, chapters: [{ file: z.md, after: true }], plates: [{ file: p.svg, before: 0201, caption: A plate }]";
  const { read, printed } = await print(worldOf({ book }, { "z.md": "# Last\n\nWords." }));
  const pdf = await read();
  const plate = pdf.pages.find(({ text }) => text.trim() === "A plate");
  const anchors = ["0101", "0201", "0301"].map((id) => printed.pageOf(hexAnchor(id)));
  expect([...anchors, printed.pageOf("chapter-1")].map((page) => page - plate.number)).toEqual([-1, 1, 2, 3]);
  expect(plate.margins).toEqual([]);
  const page = await pdf.document.getPage(plate.number);
  const viewport = page.getViewport({ scale: 0.5 });
  const { canvas, context } = pdf.document.canvasFactory.create(viewport.width, viewport.height);
  await page.render({ canvas, viewport }).promise;
  for (const [x, y] of [
    [0, 0],
    [canvas.width - 1, canvas.height - 1],
  ]) {
    expect([...context.getImageData(x, y, 1, 1).data]).toEqual([0x12, 0x34, 0x56, 255]);
  }
});

test("footnotes are numbered by their marks, and set before the next heading", () => {
  const text =
    "A[^b] and B[^a] and `[^a]` and [^none].\n\n## Next\n\nC[^b]\n\n[^a]: *First*\n  written.\n[^b]: Second.\n[^c]: Unmarked.";
  expect(html(text).replaceAll("\n", "")).toBe(
    "<p>A<sup>1</sup> and B<sup>2</sup> and <code>[^a]</code> and [^none].</p>" +
      '<p class="footnote"><sup>1</sup> Second.</p><p class="footnote"><sup>2</sup> <em>First</em> written.</p>' +
      '<h3>Next</h3><p>C<sup>1</sup></p><p class="footnote"><sup>3</sup> Unmarked.</p>',
  );
});

test.each(["a4", "a5"])("on %s a chapter's footnotes are at the foot of the pages that mark them", async (paper) => {
  const marks = Array.from({ length: 14 }, (_, index) => index);
  const text = marks.map((n) => `${WORDS} MARK${n}x.[^${n}]\n\n[^${n}]: NOTE${n}x ${"is long. ".repeat(3 * n)}`);
  const chapter = ["# One", ...text.toSpliced(3, 0, "Before ![A](p.svg){wide 30%} after.")].join("\n\n");
  const { read, job } = await print(worldOf({ book: "chapters: [a.md]" }, { "a.md": chapter }), { paper });
  const pages = (await read()).pages.filter(({ text }) => /MARK|NOTE/.test(text));
  const numbers = (page, word) => [...page.text.matchAll(new RegExp(`${word}(\\d+)x`, "g"))].map(([, n]) => Number(n));
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flatMap((page) => numbers(page, "NOTE"))).toEqual(marks);
  for (const page of pages) {
    expect(numbers(page, "NOTE")).toEqual(numbers(page, "MARK"));
    const heights = (pattern) => page.items.filter(({ text }) => pattern.test(text)).map(({ y }) => y);
    expect(Math.min(...heights(/NOTE/))).toBeGreaterThan(Math.max(...heights(/sea left/)));
    expect(job.page.height - job.page.bottom - Math.max(...heights(/NOTE|long/))).toBeLessThan(14);
  }
});

test("a hex's footnote and caption are in the web book and the vault, with no note from check", async () => {
  const text = 'Old.[^1] ![A](p.svg "A well"){30% right}\n\n[^1]: Very old.';
  const folder = folderOf({ rest: `hexes: { 0101: { text: ${JSON.stringify(text)} } }` });
  const world = loadWorld(folder.path("c.yaml"));
  expect(renderHtml(world, world.campaign.book)).toMatch(/Old\.<sup>1<\/sup>.*figure right.*A well.*Very old/s);
  expect([...renderMarkdown(world, world.campaign.book).values()].join()).toMatch(
    /Old\.¹ !\[A\][^{]*A well.*¹ Very old/s,
  );
  const notes = [];
  await check(folder.path("c.yaml"), { onNote: (note) => notes.push(note) });
  folder.write("c.yaml", folder.read("c.yaml").replace("30% right", "30% rihgt"));
  await check(folder.path("c.yaml"), { onNote: (note) => notes.push(note) });
  expect(notes).toEqual([expect.stringMatching(/c.yaml:7:.*\{30% rihgt\} does not say how/)]);
});

test("the author's font is the PDF's", async () => {
  const font = readFileSync("node_modules/@fontsource/alegreya-sans/files/alegreya-sans-latin-900-normal.woff2");
  const { read } = await print(worldOf({ book: "fonts: { titles: f.woff2 }" }, { "f.woff2": font }));
  const fonts = await (await read()).fonts();
  expect(fonts).toContainEqual({ name: expect.stringContaining("AlegreyaSans-Black"), type3: false, embedded: true });
});

test.each([
  [{ book: "fonts: { text: { regular: p.svg } }" }, /p.svg is not a font/],
  [{ book: "plates: [{ file: p.svg, before: bestiery }]" }, /no hex, chapter or section/],
  [{ book: "plates: [{ file: p.svg, before: 0909 }]" }, /no hex 0909/],
  [{ map: "image: gone.png" }, /gone.png/],
])("%o is refused at its line", (parts, message) => {
  const place = { line: parts.map ? 3 : 6 };
  expect(problemsOf(() => worldOf(parts))).toMatchObject([{ message: expect.stringMatching(message), place }]);
});

test.each([false, true])("the players have the author's map and plates only if told to: %s", (known) => {
  const world = worldOf({
    map: `image: { file: secret.svg, known: ${known} }`,
    book: `plates: [{ file: secret.svg, before: map, known: ${known} }]`,
  });
  const has = (text) => text.includes(encoded(SECRET)) || text.includes(SECRET);
  const formats = (settings) => [
    renderHtml(world, settings),
    printJob(world, settings)
      .parts.map(({ body }) => body)
      .join(),
    [...renderMarkdown(world, settings).values()].map((file) => Buffer.from(file)).join(),
    renderMaps(world, settings)[0].svg,
  ];
  const referee = world.campaign.book;
  expect(formats(referee).map(has)).toEqual([true, true, true, true]);
  expect(formats({ ...referee, edition: "player" }).map(has)).toEqual([known, known, known, known]);
  expect(has(renderMaps(world, referee).find(({ name }) => name === "region-plain").svg)).toBe(known);
});

test("the author's map lies under the grid and links, less its margins", () => {
  const world = worldOf({ map: "image: { file: p.svg, left: 20, right: 30 }" });
  const { body } = printJob(world, world.campaign.book).parts.find(({ section }) => section === "map");
  // Three columns of hexes are 500 units wide.
  const [, left] = /<svg x="(-?\d+)" y="-?\d+" width="500"/.exec(body);
  expect(body).toMatch(
    new RegExp(`<image x="${left - 200}" y="[^"]+" width="1000".*>0201<.*href="#${hexAnchor("0201")}"`),
  );
});

test("a terrain has its own colour, symbol and legend", () => {
  const htmlWith = (look, ink = "colour") => {
    const parts = { rest: "packs: [t.yaml]\nhexes: { 0101: { terrain: salt-flat } }" };
    const world = worldOf(parts, { "t.yaml": `terrains: { salt-flat: { like: desert, ${look} } }` });
    return renderHtml(world, { ...world.campaign.book, ink });
  };
  const mapsIn = (page) => page.match(/<svg.*?<\/svg>/g).filter((map) => map.includes('"#abcdef"'));
  const titles = mapsIn(htmlWith('colour: "#abcdef"')).map((map) => /aria-label="(.*?)"/.exec(map)[1]);
  expect(titles).toEqual(
    expect.arrayContaining([
      "Map of Fen",
      "Sub-hex map of 0101",
      expect.stringMatching(/^Map key: plains, hills, salt flat/),
    ]),
  );
  expect(mapsIn(htmlWith('colour: "#abcdef"', "black"))).toEqual([]);
  expect(htmlWith("symbol: bones", "black")).not.toBe(htmlWith("symbol: none", "black"));
});

test("a terrain's own picture is strewn on every map, which holds it once", async () => {
  const parts = { rest: "packs: [t.yaml]\nhexes: { 0101: { terrain: salt-flat } }" };
  const pack = (file) => ({ "t.yaml": `terrains: { salt-flat: { like: desert, picture: ${file} } }` });
  const world = worldOf(parts, pack("p.svg"));
  const { job, read } = await print(world);
  const maps = job.parts.flatMap(({ body }) => String(body).match(/<svg.*?<\/svg>/g) ?? []);
  const own = maps.filter((map) => map.includes("<use "));
  expect(own.map((map) => /aria-label="(Map of|Map key|Sub-hex)/.exec(map)?.[1])).toEqual(
    expect.arrayContaining(["Map of", "Map key", "Sub-hex"]),
  );
  for (const map of own) expect(map.split(encoded(PICTURE))).toHaveLength(2);
  const pdf = await read();
  const page = await pdf.document.getPage(pdf.anchors.get(hexAnchor("0101")));
  const viewport = page.getViewport({ scale: 1 });
  const { canvas, context } = pdf.document.canvasFactory.create(viewport.width, viewport.height);
  await page.render({ canvas, viewport }).promise;
  const pixels = new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  expect(pixels.filter((pixel) => pixel === 0xff563412).length).toBeGreaterThan(500);
  for (const [file, message] of [
    ["gone.png", /gone.png/],
    ["big.png", /too large/],
  ]) {
    const problems = problemsOf(() =>
      worldOf(parts, { ...pack(file), "big.png": `GIF89a\x01\0\x01\0${"x".repeat(60_000)}` }),
    );
    expect(problems).toMatchObject([{ message: expect.stringMatching(message), place: { line: 1 } }]);
  }
});

test("a region's map makes room for its legend under the author's larger heading", async () => {
  const campaign = "{ title: T, seed: s, map: { columns: 3, rows: 7 }, story: none, roll: { lairs: 0, features: 0 } }";
  const { job, again } = await print(campaign, { hexes: ["0101"], css: ".map h1{font-size:50pt}" });
  expect((await again(job.parts.filter(({ section }) => section === "map"))).pages).toBe(1);
});

test("a spine names the author and publisher while there is room", () => {
  const book = { title: "The Salt Road", author: "Ann Drover", publisher: "Rib Press" };
  expect(spineLettering(book, 40, 612)).toMatchObject({ author: "Ann Drover", publisher: "Rib Press", size: 16 });
  expect(spineLettering({ ...book, publisher: "Press ".repeat(33) }, 40, 612)).toEqual({
    author: "Ann Drover",
    size: 16,
    nameSize: 10,
  });
  expect(spineLettering(book, 20, 612)).toBeUndefined();
});
