import { loadCompiled } from "../files/package-path.ts";
import { readText } from "../files/read.ts";
import { collecting, type Place, type Problem } from "../problems/problem.ts";
import { CheckedYaml } from "../yaml/checked.ts";
import { YamlSource } from "../yaml/source.ts";
import { checkPacks } from "./check.ts";
import { CONTENT_SECTIONS, withPack } from "./merge.ts";
import type { PackFile } from "./schema.ts";
import type { Content } from "./types.ts";

/** Content with each Map as a list of pairs, to be saved as JSON. */
type FlatContent = Record<(typeof CONTENT_SECTIONS)[number], [string, unknown][]> & { digest: string };

export function flatten(content: Content): FlatContent {
  const sections = CONTENT_SECTIONS.map((section) => [section, [...content[section]]]);
  return { ...Object.fromEntries(sections), digest: content.digest };
}

let builtIn: Content | undefined;

/** The packs/ folder, as the build compiled it. */
export function builtInContent(): Content {
  if (builtIn) return builtIn;
  const flat = loadCompiled<FlatContent>("content.json");
  const sections = CONTENT_SECTIONS.map((section) => [section, new Map(flat[section])]);
  builtIn = { ...Object.fromEntries(sections), digest: flat.digest } as Content;
  return builtIn;
}

/** Lays pack files over the content, in order, adding what is wrong with them to `problems`. */
export function loadPacks(content: Content, files: { file: string; place?: Place }[], problems: Problem[]): Content {
  const packs = files.flatMap(({ file, place }) => {
    const read = (): CheckedYaml<PackFile> =>
      new CheckedYaml(new YamlSource(file, readText(file, place)), "pack", problems);
    return collecting(problems, read) ?? [];
  });
  const merged = packs.reduce((earlier, pack) => withPack(earlier, pack.data), content);
  checkPacks(packs, merged);
  return merged;
}
