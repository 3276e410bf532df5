import { statSync } from "node:fs";
import { join } from "node:path";
import { Argument, Command, type ErrorOptions } from "commander";

const LIST_FLAG = /^--(route|path|hexes|format)(=|$)/;
export const MISSING_ARGUMENT = "commander.missingArgument";
const EXAMPLES: Record<string, string> = { file: "campaign.yaml", id: "0203-L1", map: "my-map.txt" };

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

export function campaignArgument(description = "the campaign"): Argument {
  return new Argument("<file>", `${description}; a folder means its campaign.yaml`).argParser((typed) =>
    isFolder(typed) ? join(typed, "campaign.yaml") : typed,
  );
}

/** A shell splits `--route 0304, 0204` at the space. This makes the list one argument again. */
export function withWholeLists(args: readonly string[]): string[] {
  const whole: string[] = [];
  for (const arg of args) {
    const [before = "", last = ""] = [whole.at(-2), whole.at(-1)];
    const inList = LIST_FLAG.exec(before)?.[2] === "" || LIST_FLAG.exec(last)?.[2] === "=";
    const carriesOn = inList && !arg.startsWith("-") && (last.endsWith(",") || arg.startsWith(","));
    whole.push(carriesOn ? `${whole.pop()}${arg}` : arg);
  }
  return whole;
}

/** Left alone, the second of two values would silently replace the first. */
export function refuseRepeatedFlags(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let times = 0;
    command.on(`option:${option.name()}`, () => {
      if (++times === 1) return;
      const advice = LIST_FLAG.test(option.long ?? "") ? "Give one list, with commas" : "It takes one value";
      command.error(`error: ${option.long} is given twice. ${advice}.`);
    });
  }
}

/** A command that follows the complaint that an argument is missing with a line to type. */
export class CommandWithExample extends Command {
  override createCommand(name?: string): Command {
    return new CommandWithExample(name);
  }

  override error(message: string, options?: ErrorOptions): never {
    if (options?.code !== MISSING_ARGUMENT) return super.error(message, options);
    const example = [
      "hexwright",
      this.name(),
      ...this.registeredArguments.flatMap((each) => EXAMPLES[each.name()] ?? []),
    ];
    return super.error(`${message}\nFor example: ${example.join(" ")}`, options);
  }
}
