import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Browser, getInstalledBrowsers, install } from "@puppeteer/browsers";
import { PUPPETEER_REVISIONS } from "puppeteer-core/internal/revisions.js";
import { HexwrightError } from "../../problems/problem.ts";

const INSTALL_ADVICE: Partial<Record<NodeJS.Platform, string>> = {
  linux:
    'On Debian run "sudo apt install chromium-headless-shell"; on other systems install Chromium or Google Chrome.',
};

/** Puppeteer's own folder and settings, so that one download serves every program that uses it. */
function downloadFolder(): string {
  return process.env.PUPPETEER_CACHE_DIR ?? join(homedir(), ".cache", "puppeteer");
}

export async function earlierDownload(): Promise<string | undefined> {
  const downloads = await getInstalledBrowsers({ cacheDir: downloadFolder() });
  return downloads.findLast(
    ({ browser, executablePath }) => browser === Browser.CHROMEHEADLESSSHELL && existsSync(executablePath),
  )?.executablePath;
}

export async function downloadBrowser(onNote?: (message: string) => void): Promise<string> {
  const cacheDir = downloadFolder();
  onNote?.(`No browser is installed, so Chrome's headless shell (about 100 MB) is being downloaded to ${cacheDir}.`);
  try {
    const { executablePath } = await install({
      browser: Browser.CHROMEHEADLESSSHELL,
      buildId: PUPPETEER_REVISIONS["chrome-headless-shell"],
      baseUrl: process.env.PUPPETEER_DOWNLOAD_BASE_URL,
      cacheDir,
    });
    return executablePath;
  } catch (error) {
    const cause = (error as Error).message
      .trim()
      .split("\n")
      .at(-1)
      ?.replace(/^[\s-]+/, "");
    const advice = INSTALL_ADVICE[process.platform] ?? "Install Google Chrome or Microsoft Edge.";
    throw new HexwrightError({
      message: `A PDF needs a browser. None is installed, and downloading one failed (${cause}).`,
      hint: `${advice} If you have one already, set HEXWRIGHT_BROWSER to its program file.`,
    });
  }
}
