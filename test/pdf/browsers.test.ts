import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { browserCandidates, findBrowser } from "../../src/node/pdf/browser/find.ts";
import { openPrinter } from "../../src/node/pdf/printer.ts";
import { readPdf } from "../support/read-pdf.ts";
import { job } from "./book.ts";

// A whole browser and a headless shell differ, so each one that is installed is tried.
const installed = browserCandidates(process.platform, process.env).flatMap(
  (command) => which.sync(command, { nothrow: true }) ?? [],
);

test.each([...new Set([await findBrowser(), ...installed])])(
  "%s draws many pictures at once, and prints meanwhile",
  async (browser) => {
    const printer = openPrinter({ browser });
    onTestFinished(() => printer.close());
    const widths = Array.from({ length: 24 }, (_, index) => 1500 + index);
    const draw = (width) =>
      printer.png('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>', {
        width,
        height: 1500,
      });
    const [printed, ...pictures] = await Promise.all([printer.print(job(["<p>Meanwhile</p>"])), ...widths.map(draw)]);
    expect(pictures.map((png) => Buffer.from(png()).readUInt32BE(16))).toEqual(widths);
    expect((await readPdf(printed.pdf)).pages[0].text).toContain("Meanwhile");
  },
);
