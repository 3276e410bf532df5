import { unescape as percentDecode } from "node:querystring";
import { numbers, reference, references, SkiaFile } from "./skia.ts";
import { readTags } from "./tags.ts";
import type { Link, Movable, PdfObject, PrintedFont, PrintedPage, PrintedPart } from "./types.ts";

/** A destination is named by a URL's fragment, escaped once more as a PDF name. */
function anchorId(name: string): string {
  return percentDecode(percentDecode(name.replaceAll("#", "%")));
}

function referencesIn(text: Movable, list: RegExp): number[] {
  return references(list.exec(text)?.[1] ?? "");
}

function readLink({ number, text }: PdfObject): Link {
  const name = /\n\/Dest \/([^\s>]*)/.exec(text)?.[1];
  const entries = text.slice(2, -2).replace(/\n\/(?:Rect \[.*\]|Dest \/.*)/g, "");
  return { number, rect: numbers(text, "Rect"), anchor: name && anchorId(name), entries };
}

function readPages(file: SkiaFile, { number, text }: PdfObject): PrintedPage[] {
  if (text.startsWith("<</Type /Pages")) {
    return referencesIn(text, /\/Kids \[(.*)\]/).flatMap((kid) => readPages(file, file.get(kid)));
  }
  const [, , width = 0, height = 0] = numbers(text, "MediaBox");
  const resources = text.slice(text.indexOf("/Resources ") + "/Resources ".length, text.indexOf("\n/MediaBox"));
  const content = file.follow(text, "Contents");
  const page: PrintedPage = {
    number,
    width,
    height,
    resources,
    content: { entries: content.text.slice(2, -2), stream: content.stream ?? new Uint8Array() },
    patterns: referencesIn(resources, /\/Pattern <<([^>]*)>>/).map((pattern) => file.get(pattern)),
    links: referencesIn(text, /\/Annots \[(.*)\]/).map((link) => readLink(file.get(link))),
    tagKey: /\/StructParents (¶\d+)/.exec(text)?.[1],
  };
  return [page];
}

function readFont(file: SkiaFile, { number, text }: PdfObject): PrintedFont | undefined {
  if (!text.startsWith("<</Type /Font\n/Subtype /Type0")) return undefined;
  const descriptor = file.follow(file.follow(text, "DescendantFonts").text, "FontDescriptor").text;
  const [, name, metrics, fileNumber] =
    /\/FontName \/(?:[A-Z]{6}\+)?(\S+)\n(.*)\n\/FontFile2 §(\d+)/s.exec(descriptor) ?? [];
  const fontFile = file.objects.get(Number(fileNumber))?.stream;
  const toUnicode = file.objects.get(reference(text, "ToUnicode") ?? 0)?.stream;
  return name && metrics && fontFile && toUnicode ? { number, name, metrics, file: fontFile, toUnicode } : undefined;
}

/** Everything that the pages' resources lead to. */
function readResources(file: SkiaFile, pages: PrintedPage[]): Pick<PrintedPart, "resources" | "fonts"> {
  const resources: PdfObject[] = [];
  const fonts: PrintedFont[] = [];
  const reached = new Set(pages.flatMap((page) => references(page.resources)));
  for (const number of reached) {
    const object = file.get(number);
    const font = readFont(file, object);
    if (font) fonts.push(font);
    else {
      resources.push(object);
      for (const next of references(object.text)) reached.add(next);
    }
  }
  return { resources, fonts };
}

function readAnchors(file: SkiaFile, pages: PrintedPage[]): PrintedPart["anchors"] {
  const destinations = file.objects.get(reference(file.catalog, "Dests") ?? 0)?.text ?? "";
  const pageIndexes = new Map(pages.map(({ number }, index) => [number, index]));
  return Array.from(destinations.matchAll(/\/(\S+) \[§(\d+) \/XYZ \S+ (\S+)/g), ([, name = "", page, top]) => ({
    id: anchorId(name),
    page: pageIndexes.get(Number(page)) ?? 0,
    top: Number(top),
  })).sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function readPart(pdf: Buffer): PrintedPart {
  const file = new SkiaFile(pdf);
  const pages = readPages(file, file.follow(file.catalog, "Pages"));
  // These outlive the tags. As slices of the file's text they would keep all of it in memory.
  const lasting = structuredClone({ pages, ...readResources(file, pages), anchors: readAnchors(file, pages) });
  return { ...lasting, tags: readTags(file) };
}
