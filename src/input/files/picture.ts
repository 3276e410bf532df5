import { fromBase64 } from "@exodus/bytes/base64.js";
import { imageDimensionsFromData } from "image-dimensions";
import { HexwrightError } from "../../base/problems/problem.ts";
import type { Size } from "../../base/size.ts";
import { withoutSvgNotes } from "../../base/text/comments.ts";
import { grouped } from "../../base/text/words.ts";
import { decodeText } from "./read.ts";

const KINDS = ["png", "jpeg", "gif", "webp"];
/** A browser unpacks a picture pixel by pixel, and a small file may hold any number. */
const MOST_PIXELS = 100_000_000;
const EMBEDDED = /;base64,([^"')<]*)/g;

function refuseIfVast({ width, height }: Size, name: string): void {
  if (width * height <= MOST_PIXELS) return;
  const message = `${name} is ${grouped(width)} by ${grouped(height)} pixels, and the limit is ${grouped(MOST_PIXELS)} in all.`;
  throw new HexwrightError({ code: "over-limit", message, hint: "Save it smaller: 300 to an inch is enough." });
}

/** A drawing has no pixels but those of the pictures in it. Editors break their base64 into lines. */
function sizesWithin(drawing: string): Size[] {
  return [...drawing.matchAll(EMBEDDED)].flatMap(([, written = ""]) => {
    const digits = written.replace(/&#\w+;|[^A-Za-z\d+/]/g, "");
    return imageDimensionsFromData(fromBase64(digits.slice(0, digits.length - (digits.length % 4)))) ?? [];
  });
}

/** `name` is the file as the campaign names it. */
export function pictureOf(bytes: Uint8Array, name: string, file: string): { mediaType: string; bytes: Uint8Array } {
  // A file's name may lie, as when a photograph is only renamed.
  const found = imageDimensionsFromData(bytes);
  if (found && KINDS.includes(found.type)) {
    refuseIfVast(found, name);
    return { mediaType: `image/${found.type}`, bytes };
  }
  const drawing = /\.svg$/i.test(file) ? withoutSvgNotes(decodeText(bytes, file)) : "";
  if (/<(\w+:)?svg\b/.test(drawing)) {
    for (const size of sizesWithin(drawing)) refuseIfVast(size, `a picture inside ${name}`);
    return { mediaType: "image/svg+xml", bytes: new TextEncoder().encode(drawing) };
  }
  const hint = "Save it as PNG, JPEG, GIF, WebP or SVG.";
  throw new HexwrightError({ code: "wrong-file-kind", message: `${name} is not a picture.`, hint });
}
