import { afterAll } from "vitest";
import { openPrinter } from "../../src/pdf/printer.ts";
import { printJob } from "../../src/render/index.ts";
import { readPdf } from "../support/read-pdf.ts";
import { testWorld } from "../support/world.ts";

/** Prints campaigns in one browser for a whole test file. */
export function press() {
  const printer = openPrinter();
  afterAll(() => printer.close());
  return async (yaml) => {
    const world = testWorld(yaml);
    const job = printJob(world, world.campaign.book);
    const printed = await printer.print(job);
    return { world, job, printed, read: () => readPdf(printed.pdf) };
  };
}

/** Letters and digits alone, so that line breaks and Markdown do not matter. */
export function letters(text) {
  return text
    .replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}
