import { flatten, loadPacks } from "../src/content/load.ts";
import { NO_CONTENT } from "../src/content/merge.ts";
import type { Content } from "../src/content/types.ts";
import type { Problem } from "../src/problems/problem.ts";
import { compiled, filesUnder } from "./compiled.ts";

/** The built-in packs go through the same checks as a user's. */
export function readBuiltInPacks(problems: Problem[]): Content {
  const files = filesUnder("packs").filter((file) => file.endsWith(".yaml"));
  return loadPacks(
    NO_CONTENT,
    files.map((file) => ({ file })),
    problems,
  );
}

/** The packs are typed with straight quotes, and printed with curly ones. */
function typeset(_key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  return value
    .replace(/(^|[\s({|=*])"(?=[\p{L}\d{*'])/gu, "$1“")
    .replaceAll('"', "”")
    .replace(/(^|[\s(“])'(?=[\p{L}{])/gu, "$1‘")
    .replaceAll("'", "’");
}

export async function compilePacks(): Promise<void> {
  await compiled("content.json", ["packs", "src/content"], () =>
    JSON.stringify(flatten(readBuiltInPacks([])), typeset),
  );
}
