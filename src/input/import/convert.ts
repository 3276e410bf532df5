import { HexwrightError } from "../../base/problems/problem.ts";
import { withoutComments } from "../../base/text/comments.ts";
import { capital, listed, slug } from "../../base/text/words.ts";
import { MOST_FILE_BYTES } from "../files/read.ts";
import { campaignText, type Imported } from "./campaign-text.ts";
import { type ImportInput, readSurvey } from "./read.ts";
import { nameOf, oneLine, withoutEnding } from "./tidy.ts";

/**
 * The campaign for a map, a key, or one of each. Its title and seed come from the key's title or the first file's name.
 * A workbook must first be `opened`.
 */
export function convert(inputs: ImportInput[], chapterFile = "campaign-notes.md"): Imported {
  const names = inputs.map(({ file }) => nameOf(file));
  const words = oneLine(
    withoutEnding(names[0] ?? "")
      .replace(/[-_.]/g, " ")
      .slice(0, 120),
  );
  const survey = readSurvey(inputs);
  const titles = [survey.title ?? "", words.split(" ").map(capital).join(" ")];
  const title = titles.map((each) => withoutComments(each).trim()).find(Boolean) ?? "Imported Map";
  const imported = campaignText(survey, { title, seed: slug(title) || "imported", from: listed(names), chapterFile });
  const fits = (text = ""): boolean => new TextEncoder().encode(text).length <= MOST_FILE_BYTES;
  if (fits(imported.yaml) && fits(imported.chapter)) return imported;
  throw new HexwrightError({
    code: "over-limit",
    message: "the campaign would be larger than the limit of 20 MB.",
    hint: "Split the map.",
  });
}
