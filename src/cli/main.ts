#!/usr/bin/env node
import { type Command, CommanderError } from "commander";
import { explainFault } from "../base/host/fault.ts";
import { HexwrightError } from "../base/problems/problem.ts";
import { VERSION } from "../node/package-path.ts";
import { addBuild } from "./build.ts";
import { addCheck } from "./check.ts";
import { addImport } from "./import.ts";
import { addInit } from "./init.ts";
import { addPacket } from "./packet.ts";
import { addPreview } from "./preview.ts";
import { addReroll } from "./reroll.ts";
import { addStudio } from "./studio.ts";
import { showProblems } from "./terminal.ts";
import { addUpdate } from "./update.ts";
import { CommandWithExample, refuseRepeatedFlags, withWholeLists } from "./usage.ts";

/** In the order of the help page. Each imports its work only when it runs, to keep start-up short. */
const COMMANDS: ((program: Command) => void)[] = [
  addStudio,
  addInit,
  addCheck,
  addBuild,
  addPreview,
  addPacket,
  addReroll,
  addUpdate,
  addImport,
];

const WRONG_USAGE = 2;

const program = new CommandWithExample("hexwright")
  .description("Turns a short YAML campaign and a seed into a printable hexcrawl booklet.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see how it is used.")
  .addHelpText("after", "\nA first book:\n  hexwright init\n  hexwright build campaign.yaml")
  .hook("preAction", async () => {
    (await import("./optimiser.ts")).optimiseLess();
    await import("../node/install.ts");
  })
  .exitOverride();
for (const add of COMMANDS) add(program);
for (const command of program.commands) refuseRepeatedFlags(command);

// A reader such as `head` may leave before the report ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE")
    showProblems([{ code: "cannot-write", message: `cannot write the report: ${explainFault(error)}.` }]);
});
// There is nowhere left to tell of a fault here, and it is no reason to give up the book.
process.stderr.on("error", () => {});

try {
  await program.parseAsync(withWholeLists(process.argv));
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof HexwrightError) showProblems(error.problems);
  else throw error;
}
