import { inflateSync } from "node:zlib";
import type { Movable, PdfObject } from "./types.ts";

const XREF_ENTRY_LENGTH = 20;
/** Strings come first, so that nothing inside one is taken for syntax. */
const MOVING_PARTS = /\((?:\\.|[^\\)])*\)|(\d+) 0 R|(\/StructParents? )(\d+)/g;

function movable(text: string): Movable {
  // Nearly every object is a tag with nothing but references, and this is twice as fast.
  if (!text.includes("(") && !text.includes("/StructParent")) return text.replace(/(\d+) 0 R/g, "§$1");
  return text.replace(MOVING_PARTS, (whole, number?: string, key?: string, index?: string) =>
    number ? `§${number}` : key ? `${key}¶${index}` : whole,
  );
}

export function references(text: Movable): number[] {
  return Array.from(text.matchAll(/§(\d+)/g), (match) => Number(match[1]));
}

/** The object that a dictionary's key refers to, directly or as the first of an array. */
export function reference(text: Movable, key: string): number | undefined {
  const found = text.match(`/${key} \\[?§(\\d+)`);
  return found ? Number(found[1]) : undefined;
}

export function numbers(text: Movable, key: string): number[] {
  return text.match(`/${key} \\[([^\\]]*)\\]`)?.[1]?.split(" ").map(Number) ?? [];
}

export function inflated(stream: Uint8Array): Buffer {
  // Skia leaves a stream as it is when that is shorter.
  return stream[0] === 0x78 ? inflateSync(stream) : Buffer.from(stream);
}

/**
 * A PDF as Chromium's Skia writes it: one classic cross-reference table, no object streams, and one key to a line.
 * Reading only that, as text, is many times faster than a general parser on tagged pages.
 */
export class SkiaFile {
  readonly objects = new Map<number, PdfObject>();
  readonly catalog: Movable;

  constructor(bytes: Buffer) {
    const source = bytes.toString("latin1");
    const table = source.slice(Number(source.slice(source.lastIndexOf("startxref")).match(/\d+/)));
    const [header = "", count] = table.match(/^xref\n0 (\d+)\n/) ?? [];
    if (!count) throw new Error("The browser's PDF has no cross-reference table");
    for (let number = 1; number < Number(count); number++) {
      const entry = header.length + number * XREF_ENTRY_LENGTH;
      this.objects.set(number, readObject(bytes, source, number, Number(table.slice(entry, entry + 10))));
    }
    this.catalog = this.follow(movable(table.slice(table.indexOf("trailer"))), "Root").text;
  }

  get(number: number | undefined): PdfObject {
    const object = this.objects.get(number ?? 0);
    if (!object) throw new Error(`The browser's PDF lacks object ${number}`);
    return object;
  }

  follow(text: Movable, key: string): PdfObject {
    return this.get(reference(text, key));
  }
}

function readObject(bytes: Buffer, source: string, number: number, offset: number): PdfObject {
  const start = source.indexOf("\n", offset) + 1;
  const body = source.slice(start, source.indexOf("\nendobj", start));
  const dictionaryEnd = body.indexOf(">> stream\n");
  if (dictionaryEnd < 0) return { number, text: movable(body) };
  const text = movable(body.slice(0, dictionaryEnd + 2));
  const from = start + dictionaryEnd + ">> stream\n".length;
  // A copy, so that the whole file need not be kept.
  return {
    number,
    text,
    stream: new Uint8Array(bytes.subarray(from, from + Number(text.match(/\/Length (\d+)/)?.[1]))),
  };
}
