import { expect, test } from "vitest";
import { readBuiltInPacks } from "../../scripts/compile-packs.ts";
import { formatProblem } from "../../src/problems/problem.ts";

test("the built-in packs pass the checks that a user's pack does", () => {
  const problems = [];
  readBuiltInPacks(problems);
  expect(problems.map(formatProblem).join("\n")).toBe("");
});
