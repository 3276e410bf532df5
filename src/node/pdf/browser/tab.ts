import type { Page } from "puppeteer-core";
import type { Size } from "../../../base/size.ts";
import { subsetFaces, subsetsFor } from "../../../render/markup/fonts.ts";
import { BLANK_STYLE, hanStyle, LANGUAGE } from "../../../render/print/blank.ts";
import { fitScript } from "../../../render/print/fit-script.ts";

/** A document to show. */
export interface HtmlDocument {
  css: string;
  rootClass: string;
  body: string;
  /** The text area that its sheets are fitted to, in pixels. */
  area?: Size;
}

/** What a sheet's PDF must have, unless its styles hide some of it. */
export interface Inventory {
  ids: string[];
  /** The ids that its links lead to. */
  targets: string[];
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data: blob:; base-uri 'none'";
const BLANK =
  `<!doctype html><html lang="${LANGUAGE}"><meta charset="utf-8">` +
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><style></style>` +
  `<style>${BLANK_STYLE}</style><style></style><body>`;
/** Chromium lays the text out for its window before it does so for pages. In a tiny window we can skip that. */
const TINY_WINDOW = { width: 50, height: 50 };
const HIDDEN_UNTIL_PAGED = `@media (max-width:${TINY_WINDOW.width}px){body{display:none!important}}`;

/** Runs in the page. `fonts` and `css` are null when they have not changed. */
async function fill(fonts: string | null, css: string | null, rootClass: string, body: string): Promise<Inventory> {
  const [fontStyle, , bookStyle] = document.head.querySelectorAll("style");
  if (fontStyle && fonts !== null) fontStyle.textContent = fonts;
  if (bookStyle && css !== null) bookStyle.textContent = css;
  document.documentElement.className = rootClass;
  const template = document.createElement("template");
  template.innerHTML = body;
  for (const element of template.content.querySelectorAll("meta,link,iframe,object,embed")) element.remove();
  document.body.replaceChildren(template.content);

  // Chromium records where an id falls only if something links to it, and keeps a link only if its target exists.
  const named = [...document.body.querySelectorAll("[id]")];
  const ids = new Set(named.map((element) => element.id));
  const links = [...document.body.querySelectorAll('a[href^="#"]')];
  const targets = new Set(Array.from(links, (link) => link.getAttribute("href")?.slice(1) ?? ""));
  const standIns = document.createElement("div");
  for (const id of ids) standIns.appendChild(document.createElement("a")).href = `#${encodeURIComponent(id)}`;
  for (const id of targets) if (!ids.has(id)) standIns.appendChild(document.createElement("a")).id = id;
  document.head.querySelector("div")?.remove();
  document.head.append(standIns);

  await Promise.allSettled([
    ...Array.from(document.fonts, (face) => face.load()),
    ...Array.from(document.images, (image) => image.decode()),
  ]);
  const worded = links.filter((link) => /[\p{L}\p{N}]/u.test(link.textContent ?? ""));
  return {
    ids: named.filter((element) => element instanceof HTMLElement).map((element) => element.id),
    targets: [...new Set(worded.map((link) => link.getAttribute("href")?.slice(1) ?? ""))],
  };
}

/** Runs in the page. Gives a PNG's data URL. The SVG is a blob, since the page would keep a data URL in its cache. */
async function paint(svg: string, { width, height }: Size): Promise<string> {
  const picture = new Image();
  picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  const url = canvas.toDataURL();
  // Frees its pixels now, and not when the page next collects its garbage.
  canvas.width = 0;
  URL.revokeObjectURL(picture.src);
  return url;
}

/** A tab that keeps one document and swaps its body, so that fonts and styles are parsed once. */
export class Tab {
  #subsets = "";
  #css = "";
  /** Of the sheet that was shown last. */
  inventory: Inventory = { ids: [], targets: [] };

  private constructor(readonly page: Page) {}

  static async open(page: Page): Promise<Tab> {
    // The session decides when the browser has hung.
    page.setDefaultTimeout(0);
    await Promise.all([
      page.setJavaScriptEnabled(false),
      page.setViewport(TINY_WINDOW),
      page.emulateMediaType("print"),
    ]);
    await page.setContent(BLANK);
    const tab = new Tab(page);
    // Loads the fonts while there is nothing to print.
    await tab.#show({ css: "", rootClass: "", body: "" });
    return tab;
  }

  async #show({ css: ownCss, rootClass, body }: HtmlDocument): Promise<void> {
    const css = ownCss + hanStyle(body);
    const subsets = subsetsFor(css + body);
    const fonts = subsets.join() === this.#subsets ? null : subsets.map(subsetFaces).join("");
    this.inventory = await this.page.evaluate(fill, fonts, css === this.#css ? null : css, rootClass, body);
    this.#subsets = subsets.join();
    this.#css = css;
  }

  async pdf(sheet: HtmlDocument, pageRanges = ""): Promise<Buffer> {
    await this.#show({ ...sheet, css: HIDDEN_UNTIL_PAGED + sheet.css });
    if (sheet.area)
      await this.page.evaluate(`(globalThis.fit ??= ${fitScript()})(document.body, ${JSON.stringify(sheet.area)})`);
    const options = { tagged: true, preferCSSPageSize: true, printBackground: true, waitForFonts: false };
    return Buffer.from(await this.page.pdf({ ...options, pageRanges }));
  }

  /** On a canvas, since a screenshot takes three times the work, and tabs must take turns at them. */
  async png(svg: string, size: Size): Promise<Uint8Array> {
    const url = await this.page.evaluate(paint, svg, size);
    return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
  }
}
