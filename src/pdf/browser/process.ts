import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "puppeteer-core";
import { HexwrightError } from "../../problems/problem.ts";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // No name or address resolves, whatever a page asks for.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  // Hinting would round every letter's width to a screen pixel.
  "--font-render-hinting=none",
];

export function browserFlags(isRoot: boolean): string[] {
  // Chromium refuses to start its sandbox as root.
  return isRoot ? [...FLAGS, "--no-sandbox"] : [...FLAGS];
}

/** One run of the browser, with a temporary folder that holds everything it writes. */
export class BrowserProcess {
  readonly #killer = new AbortController();
  #folder: string | undefined;
  #launch: Promise<Browser> | undefined;

  /** `ownsSignals`: nobody else is listening for Ctrl-C, so Puppeteer must. */
  async start(executablePath: string, ownsSignals: boolean): Promise<Browser> {
    const { launch } = await import("puppeteer-core");
    this.#killer.signal.throwIfAborted();
    try {
      this.#folder = mkdtempSync(join(tmpdir(), "hexwright-"));
      this.#launch = launch({
        executablePath,
        args: browserFlags(process.getuid?.() === 0),
        headless: /headless.shell/.test(executablePath) ? "shell" : true,
        pipe: true,
        userDataDir: this.#folder,
        env: { ...process.env, TMPDIR: this.#folder },
        signal: this.#killer.signal,
        handleSIGINT: ownsSignals,
        handleSIGTERM: false,
        handleSIGHUP: false,
        defaultViewport: null,
        networkEnabled: false,
        issuesEnabled: false,
        protocolTimeout: 0,
      });
      const browser = await this.#launch;
      process.once("exit", this.#removeFolder);
      return browser;
    } catch (error) {
      throw new HexwrightError({
        message: `The browser at ${executablePath} would not start (${(error as Error).message.split("\n")[0]}).`,
        hint: "Check that it runs by itself, or set HEXWRIGHT_BROWSER to another Chrome, Chromium or Edge.",
      });
    }
  }

  /** Kills it outright: it holds nothing worth saving, and a hung browser would not answer. */
  async stop(): Promise<void> {
    this.#killer.abort();
    const child = (await this.#launch?.catch(() => undefined))?.process();
    if (child) await killFamily(child);
    process.off("exit", this.#removeFolder);
    this.#removeFolder();
  }

  readonly #removeFolder = (): void => {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 50 });
  };
}

/** Puppeteer kills the process group only while its leader lives, and the leader may be what died. */
async function killFamily(child: ChildProcess): Promise<void> {
  try {
    if (child.pid && process.platform !== "win32") process.kill(-child.pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
  if (child.exitCode === null && child.signalCode === null) await once(child, "exit");
}
