import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openPrinter } from "../../src/node/pdf/printer.ts";
import { facesUsedBy } from "../../src/render/markup/fonts.ts";
import type { PageOf, Printed } from "../../src/render/print/job.ts";
import { type Pdf, readPdf, type TagNode } from "../support/read-pdf.ts";
import { A5, COVER, job, leaves, SLOW } from "./book.ts";
import { pixelAt } from "./pixels.ts";

const progress: number[][] = [];
const printer = openPrinter({ onProgress: (done, total) => progress.push([done, total]) });
afterAll(() => printer.close());

async function print(...given: Parameters<typeof job>) {
  const printed = await printer.print(job(...given));
  return { printed, pdf: await readPdf(printed.pdf) };
}

describe("a book in several parts", SLOW, () => {
  const ODD_ID = "Þórr (100%) #1";
  const listing = (pageOf: PageOf, anchor: string) => `<p><a href="#${anchor}">${anchor} on ${pageOf(anchor)}</a></p>`;
  const book = job(
    [
      COVER,
      {
        section: "contents",
        body: (pageOf) => `<div id="contents">${listing(pageOf, "leaf-4").repeat(40)}${listing(pageOf, "index")}</div>`,
      },
      leaves(1, 3),
      leaves(4, 5),
      `<h2 id="${ODD_ID}">Odd</h2><a href="https://example.org/a(1 0 R">Away</a><img alt="see 3 0 R (" width="9"
        src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0H1V1z'/></svg>">
        <table><tr><th>Roll<th>Met<tr><td>1<td>An <b>ogre</b></table>`,
      {
        section: "index",
        body: (pageOf) => `<h2 id="index">Index</h2>${listing(pageOf, "leaf-5")}${listing(pageOf, ODD_ID)}`,
      },
    ],
    {
      title: "Þe (Harrow) Marches",
      author: "A. Referee",
      heads: [
        { anchor: "leaf-1", text: "Hex 0101" },
        { anchor: "leaf-3", text: "Þe 0103" },
      ],
      bookmarks: [
        { title: "Leaves", anchor: "leaf-1", children: [{ title: "Fünf", anchor: "leaf-5" }] },
        { title: "Left out", anchor: "nowhere" },
        { title: "Index", anchor: "index" },
      ],
    },
  );
  let printed: Printed;
  let pdf: Pdf;
  beforeAll(async () => {
    printed = await printer.print(book);
    pdf = await readPdf(printed.pdf);
  }, SLOW.timeout);

  test("has its pages in order, at the exact size, and counts them", () => {
    expect(pdf.pages.slice(3, 8).map(({ items }) => items[0]?.text)).toEqual([1, 2, 3, 4, 5].map((n) => `Leaf ${n}`));
    for (const { width, height } of pdf.pages) expect([width, height]).toEqual([A5.width, A5.height]);
    expect(printed.pages).toBe(10);
    expect(Object.fromEntries(printed.pagesBySection)).toEqual({ cover: 1, contents: 2, leaves: 5, text: 1, index: 1 });
    expect(progress.slice(0, 6)).toEqual([1, 2, 3, 4, 5, 6].map((done) => [done, 6]));
    expect(printed.notes).toEqual([]);
  });

  test("lists true page numbers, though the contents' own length moves them", () => {
    expect(pdf.pages[1]?.text).toContain("leaf-4 on 7");
    expect(pdf.pages[2]?.text).toContain("index on 10");
    expect(pdf.pages[9]?.text).toContain("leaf-5 on 8");
    expect(["leaf-2", ODD_ID, "nowhere"].map(printed.pageOf)).toEqual([5, 9, undefined]);
  });

  test("links across parts, with each link over its words", () => {
    expect(pdf.pages[9]?.links.map(({ page }) => page)).toEqual([8, 9]);
    expect(pdf.pages[8]?.links[0]?.url).toBe("https://example.org/a(1%200%20R");
    for (const { items, links } of pdf.pages.slice(3, 8)) {
      const words = items.find(({ text }) => text === "Back");
      const [left = 0, top = 0, , bottom = 0] = links[0]?.box ?? [];
      expect(links[0]?.page).toBe(4);
      expect(left).toBeCloseTo(words?.x ?? 0, 0);
      expect(words?.y).toSatisfy((y: number) => y > top && y < bottom);
    }
  });

  test("has an outline, a title, an author and a language", () => {
    expect(pdf.outline).toEqual([
      { title: "Leaves", page: 4, children: [{ title: "Fünf", page: 8, children: [] }] },
      { title: "Index", page: 10, children: [] },
    ]);
    expect(pdf.info).toMatchObject({ Title: book.title, Author: "A. Referee", Language: "en-GB" });
  });

  test("mirrors the margins, with folio and running head at the outer edge", () => {
    const [verso, recto] = [pdf.pages[3], pdf.pages[4]];
    expect(verso?.items.map(({ x }) => Math.round(x))).toEqual(verso?.items.map(() => A5.outer));
    expect(recto?.items[0]?.x).toBeCloseTo(A5.inner, 1);
    for (const { x, width } of recto?.items.filter(({ artifact }) => artifact) ?? []) {
      expect(x + width).toBeCloseTo(A5.width - A5.outer, 0);
    }
    expect(pdf.pages.slice(0, 6).map(({ margins }) => margins.join("|"))).toEqual([
      "",
      "2",
      "3",
      "Hex 0101|4",
      "Hex 0101|5",
      "Þe 0103|6",
    ]);
  });

  test("has one tree of tags, which holds all the marked text of every page", async () => {
    const all = (node: TagNode | null): TagNode[] => (node ? [node, ...(node.children ?? []).flatMap(all)] : []);
    for (const { number } of pdf.pages) {
      const nodes = all(await pdf.tags(number));
      const { items } = await (await pdf.document.getPage(number)).getTextContent({ includeMarkedContent: true });
      const marked = items.flatMap((item) => ("id" in item && item.id ? [item.id] : []));
      expect(nodes.slice(0, 3).map(({ role }) => role)).toEqual(["Root", "Document", "Part"]);
      expect(marked).not.toEqual([]);
      expect(nodes.map(({ id }) => id)).toEqual(expect.arrayContaining(marked));
    }
    const nodes = all(await pdf.tags(9));
    expect(nodes.map(({ role }) => role)).toEqual(expect.arrayContaining(["H2", "Link", "Table", "TH", "TD"]));
    expect(nodes.find(({ role }) => role === "Figure")?.alt).toBe("see 3 0 R (");
  });

  test("embeds each font once", async () => {
    const fonts = await pdf.fonts();
    expect(fonts.map(({ name }) => name.slice(7)).sort()).toEqual([
      "Alegreya-Bold",
      "Alegreya-Regular",
      "AlegreyaSC-Regular",
    ]);
    expect(fonts.every(({ embedded, type3 }) => embedded && !type3)).toBe(true);
  });

  test("is the same bytes from another run of the browser", async () => {
    const other = openPrinter();
    await other.print(job(["<p>Something else first: Ωμέγα</p>"]));
    const again = await other.print(book).finally(() => other.close());
    expect(Buffer.compare(again.pdf, printed.pdf)).toBe(0);
  });
});

describe("type", SLOW, () => {
  test("other scripts print in our fonts, and bold is never faked", async () => {
    const names = ["Łódź", "Ωμέγα", "Москва", "Việt"];
    const { pdf, printed } = await print([...names, `<b style="font:italic 900 1em 'Alegreya SC'">Heavy</b>`]);
    expect(pdf.pages.map(({ text }) => text.trim())).toEqual([...names, "Heavy"]);
    for (const font of await pdf.fonts())
      expect(font).toMatchObject({ name: expect.stringContaining("Alegreya"), type3: false });
    expect(printed.notes).toEqual([]);
  });

  test("characters that no font covers are named", async () => {
    const { printed } = await print(["<p>Ω \u{1E5D0} Ж &#x10D4A; ž</p>"]);
    expect(printed.notes).toEqual([expect.stringMatching(/has \u{10D4A} \(U\+10D4A\), \u{1E5D0} \(U\+1E5D0\), so/u)]);
  });

  test("a glyph that only a later part uses is drawn", async () => {
    const { pdf } = await print(["<p>a</p>", `<p style="font:400px/400px Alegreya">l</p>`]);
    const [{ x = 0, y = 0, width = 0 } = {}] = pdf.pages[1]?.items ?? [];
    expect(await pixelAt(pdf, 2, x + width / 2, y - 80)).toEqual([0, 0, 0]);
  });

  test("something a little too wide does not shrink the page", async () => {
    const { pdf } = await print([`<p style="margin-right:-4px;border:1px solid">Wide</p>`]);
    expect(pdf.pages[0]?.items[0]?.size).toBeCloseTo(12, 3);
  });
});

describe("drawing", SLOW, () => {
  test("a gradient moves with the text on both sides of a spread", async () => {
    const bar = `<section style="height:30px;background:linear-gradient(90deg,#f00 6px,#00f 6px)"></section>`;
    const { pdf } = await print([bar + bar]);
    for (const [page, left] of [
      [1, A5.inner],
      [2, A5.outer],
    ] as const) {
      expect(await pixelAt(pdf, page, left + 2, A5.top + 9)).toEqual([255, 0, 0]);
      expect(await pixelAt(pdf, page, left + 7, A5.top + 9)).toEqual([0, 0, 255]);
    }
  });

  test("text starts at the top margin on every page, and a tint there leaves no line on the page before", async () => {
    const { pdf } = await print([`<section style="background:#000">Tint</section>`.repeat(2)]);
    for (const page of [1, 2]) {
      expect(await pixelAt(pdf, page, 200, A5.top - 0.5)).toEqual([255, 255, 255]);
      expect(await pixelAt(pdf, page, 200, A5.top + 0.5)).toEqual([0, 0, 0]);
    }
    for (let y = -1; y < 2; y += 0.25)
      expect(await pixelAt(pdf, 1, 200, A5.height - A5.bottom + y)).toEqual([255, 255, 255]);
  });

  test("a cover is one page, filled to its corners", async () => {
    const { pdf } = await print([{ ...COVER, body: `<div style="height:101%;background:#00f"></div>` }]);
    expect(pdf.pages).toHaveLength(1);
    expect(await pixelAt(pdf, 1, 0, 0)).toEqual([0, 0, 255]);
    expect(await pixelAt(pdf, 1, A5.width - 0.5, A5.height - 0.5)).toEqual([0, 0, 255]);
  });

  test("an empty part is a blank page", async () => {
    expect((await print([""])).pdf.pages.map(({ margins }) => margins)).toEqual([["1"]]);
  });

  test("a PNG has the size asked for, and the fonts that its file carries", async () => {
    const text = '<text y="15" font-family="Alegreya SC">Hex</text>';
    const draw = (faces: string) =>
      printer.png(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20"><style>${faces}</style>${text}</svg>`, {
        width: 300,
        height: 100,
      });
    const [ours, fallback] = [Buffer.from((await draw(facesUsedBy(text)))()), Buffer.from((await draw(""))())];
    expect([ours.toString("latin1", 1, 4), ours.readUInt32BE(16), ours.readUInt32BE(20)]).toEqual(["PNG", 300, 100]);
    expect(ours.equals(fallback)).toBe(false);
    expect((await print(["<p>After</p>"])).pdf.pages[0]?.text).toContain("After");
  });
});

test("a page runs no script and reaches no server and no file", SLOW, async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const folder = mkdtempSync(join(tmpdir(), "pdf-test-"));
  writeFileSync(join(folder, "a.svg"), `<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Private</text></svg>`);
  const file = pathToFileURL(join(folder, "a.svg"));
  const { pdf } = await print(
    [
      `<p>Safe</p><script>document.body.append("Ran")</script><img src="${url}" onerror="document.body.append('Ran')">
      <meta http-equiv="refresh" content="0;url=${url}"><link rel="preconnect" href="${url}"><iframe src="${url}"></iframe>
      <img src="${file}"><iframe src="${file}"></iframe><object data="${file}"></object>`,
    ],
    { css: `@import "${url}";p{background:url(${url})}</style><script>document.write("Ran")</script>` },
  );
  server.close();
  rmSync(folder, { recursive: true });
  expect(pdf.pages.map(({ text }) => text.trim())).toEqual(["Safe"]);
  expect(connections).toBe(0);
});
