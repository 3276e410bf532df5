import type { HexId } from "../base/hex/id.ts";
import { collecting, HexwrightError, raise } from "../base/problems/problem.ts";
import type { PacketRequest } from "../book/packet/plans.ts";
import { MOST_RADIUS } from "../input/campaign/limits.ts";
import { readCamp, readPath } from "../input/campaign/read-packet.ts";
import { readHexId } from "../input/campaign/reader.ts";
import type { BookSettings, PacketPlan } from "../input/campaign/types.ts";
import type { Printer } from "../render/print/job.ts";
import type { World } from "../world/types.ts";
import { PACKET_FORMATS, type PacketFormat, readChoices, readWhole } from "./choices.ts";
import type { Files, Outputs } from "./outputs.ts";
import { readUnchecked, type UncheckedCampaign } from "./project.ts";
import { type OutputOptions, type Published, publish } from "./publish.ts";
import { rollHexes } from "./roll-hexes.ts";
import { noteWithFlags, type RunOptions } from "./run.ts";
import { type BookOptions, bookSettings } from "./settings.ts";
import { startOfPlay } from "./start.ts";

/** With no route and no hex to explore or hunt in, the plan is the campaign's. */
interface Errand extends PacketPlan {
  /** Where the party starts. Defaults to where the journal left it. */
  at?: HexId;
  /** The log sheet speaks of the studio's buttons, and has no journal lines to copy. */
  isForStudio?: boolean;
}

export interface PacketOptions extends Errand, OutputOptions, Pick<BookOptions, "paper" | "system" | "theme" | "ink"> {
  formats?: PacketFormat[];
}

interface PacketReport {
  at: HexId;
  day: number;
  /** Absent without a PDF. */
  pages?: number;
}

export interface PacketResult extends Published, PacketReport {}

type OpenRequest = Omit<PacketRequest, "at"> & { at?: HexId };

function readErrand({ campaign, problems }: UncheckedCampaign, asked: Errand): OpenRequest {
  const { at, isForStudio, radius = campaign.packet.radius ?? 1 } = asked;
  const hasPlan = asked.route ?? asked.explore ?? asked.hunt ?? asked.path ?? asked.camp;
  const { route, explore, path, camp, hunt } = hasPlan === undefined ? campaign.packet : asked;
  if (explore === undefined && (path ?? camp) !== undefined) {
    const message = `a ${path ? "path" : "base camp"} needs a hex to explore.`;
    throw new HexwrightError({
      code: "missing-field",
      message,
      hint: "Name one, as in --explore 0203.",
      plainHint: "Name one.",
    });
  }
  const hex = (typed?: string): HexId | undefined =>
    typed === undefined ? undefined : collecting(problems, () => readHexId(campaign.map.grid, typed));
  return {
    isForStudio,
    at: hex(at),
    radius: readWhole("radius", MOST_RADIUS, radius),
    route: route?.flatMap((typed) => hex(typed) ?? []),
    explore: hex(explore),
    path: path && readPath(path),
    camp: camp === undefined ? undefined : readCamp(camp),
    hunt: hex(hunt),
  };
}

/** A packet is always the referee's, on loose pages, whatever the book is. */
function packetSettings(
  { campaign }: UncheckedCampaign,
  { paper, system, theme, ink, formats }: PacketOptions,
): BookSettings {
  const ofBook = PACKET_FORMATS.filter((format) => campaign.book.formats.includes(format));
  return {
    ...bookSettings(campaign, { paper, system, theme, ink, edition: "referee", print: "home", layout: "full" }),
    formats: readChoices("format", PACKET_FORMATS, formats ?? (ofBook.length > 0 ? ofBook : PACKET_FORMATS)),
    hexes: undefined,
  };
}

function startOf(world: World, { at, route, explore, hunt }: OpenRequest, options: RunOptions): HexId {
  const known = at ?? world.partyAt ?? route?.[0] ?? explore ?? hunt;
  if (known) return known;
  const { start, reason } = startOfPlay(world);
  const note = `The journal does not say where the party is, so it starts at ${start}, ${reason}.`;
  noteWithFlags(options, note, "Choose a hex with --at.");
  return start;
}

async function makePacket(
  world: World,
  settings: BookSettings,
  request: PacketRequest,
  printer: Printer | undefined,
  options: RunOptions,
): Promise<Outputs & { report: PacketReport }> {
  const near = world.campaign.map.grid.within(request.at, request.radius);
  await rollHexes(world.inSystem(settings.system), { signal: options.signal }, near);
  const { packetHtml, packetJob } = await import("../render/index.ts");
  const name = `packet-day-${world.day}`;
  const files: Files = new Map();
  const printed = await printer?.print(packetJob(world, settings, request));
  if (printed) files.set(`${name}.pdf`, printed.pdf);
  if (!printed || settings.formats.includes("html")) files.set(`${name}.html`, packetHtml(world, settings, request));
  for (const note of printed?.notes ?? []) options.onNote?.(note);
  return { files, report: { at: request.at, day: world.day, pages: printed?.pages } };
}

/** What `packet` would print, for a caller that has the world already. */
export function packetOf(world: World, options: PacketOptions): { settings: BookSettings; errand: PacketRequest } {
  const draft = { campaign: world.campaign, problems: [] };
  const errand = readErrand(draft, options);
  raise(draft.problems);
  return { settings: packetSettings(draft, options), errand: { ...errand, at: startOf(world, errand, options) } };
}

/** Builds the few pages for the next session, and keeps the campaign's lock. */
export async function packet(file: string, options: PacketOptions = {}): Promise<PacketResult> {
  const draft = readUnchecked(file);
  const errand = readErrand(draft, options);
  const settings = packetSettings(draft, options);
  const make = (world: World, printer?: Printer): ReturnType<typeof makePacket> => {
    errand.at = startOf(world, errand, options);
    return makePacket(world, settings, { ...errand, at: errand.at }, printer, options);
  };
  return publish(draft, { needsBrowser: settings.formats.includes("pdf"), make }, options);
}
