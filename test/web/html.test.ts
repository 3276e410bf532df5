import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { renderHtml } from "../../src/render/index.ts";
import { readPdf } from "../support/read-pdf.ts";
import { testWorld } from "../support/world.ts";
import { arrivalAt, DESKTOP, PHONE, seriousFaults, startBrowser } from "./browser.ts";

const campaign = (secret = "A qwzzle sleeps here.") => `
title: The Harrow Marches
seed: harrow
map: { columns: 3, rows: 3 }
weather: { days: 9 }
hexes:
  0102:
    known: true
    settlement: { name: Harrow, size: village }
  0202:
    name: Gallows Edge
    text: |
      Seen from [[0102]].
    secret: ${secret}
    features:
      F1: { name: Zoë’s Stone, text: A menhir of vexillite. }
journal:
  - { day: 2, at: 0202 }
  - { day: 3, found: 0202-F1 }
`;
const world = testWorld(campaign());
const html = (settings = {}, from = world) => renderHtml(from, { ...from.campaign.book, ...settings });
const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

let browser: Awaited<ReturnType<typeof startBrowser>>;
beforeAll(async () => {
  browser = await startBrowser();
});
afterAll(() => browser.close());

describe("the file", () => {
  it("is the same for the same campaign", () => {
    expect(html({}, testWorld(campaign())) === html()).toBe(true);
  });

  it("tells the players nothing of a secret, even by its fonts", () => {
    const other = testWorld(campaign("Здесь спит дракон."));
    expect(html({}, other)).toContain("дракон");
    expect(html({ edition: "player" }, other) === html({ edition: "player" })).toBe(true);
  });

  it.each([{}, { layout: "compact" }, { edition: "player" }, { hexes: ["0101", "0202"] }, { omit: ["map", "cover"] }])(
    "has one target for every link, with %j",
    (settings) => {
      const text = html(settings);
      const ids = Array.from(text.matchAll(/ id="([^"]+)"/g), ([, id]) => id);
      const links = Array.from(text.matchAll(/ href="#([^"$]+)"/g), ([, id]) => id);
      expect(new Set(ids).size).toBe(ids.length);
      expect(links.length).toBeGreaterThan(5);
      expect(links.filter((id) => !ids.includes(id))).toEqual([]);
    },
  );

  it("keeps a campaign's words as text, and fetches nothing", async () => {
    const words = `</title><script>window.ran = 1</script><img src=x> {{title}} ![far](https://example.invalid/a.png) [go](javascript:alert(1))`;
    const marked = testWorld(campaign(JSON.stringify(words)).replace("The Harrow Marches", '"</title><b>T</b>"'));
    const { page, errors, requests } = await browser.open(html({}, marked));
    expect(await page.title()).toBe("</title><b>T</b>");
    expect(await page.$eval("#hex-0202", (hex) => hex.textContent)).toContain(
      "<script>window.ran = 1</script><img src=x> {{title}} far go",
    );
    expect([errors, requests.length]).toEqual([[], 1]);
  });

  it("runs no script but its own", async () => {
    const { page } = await browser.open(html().replace("</main>", "<script>window.ran = true</script></main>"));
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(await page.$eval(".finder", (finder) => finder.hidden)).toBe(false);
  });

  it("can be read and navigated with script off", async () => {
    const { page } = await browser.open(html(), { script: false, viewport: PHONE });
    await page.click(".menu-button");
    await page.click('#menu a[href="#weather"]');
    expect(page.url()).toMatch(/#weather$/);
    expect(await page.$eval(".finder", (finder) => finder.checkVisibility())).toBe(false);
  });

  it("prints every hex, without the controls", async () => {
    const { page } = await browser.open(html(), { scheme: "dark" });
    const text = JSON.stringify((await readPdf(await page.pdf())).pages.map((sheet) => sheet.text));
    expect(text).toContain("vexillite");
    expect(text).not.toContain("Previous, 0202");
  });
});

describe("at the table", () => {
  it("goes from the map to a hex, to its neighbours, and back to the map", async () => {
    const { page, errors } = await browser.open(html());
    await page.keyboard.press("m");
    await arrivalAt(page, "map");
    await page.click('.chart a[href="#hex-0202"]');
    await arrivalAt(page, "hex-0202");
    for (const [key, anchor] of [
      ["n", "hex-0203"],
      ["p", "hex-0202"],
      ["1", "hex-0201"],
      ["m", "map"],
      ["m", "hex-0201"],
    ]) {
      await page.keyboard.press(key);
      await arrivalAt(page, anchor);
    }
    expect(await page.$eval(".chart .here", (cell) => cell.getAttribute("href"))).toBe("#hex-0201");
    await page.click('[data-key="hex-0201"] [rel="prev"]');
    await arrivalAt(page, "hex-0103");
    expect(errors).toEqual([]);
  });

  it("finds secrets, names without their accents, and hexes by number", async () => {
    const { page } = await browser.open(html());
    const search = async (words) => {
      await page.keyboard.type(`/${words}`);
      const first = await page.$eval("#results", (results) => results.querySelector("a")?.hash ?? results.textContent);
      await page.keyboard.press("Escape");
      return first;
    };
    expect(await search("QWZZLE")).toBe("#hex-0202");
    expect(await search("zoe's")).toBe("#hex-0202-F1");
    expect(await search("vexillite menhir")).toBe("#hex-0202-F1");
    expect(await search("jjqqx")).toBe("Nothing found.");
    await page.keyboard.type("/0303\n");
    await arrivalAt(page, "hex-0303");
  });

  it("follows the system into the dark, and can be switched back", async () => {
    const light = await background((await browser.open(html())).page);
    const { page } = await browser.open(html(), { scheme: "dark" });
    expect(await background(page)).not.toBe(light);
    await page.keyboard.press("d");
    expect(await background(page)).toBe(light);
  });

  it.each([
    [{}, "light", DESKTOP],
    [{}, "dark", PHONE],
    [{ theme: "modern", layout: "compact" }, "light", PHONE],
    [{ theme: "modern", edition: "player" }, "dark", DESKTOP],
    [{ ink: "black", edition: "player" }, "dark", PHONE],
  ])("fits the window, and axe-core finds nothing serious: %j, %s, %j", async (settings, scheme, viewport) => {
    const { page } = await browser.open(html(settings), { scheme, viewport });
    await page.keyboard.type("/harrow");
    expect(await seriousFaults(page)).toEqual([]);
    const spilling = (pages) =>
      pages.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.closest(".page").dataset.key);
    expect(await page.$$eval(".page, .text", spilling)).toEqual([]);
  });
});
