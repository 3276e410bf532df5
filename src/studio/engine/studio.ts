import { fromBase64 } from "@exodus/bytes/base64.js";
import type { HexId } from "../../base/hex/id.ts";
import type { Assets } from "../../base/host/host.ts";
import { bytesOf } from "../../base/host/memory-host.ts";
import { HexwrightError } from "../../base/problems/problem.ts";
import { ownCodeIn } from "../../book/ids.ts";
import { describeDate } from "../../book/restock.ts";
import type { Format } from "../../input/campaign/types.ts";
import { readText } from "../../input/files/read.ts";
import type { TreePath } from "../../input/yaml/tree.ts";
import { lockPathOf } from "../../operations/lock-file.ts";
import { reroll } from "../../operations/reroll.ts";
import { rollHexes } from "../../operations/roll-hexes.ts";
import type { RunOptions } from "../../operations/run.ts";
import type { BookOptions } from "../../operations/settings.ts";
import { startOfPlay } from "../../operations/start.ts";
import { update } from "../../operations/update.ts";
import { subsetFaces } from "../../render/markup/fonts.ts";
import type { PrintJob } from "../../render/print/job.ts";
import { USUAL_SYSTEM } from "../../rules/system.ts";
import type { EncounterRequest } from "../../world/expedition/at-table.ts";
import type { Cargo } from "./cargo.ts";
import { type Directory, directoryOf } from "./directory.ts";
import { type FormValues, formValues, type Suggestions, suggestionsOf } from "./forms.ts";
import { readGiven } from "./given.ts";
import { addCourse, fitGrid, nameCourse, paint, removeCourse } from "./land.ts";
import { addMonster } from "./monsters.ts";
import { newCampaign } from "./new-campaign.ts";
import { type HexLeaf, hexLeaf, storyLeaf } from "./pages.ts";
import {
  type JournalView,
  journalView,
  type Move,
  type Outlook,
  outlookOf,
  removeJournalLine,
  setDay,
  writeJournalLine,
  writeMove,
} from "./play.ts";
import {
  exportFiles,
  jobFor,
  type PrintRequest,
  type SentJob,
  sendable,
  type TableBook,
  tableBook,
} from "./printing.ts";
import { keepingTheRest, REWRITTEN } from "./rewriting.ts";
import { isSame } from "./same.ts";
import { OpenCampaign, schemaOf } from "./session.ts";
import { drawTile, sketchOf, swatchesOf, type Tile } from "./tiles.ts";
import { type Encounter, encounterOf, rumourHtml, type Today, todayOf } from "./today.ts";
import type { CourseField, Edit, FileBytes, Folder, Swatch, View, WorldView } from "./types.ts";
import { zipped } from "./zip.ts";

function worldView(session: OpenCampaign): WorldView {
  const { world, isOutdated, lacksAdditions } = session;
  const { title, seed, journal, content, packet } = world.campaign;
  const day = Math.max(1, world.day);
  return {
    title,
    seed,
    day,
    isOutdated,
    lacksAdditions,
    date: describeDate(world, day),
    lastDay: journal.at(-1)?.day ?? 0,
    partyAt: world.partyAt,
    systems: [...new Set([USUAL_SYSTEM, ...content.systems.keys()])],
    heard: Object.fromEntries(world.heard.map(({ id, name, text }) => [id, name || text])),
    deeds: journal.map(({ verb, subject, room, about }) => `${verb} ${about ?? subject}${room ? `.${room}` : ""}`),
    ownCode: ownCodeIn(world.campaign),
    plan: packet,
    sketch: sketchOf(world),
  };
}

/** All that the page can ask of the engine. Calls take turns, and `run` belongs to the one whose turn it is. */
export class Studio {
  run: RunOptions = {};
  readonly #assets: Assets;
  readonly #samples: Cargo["samples"];
  #open?: OpenCampaign;
  #job?: PrintJob;

  constructor(assets: Assets, samples: Cargo["samples"]) {
    this.#assets = assets;
    this.#samples = samples;
  }

  get #session(): OpenCampaign {
    if (this.#open) return this.#open;
    throw new HexwrightError({ code: "cannot-read", message: "no campaign is open." });
  }

  fonts = (isLatin: boolean): string =>
    Object.keys(this.#assets.fontRanges())
      .filter((subset) => (subset === "latin") === isLatin)
      .map(subsetFaces)
      .join("");
  schema = schemaOf;
  sampleTitles = (): string[] => Object.keys(this.#samples);

  open = (folder: Folder): void => {
    this.#open = new OpenCampaign(folder, this.#assets);
  };
  begin = (fields: object, title?: string): void => this.open(newCampaign(fields, title, this.#assets));
  openSample = (title: string): void => {
    const files = new Map(
      Object.entries<string>(JSON.parse(this.#samples[title] ?? "{}")).map(([path, content]) => [
        path,
        fromBase64(content),
      ]),
    );
    this.#open = new OpenCampaign({ file: [...files.keys()][0] as string, files }, this.#assets);
  };
  /** Gives the notes of an import. If the files cannot be read, the campaign that is open stays so. */
  openGiven = async (files: FileBytes): Promise<string[] | undefined> => {
    try {
      const { folder, notes } = await readGiven(files, this.#assets);
      const session = new OpenCampaign(folder, this.#assets);
      const fatal = session.problems.filter(({ place }) => !place?.line);
      if (fatal.length > 0) throw new HexwrightError(fatal);
      this.#open = session;
      return notes;
    } finally {
      this.#open?.install();
    }
  };

  view = (): View => {
    const { file, files, sound, problems, undos, redos } = this.#session;
    const world = sound && worldView(this.#session);
    return { file, paths: [...files.keys()], world, problems, undo: undos.at(-1)?.label, redo: redos.at(-1)?.label };
  };
  tile = (ids: HexId[], earlier?: string): Tile | undefined => drawTile(this.#session.world, ids, earlier);
  swatches = (): Swatch[] => swatchesOf(this.#session.world);
  leaf = (id: HexId): HexLeaf | undefined => hexLeaf(this.#session.shown, id);
  story = (id?: HexId): HexLeaf => storyLeaf(this.#session.shown, id ?? this.start());
  start = (): HexId => startOfPlay(this.#session.world).start;
  form = (path: TreePath, pack?: string): FormValues => formValues(this.#session, path, pack);
  suggestions = (): Suggestions => suggestionsOf(this.#session.world);
  text = (path: string): string => readText(path);
  journal = (): JournalView => journalView(this.#session);
  directory = (near?: HexId): Directory => directoryOf(this.#session.world, near);
  rumour = (throwId: string): string => rumourHtml(this.#session.shown, throwId);
  today = (): Today => todayOf(this.#session.shown);
  encounter = (request: EncounterRequest, throwId: string): Encounter =>
    encounterOf(this.#session.shown, request, throwId);
  tableBook = (): TableBook => tableBook(this.#session.world);

  edit = (label: string, edits: Edit[], files: FileBytes = new Map()): Promise<void> =>
    this.#session.change(label, () => {
      for (const [path, bytes] of files) this.#session.files.set(path, bytes);
      for (const edit of edits) this.#session.edit(edit);
      if (edits.some(({ path }) => /^map,(columns|rows)$/.test(path.join()))) fitGrid(this.#session);
    });
  /** An edit to one field of a form. */
  setField = (label: string, edit: Edit, files?: FileBytes): Promise<void> => {
    const owner = edit.path.slice(0, -1);
    const set = (): Promise<void> => this.edit(label, [edit], files);
    const isRewrite = !edit.pack && edit.value !== undefined && REWRITTEN.includes(String(edit.path.at(-1)));
    return isRewrite ? keepingTheRest(this.#session, owner, () => owner, set) : set();
  };
  /** What is typed is kept even while it has problems. */
  type = (path: string, text: string): Promise<void> =>
    this.#session.change(`typing in ${path}`, () => this.#session.write(path, text), { mayBreak: true });
  /** Takes up a version that was saved elsewhere. Says whether more than its lock, which any build adds to, is new. */
  replace = async ({ files }: Folder): Promise<boolean> => {
    const session = this.#session;
    const isNew = [...files].some(
      ([path, bytes]) => path !== lockPathOf(session.file) && !isSame(bytes, bytesOf(session.files.get(path) ?? "")),
    );
    await session.change("loading the other version", () => session.putFiles(files), {
      mayBreak: true,
      usesLockFile: true,
      isStep: isNew,
    });
    return isNew;
  };
  retrace = (way: "undo" | "redo"): string | undefined => this.#session.retrace(way);

  paint = (ids: HexId[], terrain: string): Promise<void> =>
    this.#session.change("painting", () => paint(this.#session, ids, terrain));
  addCourse = (kind: CourseField, through: HexId[]): Promise<void> =>
    this.#session.change("drawing", () => addCourse(this.#session, kind, through));
  removeCourse = (kind: CourseField, index: number): Promise<void> =>
    this.#session.change("the removal", () => removeCourse(this.#session, kind, index));
  nameCourse = (kind: CourseField, index: number, name: string): Promise<void> =>
    this.#session.change("the naming", () => nameCourse(this.#session, kind, index, name));

  reroll = (id: string): Promise<void> => {
    const step = async (): Promise<void> => {
      const [result] = await reroll(this.#session.file, [id]);
      if (!result?.differences.length)
        throw new HexwrightError({
          code: "no-effect",
          message: `you have written all of ${id}, so there is nothing to roll.`,
        });
    };
    return this.#session.change(`the reroll of ${id}`, step, { usesLockFile: true });
  };
  update = async (add: boolean): Promise<number> => {
    const step = (): ReturnType<typeof update> => update(this.#session.file, { ...this.run, add });
    return (await this.#session.change("the update", step, { usesLockFile: true })).hexes.length;
  };

  addMonster = (id: string, name: string, like: string): Promise<string> =>
    this.#session.change(`adding ${name}`, () => addMonster(this.#session, id, name, like));

  record = (line: Record<string, unknown>): Promise<void> =>
    this.#session.change("the journal line", () => writeJournalLine(this.#session, line));
  /** A journal line that changes the place at `path`. */
  recordChange = (path: TreePath, line: Record<string, unknown>): Promise<void> => {
    const last = (): TreePath => ["journal", this.#session.world.campaign.journal.length - 1];
    const record = (): Promise<void> => this.record(line);
    return REWRITTEN.some((name) => name in line) ? keepingTheRest(this.#session, path, last, record) : record();
  };
  takeBack = (verb: string, id: string): Promise<void> =>
    this.#session.change("the removal of a line", () => removeJournalLine(this.#session, verb, id));
  moveParty = (to: HexId): Promise<Move> =>
    this.#session.change(`the move to ${to}`, () => writeMove(this.#session, to));
  /** Adds a stop to the planned route, or takes back the last. */
  planStop = (id: HexId): Promise<void> => {
    const { partyAt, campaign } = this.#session.world;
    const { route = [] } = campaign.packet;
    const stops = (route.at(-1) ?? partyAt) === id ? route.slice(0, -1) : [...route, id];
    return this.edit("the change of plan", [
      { path: ["packet", "route"], value: stops.length > 0 ? stops : undefined },
    ]);
  };
  outlook = (): Outlook => outlookOf(this.#session.world);
  setDay = (day: number): Promise<void> => this.#session.change("the change of day", () => setDay(this.#session, day));

  folder = (): Folder => this.#session.folder();
  /** The campaign as one file, with the whole world in its lock. */
  packed = async (): Promise<Uint8Array> => {
    if (this.#session.problems.length === 0) await rollHexes(this.#session.world, this.run);
    return zipped(this.#session.folder().files);
  };
  /** One file, or a ZIP file of several. */
  export = async (
    format: Format,
    edition: BookOptions["edition"],
  ): Promise<{ ending: string; content: string | Uint8Array }> => {
    const files = await exportFiles(this.#session.world, format, edition, this.run);
    const [only] = files.size === 1 ? files.values() : [];
    return only
      ? { ending: format, content: only }
      : { ending: `${format === "md" ? "vault" : "maps"}.zip`, content: zipped(files) };
  };
  job = async (request: PrintRequest): Promise<SentJob> => {
    this.#job = await jobFor(this.#session.world, request, this.run);
    return sendable(this.#job, this.run);
  };
  /** A part of the last job that lists page numbers. */
  numberedPart = (index: number, pages: Map<string, number>): string => {
    const body = this.#job?.parts[index]?.body ?? "";
    return typeof body === "string" ? body : body((anchor) => pages.get(anchor));
  };
}
