import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { launch, type Process } from "@puppeteer/browsers";
import { type Browser, connect, defaultArgs } from "puppeteer-core";
import { NoBrowserError } from "./no-browser.ts";
import { pipeTransport } from "./pipe.ts";

const CONNECTION = { defaultViewport: null, networkEnabled: false, issuesEnabled: false, protocolTimeout: 0 };
/** A browser that has not answered by then is passed over. */
const START_SECONDS = 60;
const FLAGS = [
  // A pipe, unlike a port, is closed to other programs, and ends the browser if we die.
  "--remote-debugging-pipe",
  // Under a Windows compatibility setting, Edge would start itself again, without the pipe.
  "--edge-skip-compat-layer-relaunch",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // A whole browser would load pages for its address bar, and a spare process: a fifth of a short job's time.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
  // No name or address resolves, whatever a page asks for.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  // Hinting would round every letter's width to a screen pixel.
  "--font-render-hinting=none",
  "--lang=en-GB",
  // Or else each tab holds some 200 MB of pages that it has already printed.
  "--js-flags=--heap-growing-percent=80",
];
/** With `--lang`, this keeps the user's locale from choosing how Chinese and Japanese are set. */
const LOCALE = { LC_ALL: "C.UTF-8", LANGUAGE: "en_GB", FC_LANG: "en" };

export function browserFlags(isRoot: boolean): string[] {
  // Chromium refuses to start its sandbox as root.
  return isRoot ? [...FLAGS, "--no-sandbox"] : [...FLAGS];
}

/** The line of the browser's output that best says why it failed. */
function causeIn(logs: string[]): string | undefined {
  const line = logs.find((text) => /FATAL|sandbox|error while loading/.test(text)) ?? logs.at(-1);
  return line?.replace(/^\[.*?\] /, "").slice(0, 400);
}

/** `newPage` waits on a 30-second timer that outlives the browser, and would keep Node alive after an early stop. */
function withoutTargetTimer(browser: Browser): Browser {
  const waitForTarget = browser.waitForTarget.bind(browser);
  browser.waitForTarget = (predicate) => waitForTarget(predicate, { timeout: 0 });
  return browser;
}

/** One run of the browser, with a temporary folder that holds everything it writes. */
export class BrowserProcess {
  #stopped = false;
  #folder: string | undefined;
  #process: Process | undefined;

  get folder(): string | undefined {
    return this.#folder;
  }

  /**
   * Launches and connects in two steps, since Puppeteer's own `launch` keeps the output of a failed start to itself.
   * `ownsSignals`: nobody else is listening for Ctrl-C.
   */
  async start(executablePath: string, ownsSignals: boolean): Promise<Browser> {
    let silence: string | undefined;
    const timer = setTimeout(() => {
      silence = `it gave no answer for ${START_SECONDS} seconds`;
      this.#process?.kill();
    }, START_SECONDS * 1000);
    try {
      if (this.#stopped) throw new Error("it was stopped");
      this.#folder = mkdtempSync(join(tmpdir(), "hexwright-"));
      const args = defaultArgs({
        args: browserFlags(process.getuid?.() === 0),
        headless: /headless.shell/.test(executablePath) ? "shell" : true,
        userDataDir: this.#folder,
      });
      const env = { ...process.env, ...LOCALE, TMPDIR: this.#folder };
      const signals = { handleSIGINT: ownsSignals, handleSIGTERM: false, handleSIGHUP: false };
      this.#process = launch({ executablePath, args, env, pipe: true, ...signals });
      process.once("exit", this.#removeFolder);
      const child = this.#process.nodeProcess;
      await once(child, "spawn");
      const transport = pipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable);
      return withoutTargetTimer(await connect({ transport, ...CONNECTION }));
    } catch (error) {
      await this.stop();
      const cause = silence ?? causeIn(this.#process?.getRecentLogs() ?? []) ?? (error as Error).message;
      throw new NoBrowserError({
        code: "no-browser",
        message: `The browser at ${executablePath} would not start (${cause}).`,
        hint: "Check that it runs by itself, or set HEXWRIGHT_BROWSER to another Chrome, Chromium or Edge.",
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Kills it outright: it holds nothing worth saving, and a hung browser would not answer. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const running = this.#process;
    running?.kill();
    if (running?.nodeProcess.pid) {
      killGroup(running.nodeProcess.pid);
      await running.hasClosed();
    }
    process.off("exit", this.#removeFolder);
    this.#removeFolder();
  }

  readonly #removeFolder = (): void => {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 50 });
  };
}

/** Puppeteer kills the process group only while its leader lives, and the leader may be what died. */
function killGroup(leader: number): void {
  try {
    if (process.platform !== "win32") process.kill(-leader, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}
