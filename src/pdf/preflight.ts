import { deflateSync } from "node:zlib";
import { inflated, reference, references } from "./parts/skia.ts";
import type { PdfObject, PrintedPart } from "./parts/types.ts";

const MOST_PAGES_NAMED = 10;
const FAULTS = [
  {
    pattern: /\/(?:ca|CA) (?!1\b)|\/SMask (?!\/None)|\/BM \/(?!Normal)|\/S \/Transparency/,
    what: "transparency",
    advice: "Take opacity, blurred shadows and see-through colours out of the campaign's CSS and SVG pictures.",
  },
  {
    pattern: /\/Subtype \/Type3/,
    what: "a Type 3 font",
    advice: "It comes from emoji, or from letters drawn in a font that is not plain TrueType.",
  },
];

type Fault = (typeof FAULTS)[number];
type Drawing = Pick<PrintedPart, "pages" | "resources">;

function onWhite(image: PdfObject, mask: PdfObject): PdfObject {
  if (!image.stream || !mask.stream || !image.text.includes("/FlateDecode")) return image;
  const [samples, alphas] = [inflated(image.stream), inflated(mask.stream)];
  const channels = samples.length / alphas.length;
  const blend = (value: number, index: number): number =>
    255 - Math.round(((255 - value) * (alphas[Math.floor(index / channels)] ?? 255)) / 255);
  const stream = deflateSync(samples.map(blend));
  const text = image.text.replace(/\n\/SMask §\d+/, "").replace(/\/Length \d+/, `/Length ${stream.length}`);
  return { number: image.number, text, stream };
}

/** Lays pictures with see-through parts on white paper. */
export function flattenPictures(part: PrintedPart): PrintedPart {
  const objects = new Map(part.resources.map((object) => [object.number, object]));
  for (const object of part.resources) {
    const mask = objects.get(reference(object.text, "SMask") ?? 0);
    const flat = mask && object.text.includes("/Subtype /Image") ? onWhite(object, mask) : object;
    if (!mask || flat === object) continue;
    objects.set(object.number, flat);
    objects.delete(mask.number);
  }
  return { ...part, resources: [...objects.values()] };
}

/** What a print shop may refuse, on each page of a part. */
function findFaults({ pages, resources }: Drawing): Fault[][] {
  const texts = new Map(resources.map(({ number, text }) => [number, text]));
  return pages.map((page) => {
    const reached = new Set(references(page.resources));
    for (const number of reached) for (const next of references(texts.get(number) ?? "")) reached.add(next);
    const used = Array.from(reached, (number) => texts.get(number) ?? "").join("\n");
    return FAULTS.filter(({ pattern }) => pattern.test(used));
  });
}

export function preflightNotes(file: string, parts: Drawing[]): string[] {
  const faults = parts.flatMap(findFaults);
  return FAULTS.flatMap((fault) => {
    const pages = faults.flatMap((found, index) => (found.includes(fault) ? [index + 1] : []));
    if (pages.length === 0) return [];
    const list = pages.slice(0, MOST_PAGES_NAMED).join(", ") + (pages.length > MOST_PAGES_NAMED ? " and more" : "");
    const where = faults.length > 1 ? ` on page${pages.length > 1 ? "s" : ""} ${list}` : "";
    return [`The ${file} has ${fault.what}${where}, which some print shops refuse. ${fault.advice}`];
  });
}
