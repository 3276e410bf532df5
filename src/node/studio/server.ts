import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { basename, join, relative } from "node:path";
import { json } from "node:stream/consumers";
import { HexwrightError } from "../../base/problems/problem.ts";
import { build } from "../../operations/build.ts";
import { MOST_PORT, readWhole } from "../../operations/choices.ts";
import { packet } from "../../operations/packet.ts";
import { readUnchecked } from "../../operations/project.ts";
import type { OutputOptions } from "../../operations/publish.ts";
import type { RunOptions } from "../../operations/run.ts";
import type { ServedCalls, ServedLine } from "../../operations/served.ts";
import { closeServer, HEADERS, isOwnHost, listenOnLoopback } from "../loopback.ts";
import { defaultFolder, refuseIfElsewhere } from "../output/folder.ts";
import { packagePath } from "../package-path.ts";
import { StudioFolder } from "./folder.ts";

export interface StudioOptions extends Pick<OutputOptions, "browser" | "cacheFolder" | "onNote"> {
  /** 0 is any free one. */
  port?: number;
}

export interface ServedStudio {
  /** It holds a secret, without which the server answers nothing. */
  url: string;
  close(): Promise<void>;
}

type Calls = {
  [Name in keyof ServedCalls]: (
    request: Parameters<ServedCalls[Name]>[0],
    run: RunOptions,
  ) => ReturnType<ServedCalls[Name]> | Promise<ReturnType<ServedCalls[Name]>>;
};

const USUAL_PORT = 4647;
const MOST_REQUEST_BYTES = 450 * 1024 * 1024;

function callsOn(folder: StudioFolder, { browser, cacheFolder }: StudioOptions): Calls {
  return {
    list: () => folder.list(),
    load: ({ id }) => folder.load(id),
    version: ({ id }) => ({ version: folder.version(id) }),
    save: (request) => folder.save(request),
    async print({ id, book: { edition, hexes, print } = {}, packet: errand }, run) {
      const file = folder.pathOf(id);
      const out = join(file, "..", defaultFolder(readUnchecked(file).campaign.title));
      refuseIfElsewhere(out);
      const notes: string[] = [];
      // These come last, so that the page can choose neither a folder nor a program.
      const options = {
        ...run,
        out,
        browser,
        cacheFolder,
        formats: ["pdf" as const],
        plainNotes: true,
        onNote: (note: string) => notes.push(note),
      };
      const { files } = await (errand
        ? packet(file, { ...errand, ...options })
        : build(file, { edition, hexes, print, ...options }));
      return {
        notes,
        folder: relative(folder.root, out),
        files: files.map((path) => [basename(path), readFileSync(path, "base64")]),
      };
    },
  };
}

/** The page may talk to its server only when it has one. */
function servedPage(): string {
  return readFileSync(packagePath("dist", "hexwright.html"), "utf8")
    .replace("<html ", "<html data-served ")
    .replace("connect-src 'none'", "connect-src 'self'");
}

async function answer(
  call: (request: never, run: RunOptions) => unknown,
  request: IncomingMessage,
  response: ServerResponse,
  { onNote }: StudioOptions,
): Promise<void> {
  const send = (line: ServedLine<unknown>): unknown => response.write(`${JSON.stringify(line)}\n`);
  const controller = new AbortController();
  response.on("close", () => controller.abort());
  try {
    const run: RunOptions = { signal: controller.signal, onProgress: (...progress) => send({ progress }) };
    send({ value: await call((await json(request)) as never, run) });
  } catch (error) {
    if (!(error instanceof HexwrightError)) onNote?.(String((error as Error).stack));
    send({
      problems:
        error instanceof HexwrightError
          ? error.problems
          : [{ code: "cannot-write", message: `the server could not do that: ${(error as Error).message}` }],
    });
  }
  response.end();
}

/** Serves the studio to this computer alone, for the campaigns in a folder. */
export async function studio(folder = ".", options: StudioOptions = {}): Promise<ServedStudio> {
  const port = options.port === undefined ? undefined : readWhole("port", MOST_PORT, options.port);
  const calls = callsOn(new StudioFolder(folder), options);
  const page = servedPage();
  // Other people on this computer can reach the port too.
  const secret = randomBytes(12).toString("hex");
  const server = createServer((request, response) => {
    const { method, headers, url = "" } = request;
    const start = (status: number, type = "text/plain"): ServerResponse =>
      response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` });
    const [, given, name = "/"] = url.split("/");
    const isOwnPage = method === "POST" && headers.origin === `http://${headers.host}`;
    if (!isOwnHost(headers) || given !== secret)
      start(403).end('Open the whole address that "hexwright studio" printed.\n');
    else if (method === "GET" && name === "") start(200, "text/html").end(page);
    else if (!isOwnPage || !Object.hasOwn(calls, name)) start(403).end("The studio answers only its own page.\n");
    else if (!(Number(headers["content-length"]) <= MOST_REQUEST_BYTES)) start(413).end("That is too large.\n");
    else void answer(calls[name as keyof Calls], request, start(200), options);
  });
  return { url: `${await listenOnLoopback(server, port, USUAL_PORT)}${secret}/`, close: () => closeServer(server) };
}
