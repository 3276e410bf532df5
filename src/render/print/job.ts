import type { Problem } from "../../base/problems/problem.ts";
import type { Size } from "../../base/size.ts";

/** Lengths are in points. */
export interface PageGeometry {
  width: number;
  height: number;
  top: number;
  bottom: number;
  inner: number;
  outer: number;
}

/** The page on which an element's id falls, counting from 1 as the printed numbers do. */
export type PageOf = (anchor: string) => number | undefined;

/** A run of pages that is printed by itself. It starts a page. */
export interface Part {
  /** What the build's report counts its pages under. */
  section: string;
  /** HTML for the body, which may be made when it is first read. A function, for contents and indexes, is printed once the other parts' pages are known.
   * It is called several times, and at first `pageOf` knows nothing of the anchors in other such parts. */
  body: string | ((pageOf: PageOf) => string);
  /** Fills the whole page, with no margins, number or running head. */
  cover?: boolean;
  /** A `cover` that is a page of the interior, and so runs into a bound book's bleed. */
  plate?: boolean;
  /** Keeps its margins and is counted, but shows no number or running head. */
  unnumbered?: boolean;
}

export interface Bookmark {
  title: string;
  anchor: string;
  children?: Bookmark[];
}

/** A book to print. `href="#id"` links to an element in any part. */
export interface PrintJob {
  title: string;
  author?: string;
  page: PageGeometry;
  /** Styles for every part, without `@page` sizes or `@font-face`: the printer adds both. */
  css: string;
  /** Classes of the `<html>` element. */
  rootClass: string;
  parts: Part[];
  bookmarks: Bookmark[];
  /** The running head from each anchor's page on, such as a hex id. Its letters are set one by one, with no joining or accents added. */
  heads: { anchor: string; text: string }[];
  mode: "home" | "booklet" | "pod";
  /** For `pod`: the body of the wrap-around cover, which fills a sheet of this size. */
  wrapCover?: (sheet: { width: number; height: number; spine: number; bleed: number }) => string;
  /** A cover that has this anchor is printed with the first of the styles that keeps it on the page, or else refused. */
  coverFit?: { anchor: string; styles: string[]; refusal: Problem };
}

export interface Printed {
  pdf: Uint8Array;
  /** The wrap-around cover of a `pod` job. */
  cover?: Uint8Array;
  pages: number;
  pagesBySection: [section: string, pages: number][];
  /** Each part as it was printed, in order. */
  parts: { section: string; body: string; pages: number }[];
  pageOf: PageOf;
  /** For the user: how to print a booklet, characters that no font covers. */
  notes: string[];
}

export interface PrinterOptions {
  /** The browser's program file or command. Defaults to HEXWRIGHT_BROWSER, then to whichever is installed. */
  browser?: string;
  /** Where printed parts are kept between builds. Without it nothing is kept. */
  cacheFolder?: string;
  /** Stops the browser and fails whatever is being printed. */
  signal?: AbortSignal;
  /** Counts the parts of a job. */
  onProgress?(done: number, total: number): void;
  /** For the user, at once: that a browser is being downloaded. */
  onNote?(message: string): void;
}

export interface Printer {
  print(job: PrintJob): Promise<Printed>;
  /** Draws an SVG file, which carries its own fonts, at this size in pixels. The PNG can be read until the printer closes. */
  png(svg: string, size: Size): Promise<() => Uint8Array>;
  /** Ends the browser. Safe to call twice, and after a failure. */
  close(): Promise<void>;
}

/** The depth of margin that a page number or a running head takes up. */
export const STAMP_SPACE = 19;
