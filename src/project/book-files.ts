import { setImmediate } from "node:timers/promises";
import type { BookSettings, Format } from "../campaign/types.ts";
import type { Printed, Printer } from "../pdf/types.ts";
import * as render from "../render/index.ts";
import type { World } from "../world/types.ts";
import { PLAYERS_FOLDER } from "./output/folder.ts";
import type { Files, Outputs } from "./output/plan.ts";

type Entry = [path: string, content: string | Uint8Array];

/** The formats that are a set of files, any of which may drop out of it. */
const SETS: Partial<Record<Format, RegExp>> = { md: /^markdown\//, svg: /^maps\/.*\.svg$/, png: /^maps\/.*\.png$/ };

export function pdfName({ edition, print }: BookSettings): string {
  return print === "home" ? `${edition}.pdf` : `${edition}-${print}.pdf`;
}

async function mapFiles(world: World, settings: BookSettings, printer?: Printer): Promise<Entry[]> {
  const svg = settings.formats.includes("svg");
  const painter = settings.formats.includes("png") ? printer : undefined;
  if (!svg && !painter) return [];
  const maps = render.renderMaps(world, settings);
  const pictures = painter
    ? await Promise.all(
        maps.map(async (map): Promise<Entry> => [`maps/${map.name}.png`, await painter.png(map.svg, map)]),
      )
    : [];
  return [
    ...(svg ? maps.map((map): Entry => [`maps/${map.name}.svg`, map.svg]) : []),
    ...pictures,
    ["maps/grid.txt", maps.map(({ name, gridNote }) => `${name}: ${gridNote}\n`).join("")],
  ];
}

function textFiles(world: World, settings: BookSettings): Files {
  const { formats, edition } = settings;
  const files: Files = new Map();
  if (formats.includes("html")) files.set(`${edition}.html`, render.renderHtml(world, settings));
  if (formats.includes("json")) files.set("world.json", render.renderJson(world, settings));
  if (!formats.includes("md")) return files;
  for (const [path, content] of render.renderMarkdown(world, settings)) files.set(`markdown/${path}`, content);
  return files;
}

function pdfFiles(settings: BookSettings, printed?: Printed): Files {
  const files: Files = new Map();
  if (printed) files.set(pdfName(settings), printed.pdf);
  if (printed?.cover) files.set(`${settings.edition}-cover.pdf`, printed.cover);
  return files;
}

/** Every file of a book, under its name in the output folder. */
export async function bookFiles(
  world: World,
  settings: BookSettings,
  printer?: Printer,
  printing?: Promise<Printed>,
): Promise<Outputs> {
  const [printed, maps, texts] = await Promise.all([
    printing,
    mapFiles(world, settings, printer),
    // Once the browser has its first pages, so that both cores are busy.
    setImmediate().then(() => textFiles(world, settings)),
  ]);
  const prefix = settings.edition === "player" ? PLAYERS_FOLDER : "";
  const entries = [...pdfFiles(settings, printed), ...texts, ...maps];
  return {
    files: new Map(entries.map(([path, content]) => [prefix + path, content])),
    supersedes: (path) =>
      path.startsWith(prefix) && settings.formats.some((format) => SETS[format]?.test(path.slice(prefix.length))),
    // A vault is there to be ticked and written in.
    isOptional: (path) => path.endsWith(".md"),
  };
}
