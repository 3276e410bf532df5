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

export async function compilePacks(): Promise<void> {
  await compiled("content.json", ["packs", "src/content"], () => JSON.stringify(flatten(readBuiltInPacks([]))));
}
