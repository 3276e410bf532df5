// Books, packets and files, made of the world that is open.

import { bookOf } from "../../book/book.ts";
import type { Book } from "../../book/types.ts";
import type { Format } from "../../input/campaign/types.ts";
import { bookFiles } from "../../operations/book-files.ts";
import { refuseIfTooLong } from "../../operations/build.ts";
import { filesOf } from "../../operations/outputs.ts";
import { type PacketOptions, packetOf } from "../../operations/packet.ts";
import { rollHexes } from "../../operations/roll-hexes.ts";
import { type RunOptions, stopIfInterrupted } from "../../operations/run.ts";
import { type BookOptions, bookSettings } from "../../operations/settings.ts";
import { packetJob, printJob } from "../../render/index.ts";
import { fontFaces } from "../../render/markup/fonts.ts";
import { BLANK_STYLE, hanStyle } from "../../render/print/blank.ts";
import { fitDefinition } from "../../render/print/fit-script.ts";
import type { PrintJob } from "../../render/print/job.ts";
import { shellOf } from "../../render/web/document.ts";
import { WebPages } from "../../render/web/pages.ts";
import type { World } from "../../world/types.ts";

export type PrintRequest =
  { book: Pick<BookOptions, "edition" | "hexes"> } | { packet: Omit<PacketOptions, keyof RunOptions> };

/** A job that can leave the Worker. A part with no body lists page numbers, and is asked for once they are known. */
export interface SentJob extends Pick<PrintJob, "title" | "page" | "css" | "rootClass" | "heads"> {
  fonts: string;
  /** The script that fits hexes to their pages. */
  fit: string;
  parts: { body?: string; cover?: boolean; unnumbered?: boolean }[];
}

/** All that the players' window is given. */
export interface TableBook {
  title: string;
  rootClass: string;
  styles: string;
  body: string;
}

export async function jobFor(world: World, request: PrintRequest, options: RunOptions): Promise<PrintJob> {
  const { campaign } = world;
  if ("packet" in request) {
    const { settings, errand } = packetOf(world, request.packet);
    return packetJob(world, settings, errand);
  }
  const settings = bookSettings(campaign, {
    ...request.book,
    paper: campaign.book.paper,
    print: "home",
    formats: ["pdf"],
  });
  refuseIfTooLong({ campaign, problems: [] }, settings);
  if (settings.edition === "referee") await rollHexes(world.inSystem(settings.system), options, settings.hexes);
  return printJob(world, settings);
}

export async function sendable(
  { title, page, css, rootClass, heads, parts }: PrintJob,
  options: RunOptions,
): Promise<SentJob> {
  const sent: SentJob["parts"] = [];
  for (const { body, cover, unnumbered } of parts) {
    sent.push({ body: typeof body === "string" ? body : undefined, cover, unnumbered });
    options.onProgress?.("Setting", sent.length, parts.length);
    await stopIfInterrupted(options);
  }
  const words = sent.map(({ body }) => body).join("");
  return {
    title,
    page,
    css: BLANK_STYLE + css + hanStyle(words),
    rootClass,
    heads,
    parts: sent,
    fit: fitDefinition(),
    fonts: fontFaces(css + words),
  };
}

export async function exportFiles(
  world: World,
  format: Format,
  edition: BookOptions["edition"],
  options: RunOptions,
): Promise<Map<string, string | Uint8Array>> {
  const settings = bookSettings(world.campaign, { edition, formats: [format] });
  if (edition === "referee") await rollHexes(world, options, settings.hexes);
  return filesOf(await bookFiles(world, settings));
}

export function tableBook(world: World): TableBook {
  const settings = bookSettings(world.campaign, { edition: "player", ink: "colour" });
  const book: Book = bookOf(world, { ...settings, hexes: undefined, omit: ["cover", "contents", "sheets"] });
  const body = Array.from(new WebPages(book).all(), ({ html }) => html).join("");
  const { title, rootClass, fonts, styles } = shellOf(book, body);
  return { title, rootClass, body, styles: fonts + styles };
}
