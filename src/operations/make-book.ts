import { digestOf } from "../base/digest.ts";
import type { HexId } from "../base/hex/id.ts";
import { bookOf, hexPagesOf } from "../book/book.ts";
import { worldAsTold } from "../book/own/own-world.ts";
import { type Unwritten, unwrittenIn, unwrittenList } from "../book/own/unwritten.ts";
import type { WordCount } from "../book/types.ts";
import type { BookSettings, Format } from "../input/campaign/types.ts";
import { hexAnchor, printJob } from "../render/index.ts";
import type { Printed, Printer } from "../render/print/job.ts";
import type { World } from "../world/types.ts";
import { type BookIdentity, bookFiles, bookName, pdfName, unwrittenName } from "./book-files.ts";
import type { EarlierBuilds, Outputs } from "./outputs.ts";
import { guardPlayersFolder } from "./players-folder.ts";
import {
  type BookChanges,
  changesSince,
  type HexPages,
  otherParts,
  recordHexes,
  recordParts,
  withPartChanges,
} from "./reprint.ts";
import { rollHexes } from "./roll-hexes.ts";
import type { RunOptions } from "./run.ts";

export interface BookReport {
  /** Absent without a PDF. */
  pages?: { total: number; bySection: [section: string, pages: number][] };
  /** Absent on the first build in a folder. */
  changes?: BookChanges;
  /** Absent if no format is a book. */
  words?: WordCount;
  /** For a referee's book of the author's own prose: the places that have none. */
  unwritten?: Unwritten[];
}

const BOOK_FORMATS: Format[] = ["pdf", "html", "md"];

const hexSection = ({ edition }: BookSettings): string => (edition === "player" ? "gazetteer" : "hexes");

function locateHexes({ pageOf, parts }: Printed, settings: BookSettings): HexPages {
  const firstPageOf = (id: HexId): number | undefined => pageOf(hexAnchor(id));
  const last = parts.findLastIndex(({ section }) => section === hexSection(settings));
  return {
    firstPageOf,
    end: parts.slice(0, last + 1).reduce((total, { pages }) => total + pages, 0),
    shared: settings.layout !== "full" || settings.edition === "player",
  };
}

export async function makeBook(
  world: World,
  settings: BookIdentity,
  printer: Printer | undefined,
  builds: EarlierBuilds,
  options: RunOptions,
): Promise<Outputs & { report: BookReport }> {
  await rollHexes(world.inSystem(settings.system), options, settings.hexes);
  const digests = new Map(hexPagesOf(world, settings).map((page) => [page.id, digestOf(page)]));
  const printing = settings.formats.includes("pdf") ? printer?.print(printJob(world, settings)) : undefined;
  const outputs = await bookFiles(world, settings, printer, printing);
  const printed = await printing;
  const isOwn = settings.prose === "own" && settings.edition === "referee";
  const unwritten = isOwn ? unwrittenIn(worldAsTold(world, settings), [...digests.keys()]) : undefined;
  if (unwritten) outputs.files.set(unwrittenName(settings), unwrittenList(unwritten));
  for (const note of printed?.notes ?? []) options.onNote?.(note);

  const pages = printed && locateHexes(printed, settings);
  // A PDF is compared with the last PDF, whatever other formats have been built since.
  const earlier = (printed && builds.books[pdfName(settings)]) ?? builds.books[bookName(settings)];
  const changes = earlier && changesSince(earlier, digests, pages);
  // Where hexes run on, one that changes moves the text of its whole part.
  const parts = printed && otherParts(printed, settings.layout === "flow" ? undefined : hexSection(settings));
  const earlierParts = builds.parts?.[pdfName(settings)];
  return {
    ...guardPlayersFolder(world, settings, builds, outputs, options),
    parts: parts && { [pdfName(settings)]: recordParts(parts) },
    books: {
      [bookName(settings)]: recordHexes(digests),
      ...(printed && { [pdfName(settings)]: recordHexes(digests, pages) }),
    },
    report: {
      words: settings.formats.some((format) => BOOK_FORMATS.includes(format))
        ? bookOf(world, settings).words
        : undefined,
      unwritten,
      pages: printed && { total: printed.pages, bySection: printed.pagesBySection },
      changes:
        changes && parts && earlierParts
          ? withPartChanges(changes, earlierParts, parts, hexSection(settings))
          : changes,
    },
  };
}
