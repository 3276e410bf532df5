import { availableParallelism } from "node:os";
import type { Browser } from "puppeteer-core";
import { HexwrightError, type Problem } from "../../../base/problems/problem.ts";
import type { PrinterOptions } from "../../../render/print/job.ts";
import { findBrowsers } from "./find.ts";
import { NoBrowserError } from "./no-browser.ts";
import { BrowserProcess } from "./process.ts";
import { Tab } from "./tab.ts";
import { recentEnough } from "./version.ts";

/** A tab grows to 240 MB, and more than four would print faster than their parts can be joined. */
const TABS = Math.min(availableParallelism(), 4);
/** Milliseconds after which the browser is given up as hung. A part takes about one second. */
const TIMEOUT = 180_000;

function browserFault(what: string): HexwrightError {
  return new HexwrightError({
    code: "print-failed",
    message: `The browser ${what}.`,
    hint: "Try again. If it happens again, free some memory and disk space, or set HEXWRIGHT_BROWSER to another browser.",
  });
}

/** A running browser and its tabs. The first fault ends it, and every task then fails with that fault. */
export class Session {
  readonly #ready: Promise<string>;
  readonly #idle: Tab[] = [];
  readonly #waiting: ((tab: Tab) => void)[] = [];
  readonly #running = new Set<(fault: Error) => void>();
  readonly #cancelDownload = new AbortController();
  #process: BrowserProcess | undefined;
  #download: Promise<string> | undefined;
  #ended: Promise<Error> | undefined;

  constructor(readonly options: PrinterOptions) {
    options.signal?.addEventListener("abort", this.#interrupt);
    if (options.signal?.aborted) this.#interrupt();
    this.#ready = this.#unlessEnded(() => this.#start());
    this.#ready.catch(() => {});
  }

  /** A temporary folder, which is there once a task has run, and goes with the browser. */
  get folder(): string {
    return this.#process?.folder as string;
  }

  async version(): Promise<string> {
    return this.#unlessEnded(() => this.#ready);
  }

  /** Runs a task when a tab is free. */
  withTab<T>(task: (tab: Tab) => Promise<T>): Promise<T> {
    return this.#unlessEnded(async () => {
      const tab = this.#idle.pop() ?? (await new Promise<Tab>((resolve) => this.#waiting.push(resolve)));
      // A dead browser's last answers can still arrive.
      await this.check();
      const result = await this.#inTime(() => task(tab));
      this.#release(tab);
      return result;
    });
  }

  #release(tab: Tab): void {
    const next = this.#waiting.shift();
    if (next) next(tab);
    else this.#idle.push(tab);
  }

  /** Fails if the session has ended. */
  check(): Promise<void> {
    return this.#unlessEnded(async () => {});
  }

  async close(): Promise<void> {
    await this.#end(
      new HexwrightError({ code: "interrupted", message: "The printer was closed before it had finished." }),
    );
  }

  /** Starts the first browser that will serve, and gives its version. One is downloaded only if there is none. */
  async #start(): Promise<string> {
    const failures: Problem[] = [];
    for await (const path of findBrowsers(this.options.browser)) {
      try {
        return await this.#startAt(path);
      } catch (error) {
        if (!(error instanceof NoBrowserError)) throw error;
        failures.push(...error.problems);
        await this.#process?.stop();
      }
    }
    if (failures.length > 0) throw new NoBrowserError(failures);
    return this.#startAt(await this.#fetchBrowser());
  }

  /** The tabs open meanwhile, to be ready when the first pages are. */
  async #startAt(path: string): Promise<string> {
    if (this.#ended) throw await this.#ended;
    const started = new BrowserProcess();
    this.#process = started;
    return this.#inTime(async () => {
      const browser = await started.start(path, !this.options.signal);
      const version = recentEnough(path, await browser.version());
      browser.once("disconnected", () => this.#end(browserFault("stopped while printing")));
      for (let count = 0; count < TABS; count++)
        this.#unlessEnded(() => this.#inTime(() => this.#openTab(browser))).catch(() => {});
      return `${path} ${version}`;
    });
  }

  #fetchBrowser(): Promise<string> {
    const { signal } = this.#cancelDownload;
    this.#download = import("./download.ts").then(({ downloadBrowser }) =>
      downloadBrowser(this.options.onNote, signal),
    );
    return this.#download;
  }

  async #stop(): Promise<void> {
    this.#cancelDownload.abort();
    await Promise.allSettled([this.#download, this.#process?.stop()]);
  }

  async #openTab(browser: Browser): Promise<void> {
    // A whole browser draws no frames for a tab that is behind another.
    const page = await browser.newPage({ type: "window" });
    page.once("error", () => this.#end(browserFault("crashed while printing")));
    this.#release(await Tab.open(page));
  }

  async #inTime<T>(task: () => Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.#end(browserFault(`gave no answer for ${TIMEOUT / 1000} seconds`)), TIMEOUT);
    // The browser's process keeps Node alive for as long as the timer matters.
    timer.unref();
    return task().finally(() => clearTimeout(timer));
  }

  async #unlessEnded<T>(task: () => Promise<T>): Promise<T> {
    if (this.#ended) throw await this.#ended;
    return new Promise((resolve, reject) => {
      this.#running.add(reject);
      task().then(
        (result) => {
          this.#running.delete(reject);
          resolve(result);
        },
        (error: Error) =>
          this.#end(error instanceof HexwrightError ? error : browserFault(`failed (${error.message})`)),
      );
    });
  }

  /** Tasks hear of the fault only once the process and its folder are gone. */
  #end(fault: Error): Promise<Error> {
    this.options.signal?.removeEventListener("abort", this.#interrupt);
    this.#ended ??= this.#stop().then(() => {
      for (const reject of this.#running) reject(fault);
      return fault;
    });
    return this.#ended;
  }

  readonly #interrupt = (): void => {
    this.#end(new HexwrightError({ code: "interrupted", message: "Printing was interrupted." }));
  };
}
