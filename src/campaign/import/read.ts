import { gunzipSync } from "node:zlib";
import { decodeText, isOfficeFile } from "../../files/read.ts";
import { HexwrightError } from "../../problems/problem.ts";
import { readKey } from "./key.ts";
import { looksLikeKey } from "./key-table.ts";
import { Survey } from "./survey.ts";
import { readTextMapper } from "./text-mapper.ts";
import { plainText } from "./tidy.ts";
import { readWorldographer } from "./worldographer.ts";

export interface ImportFile {
  file: string;
  bytes: Uint8Array;
}

const READERS = { worldographer: readWorldographer, textMapper: readTextMapper, key: readKey };

interface Source {
  file: string;
  text: string;
  format: keyof typeof READERS;
}

const MOST_UNPACKED_MB = 40;
const MOST_LINES = 500_000;

function unpacked({ file, bytes }: ImportFile): Uint8Array {
  if (isOfficeFile(bytes)) {
    const hint = 'Save it as CSV ("CSV UTF-8" in Excel), and import that.';
    throw new HexwrightError({ message: "a workbook or document cannot be imported.", hint, place: { file } });
  }
  if (Buffer.from(bytes.subarray(0, 2)).toString("hex") !== "1f8b") return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED_MB * 1024 * 1024 });
  } catch (error) {
    const message =
      (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE"
        ? `this file unpacks to more than the limit of ${MOST_UNPACKED_MB} MB.`
        : "this file is damaged, and cannot be unpacked.";
    throw new HexwrightError({ message, place: { file } });
  }
}

function sourceOf(input: ImportFile): Source {
  const { file } = input;
  const raw = decodeText(unpacked(input), file);
  if (/^<(\?xml|map\s)/.test(raw.trimStart())) return { file, text: raw, format: "worldographer" };
  const text = plainText(raw);
  if (text.split("\n", MOST_LINES + 1).length > MOST_LINES) {
    throw new HexwrightError({ message: "this file has more than the limit of 500,000 lines.", place: { file } });
  }
  return { file, text, format: /\.[ct]sv$/i.test(file) || looksLikeKey(text) ? "key" : "textMapper" };
}

/** Reads a map, a key, or one of each in either order. */
export function readSurvey(files: ImportFile[]): Survey {
  const sources = files.map(sourceOf).sort((a, b) => Number(a.format === "key") - Number(b.format === "key"));
  const survey = new Survey();
  for (const [index, { file, text, format }] of sources.entries()) {
    survey.file = file;
    READERS[index === 0 ? format : "key"](survey, text);
  }
  return survey;
}
