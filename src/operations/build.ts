import { collecting, raise } from "../base/problems/problem.ts";
import { grouped } from "../base/text/words.ts";
import { saleProblems } from "../book/copyright.ts";
import { MOST_PDF_HEXES } from "../input/campaign/limits.ts";
import type { BookSettings, Format } from "../input/campaign/types.ts";
import type { BookIdentity } from "./book-files.ts";
import type { BookReport } from "./make-book.ts";
import { readUnchecked, type UncheckedCampaign, type WorldOptions } from "./project.ts";
import { type OutputOptions, type Publication, type Published, publish } from "./publish.ts";
import { type BookOptions, bookSettings } from "./settings.ts";
import { volumeName } from "./volume.ts";

export interface BuildOptions extends BookOptions, OutputOptions, WorldOptions {}
export interface BuildResult extends Published, BookReport {}

const BROWSER_FORMATS: Format[] = ["pdf", "png"];

function withoutBrowser(settings: BookSettings): BookSettings {
  return { ...settings, formats: [...settings.formats.filter((format) => !BROWSER_FORMATS.includes(format)), "html"] };
}

export function refuseIfTooLong({ campaign, problems }: UncheckedCampaign, { formats, hexes }: BookSettings): void {
  const count = (hexes ?? campaign.map.grid.ids).length;
  if (!formats.includes("pdf") || count <= MOST_PDF_HEXES) return;
  const message = `a PDF holds at most ${grouped(MOST_PDF_HEXES)} hexes, and this one would have ${grouped(count)}.`;
  raise([
    ...problems,
    {
      code: "over-limit",
      message,
      hint: "Print it in volumes with --hexes, or build it with --format html.",
      plainHint: "Print it a part at a time.",
    },
  ]);
}

/** Builds a campaign's book, and keeps its lock. If it throws, the earlier book is as it was. */
export async function build(file: string, options: BuildOptions = {}): Promise<BuildResult> {
  const draft = readUnchecked(file);
  const settings = collecting(draft.problems, () => bookSettings(draft.campaign, options)) ?? draft.campaign.book;
  refuseIfTooLong(draft, settings);
  draft.problems.push(...saleProblems(draft.campaign, settings));
  const needsBrowser = settings.formats.some((format) => BROWSER_FORMATS.includes(format));
  const volume = options.hexes && settings.hexes ? volumeName(draft.campaign.map.grid, settings.hexes) : undefined;
  const make: Publication<BookReport>["make"] = async (world, printer, builds) => {
    const { makeBook } = await import("./make-book.ts");
    const product: BookIdentity = { ...(needsBrowser && !printer ? withoutBrowser(settings) : settings), volume };
    return makeBook(world, product, printer, builds, options);
  };
  return publish(draft, { needsBrowser, make }, options);
}
