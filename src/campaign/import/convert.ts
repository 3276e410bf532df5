import { basename, parse } from "node:path";
import { MOST_FILE_BYTES } from "../../files/read.ts";
import { HexwrightError } from "../../problems/problem.ts";
import { capital, listed, slug } from "../../text/words.ts";
import { campaignText, type Imported } from "./campaign-text.ts";
import { type ImportFile, readSurvey } from "./read.ts";
import { oneLine, plainText } from "./tidy.ts";

/** The campaign for a map, a key, or one of each. Its title and seed come from the first file's name. */
export function convert(files: ImportFile[]): Imported {
  const names = files.map(({ file }) => oneLine(plainText(basename(file))));
  const words = oneLine(
    parse(names[0] ?? "")
      .name.replace(/[-_]/g, " ")
      .slice(0, 120),
  );
  const title = words.split(" ").map(capital).join(" ") || "Imported Map";
  const imported = campaignText(readSurvey(files), { title, seed: slug(title) || "imported", from: listed(names) });
  if (Buffer.byteLength(imported.yaml) <= MOST_FILE_BYTES) return imported;
  throw new HexwrightError({
    message: "the campaign would be larger than the limit of 20 MB.",
    hint: "Split the map.",
  });
}
