import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Printer, PrinterOptions } from "../../render/print/job.ts";
import { writing } from "../writing.ts";
import { Session } from "./browser/session.ts";
import { printToPdf } from "./job.ts";
import { PartCache } from "./parts/cache.ts";
import { Press } from "./parts/press.ts";

/** It stands apart, since a function made beside the picture would keep that in memory. */
const readerOf = (file: string) => (): Uint8Array => writing(file, () => readFileSync(file));

/** Returns at once, and starts the browser in the background. A failure to start shows when the printer is used. */
export function openPrinter(options: PrinterOptions = {}): Printer {
  const session = new Session(options);
  const cache = options.cacheFolder ? new PartCache(options.cacheFolder) : undefined;
  let pictures = 0;
  return {
    async print(job) {
      const printed = await printToPdf(job, new Press(session, cache), options.onProgress);
      await cache?.prune();
      // Parts from the cache need no browser, so they would not notice an interruption.
      await session.check();
      return printed;
    },
    async png(svg, size) {
      const picture = await session.withTab((tab) => tab.png(svg, size));
      const file = join(session.folder, `${pictures++}.png`);
      writing(file, () => writeFileSync(file, picture));
      return readerOf(file);
    },
    close: () => session.close(),
  };
}
