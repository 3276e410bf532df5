import { toBase64 } from "@exodus/bytes/base64.js";
import pLimit from "p-limit";
import { host } from "../base/host/host.ts";
import type { BookSettings, Format } from "../input/campaign/types.ts";
import * as render from "../render/index.ts";
import type { MapFile, TabletopFile } from "../render/map-files.ts";
import type { Printed, Printer } from "../render/print/job.ts";
import type { World } from "../world/types.ts";
import { type FileContent, type Files, type Outputs, PLAYERS_FOLDER } from "./outputs.ts";

type Entry = [path: string, content: FileContent];

/** Enough to keep every tab busy. */
const PAINTED_AT_ONCE = 8;

/** `volume` goes into every name, when only some of the book's hexes are asked for. */
export type BookIdentity = BookSettings & { volume?: string };

const named = (stem: string, { volume }: BookIdentity): string => (volume ? `${stem}-${volume}` : stem);

/** The formats that are a set of files, any of which may drop out of it. */
const SETS: Partial<Record<Format, { folder: string; ending: string }[]>> = {
  md: [{ folder: "markdown", ending: "" }],
  svg: [{ folder: "maps", ending: ".svg" }],
  png: [".png", ".dd2vtt"].map((ending) => ({ folder: "maps", ending })),
};

export const bookName = (product: BookIdentity): string => named(product.edition, product);

export const unwrittenName = (product: BookIdentity): string => `${bookName(product)}-unwritten.txt`;

export function pdfName(product: BookIdentity): string {
  return product.print === "home" ? `${bookName(product)}.pdf` : `${bookName(product)}-${product.print}.pdf`;
}

/** The PNGs, and the Universal VTT files, which have one inside. Equal pictures are painted once. */
async function paintedFiles(
  maps: MapFile[],
  tabletops: TabletopFile[],
  folder: string,
  painter: Printer,
): Promise<Entry[]> {
  const painted = new Map<string, Promise<() => Uint8Array>>();
  const paint = ({ svg, width, height }: MapFile): Promise<() => Uint8Array> => {
    const key = host().sha256(svg);
    if (!painted.has(key)) painted.set(key, painter.png(svg, { width, height }));
    return painted.get(key) as Promise<() => Uint8Array>;
  };
  const inTurn = pLimit(PAINTED_AT_ONCE);
  const pngs = await inTurn.map(maps, async (map): Promise<Entry> => [`${folder}/${map.name}.png`, await paint(map)]);
  const plans = await inTurn.map(tabletops, async (map): Promise<Entry> => {
    const png = await paint(map);
    return [`${folder}/${map.name}.dd2vtt`, () => JSON.stringify({ ...map.plan, image: toBase64(png()) })];
  });
  return [...pngs, ...plans];
}

async function mapFiles(world: World, settings: BookIdentity, printer?: Printer): Promise<Entry[]> {
  const svg = settings.formats.includes("svg");
  const painter = settings.formats.includes("png") ? printer : undefined;
  if (!svg && !painter) return [];
  const maps = render.renderMaps(world, settings);
  const folder = named("maps", settings);
  const pictures = painter ? await paintedFiles(maps, render.renderTabletops(world, settings), folder, painter) : [];
  return [
    ...(svg ? maps.map((map): Entry => [`${folder}/${map.name}.svg`, () => map.svg]) : []),
    ...pictures,
    [`${folder}/grid.txt`, maps.map(({ name, gridNote }) => `${name}: ${gridNote}\n`).join("")],
  ];
}

function textFiles(world: World, settings: BookIdentity): Files {
  const { formats } = settings;
  const files: Files = new Map();
  if (formats.includes("html")) files.set(`${bookName(settings)}.html`, render.htmlFile(world, settings));
  if (formats.includes("json")) files.set(`${named("world", settings)}.json`, render.jsonFile(world, settings));
  if (!formats.includes("md")) return files;
  const vault = named("markdown", settings);
  for (const [path, content] of render.renderMarkdown(world, settings)) files.set(`${vault}/${path}`, content);
  return files;
}

function pdfFiles(settings: BookIdentity, printed?: Printed): Files {
  const files: Files = new Map();
  if (printed) files.set(pdfName(settings), printed.pdf);
  if (printed?.cover) files.set(`${bookName(settings)}-cover.pdf`, printed.cover);
  return files;
}

/** Every file of a book, under its name in the output folder. */
export async function bookFiles(
  world: World,
  settings: BookIdentity,
  printer?: Printer,
  printing?: Promise<Printed>,
): Promise<Outputs> {
  const [printed, maps, texts] = await Promise.all([
    printing,
    mapFiles(world, settings, printer),
    // Once the browser has its first pages, so that both cores are busy.
    host()
      .pause()
      .then(() => textFiles(world, settings)),
  ]);
  const prefix = settings.edition === "player" ? PLAYERS_FOLDER : "";
  const entries = [...pdfFiles(settings, printed), ...texts, ...maps];
  const sets = settings.formats.flatMap((format) => SETS[format] ?? []);
  return {
    files: new Map(entries.map(([path, content]) => [prefix + path, content])),
    supersedes: (path) =>
      path === unwrittenName(settings) ||
      sets.some(
        ({ folder, ending }) => path.startsWith(`${prefix}${named(folder, settings)}/`) && path.endsWith(ending),
      ),
    // A vault is there to be ticked and written in.
    isOptional: (path) => path.endsWith(".md"),
  };
}
