import { existsSync } from "node:fs";
import type { Command } from "commander";
import { parseReference } from "../base/hex/id.ts";
import { listed } from "../base/text/words.ts";
import type { Rerolled } from "../operations/reroll.ts";
import { words } from "./flags.ts";
import { differenceLine } from "./report.ts";
import { say } from "./terminal.ts";
import { campaignArgument, MISSING_ARGUMENT } from "./usage.ts";

function lines({ id, differences, written }: Rerolled): string[] {
  const fields = written.length > 0 ? ` (${listed(written)})` : "";
  if (differences.length === 0) return [`${id} stays as it is: what you have written${fields} leaves nothing to roll.`];
  return [
    `Rolled ${id} again${fields && `, keeping what you have written${fields}`}:`,
    ...differences.map(differenceLine),
  ];
}

async function run(file: string, ids: string[], _: object, command: Command): Promise<void> {
  if (words(file).every(parseReference) && !existsSync(file)) {
    command.error(`error: name the campaign first: hexwright reroll campaign.yaml ${[file, ...ids].join(" ")}`);
  }
  if (ids.length === 0) command.error("error: missing required argument 'id'", { code: MISSING_ARGUMENT });
  const [{ withProgress }, { reroll }] = await Promise.all([
    import("./progress.ts"),
    import("../operations/reroll.ts"),
  ]);
  const typed = ids.flatMap(words);
  const results = await withProgress((options) => reroll(file, typed, options));
  say(...results.flatMap(lines));
  if (results.some(({ differences }) => differences.length > 0))
    say(`This is noted in ${file}. Build again to see it.`);
}

export function addReroll(program: Command): void {
  program
    .command("reroll")
    .description("roll a hex, lair or feature again, and nothing else")
    .addArgument(campaignArgument("the campaign, which this edits"))
    .argument("[id...]", "such as 0203, 0203-L1, 0203-F2 or 0203-S")
    .usage("[options] <file> <id...>")
    .action(run);
}
