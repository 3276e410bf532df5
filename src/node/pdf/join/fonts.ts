import { inBatches } from "../../../base/lists.ts";
import { inflated } from "../parts/skia.ts";
import type { PrintedFont } from "../parts/types.ts";
import { decoding, unreadable } from "../parts/unreadable.ts";
import { figures, glyphCode, ref } from "./syntax.ts";
import { mergeSubset, readTrueType, type TrueType, unitsPerEm, writeTrueType } from "./truetype.ts";
import type { PdfWriter } from "./writer.ts";

const MAPPINGS = /(?<!\d)(\d+)\s+beginbf(char|range)([\dA-Fa-f<>\s]*?)endbf/g;
/** The glyphs of a range differ only in their last byte. */
const LONGEST_RANGE = 256;

export interface SharedFont {
  number: number;
  name: string;
  metrics: string;
  file: TrueType;
  /** The text that each glyph stands for, as UTF-16 in hex. */
  texts: Map<number, string>;
}

/** In ems. */
export function advanceOf({ file }: SharedFont, glyph: number): number {
  return (file.glyphs.get(glyph)?.advance ?? 0) / unitsPerEm(file);
}

/** Each mapping is a glyph and its text, or a range of glyphs and the text of the first. */
function readMappings(toUnicode: Uint8Array): string[][] {
  const text = inflated(toUnicode).toString("latin1");
  const lists = [...text.matchAll(MAPPINGS)];
  const unknown = (): Error => unreadable("spells its text in an unknown way");
  if (lists.length < text.split("beginbf").length - 1) throw unknown();
  return lists.flatMap(([, count, kind, list = ""]) => {
    const mappings = inBatches(list.match(/[\dA-Fa-f]+/g) ?? [], kind === "char" ? 2 : 3);
    if (!mappings.every(isKnown) || mappings.length !== Number(count)) throw unknown();
    return mappings;
  });
}

function isKnown(mapping: string[]): boolean {
  const [first = 0, last = first] = mapping.slice(0, -1).map((code) => Number.parseInt(code, 16));
  return last <= 0xffff && last - first < LONGEST_RANGE;
}

function readTexts(toUnicode: Uint8Array, texts: Map<number, string>): void {
  for (const mapping of readMappings(toUnicode)) {
    const [first = "", last = "", text = ""] = [mapping[0], ...mapping.slice(-2)];
    const start = Number.parseInt(first, 16);
    for (let glyph = start; glyph <= Number.parseInt(last, 16); glyph++) {
      if (!texts.has(glyph))
        texts.set(glyph, text.slice(0, -4) + glyphCode(Number.parseInt(text.slice(-4), 16) + glyph - start));
    }
  }
}

function toUnicodeMap(texts: Map<number, string>): Buffer {
  const lines = [...texts].map(([glyph, text]) => `<${glyphCode(glyph)}> <${text}>`).sort();
  return Buffer.from(
    [
      "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
      "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
      "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
      "1 begincodespacerange <0000> <FFFF> endcodespacerange",
      ...inBatches(lines, 100).flatMap((batch) => [`${batch.length} beginbfchar`, ...batch, "endbfchar"]),
      "endcmap CMapName currentdict /CMap defineresource pop end end",
    ].join("\n"),
  );
}

/** The six capitals that tell one subset from another. */
function subsetTag(index: number): string {
  return index
    .toString(26)
    .padStart(6, "0")
    .replace(/./g, (digit) => String.fromCharCode(65 + Number.parseInt(digit, 26)));
}

function writeFont(writer: PdfWriter, font: SharedFont, index: number): void {
  const fontName = `/${subsetTag(index)}+${font.name}`;
  const file = decoding("a font", () => writeTrueType(font.file));
  const fileRef = ref(writer.stream(`/Length1 ${file.length}`, file));
  const descriptor = writer.object(
    `<</Type /FontDescriptor/FontName ${fontName}${font.metrics}/FontFile2 ${fileRef}>>`,
  );
  const widths = [...font.file.glyphs.keys()]
    .sort((a, b) => a - b)
    .map((glyph) => `${glyph} [${figures(advanceOf(font, glyph) * 1000)}]`);
  const descendant = writer.object(
    `<</Type /Font/Subtype /CIDFontType2/BaseFont ${fontName}/FontDescriptor ${ref(descriptor)}/CIDToGIDMap /Identity` +
      `/CIDSystemInfo <</Registry (Adobe)/Ordering (Identity)/Supplement 0>>/DW 0/W [${widths.join(" ")}]>>`,
  );
  writer.object(
    `<</Type /Font/Subtype /Type0/BaseFont ${fontName}/Encoding /Identity-H/DescendantFonts [${ref(descendant)}]` +
      `/ToUnicode ${ref(writer.stream("", toUnicodeMap(font.texts)))}>>`,
    font.number,
  );
}

/** Chromium embeds a subset of each font in every part. This unites them, so that the book holds each font once. */
export class FontShelf {
  readonly #fonts: SharedFont[] = [];

  constructor(readonly writer: PdfWriter) {}

  add({ name, metrics, file, toUnicode }: PrintedFont): SharedFont {
    const subset = decoding("a font", () => readTrueType(inflated(file)));
    // The Latin and Greek files of a face share a name, so their glyphs decide whether they are one font.
    let font = this.#fonts.find(
      (known) =>
        known.name === name && known.metrics === metrics && decoding("a font", () => mergeSubset(known.file, subset)),
    );
    if (!font) {
      font = { number: this.writer.reserve(), name, metrics, file: subset, texts: new Map() };
      this.#fonts.push(font);
    }
    readTexts(toUnicode, font.texts);
    return font;
  }

  write(): void {
    for (const [index, font] of this.#fonts.entries()) writeFont(this.writer, font, index);
  }
}
