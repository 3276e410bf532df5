import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { JOBS, type Job } from "./jobs.ts";
import { type Figures, median } from "./measure.ts";
import { verdicts } from "./targets.ts";
import { otherYardstick, yardstick } from "./yardstick.ts";

const options = new Command("npm run bench --")
  .addOption(new Option("--only <jobs...>", "run only these jobs").choices(Object.keys(JOBS)))
  .option("--runs <count>", "how often to run each job", Number, 3)
  .option("--yardstick <script>", "another yardstick, which prints its seconds and wordsPerSecond as JSON")
  .parse()
  .opts<{ only?: string[]; runs: number; yardstick?: string }>();

async function repeated(job: Job): Promise<Figures> {
  const runs: Figures[] = [];
  do {
    const folder = mkdtempSync(join(tmpdir(), "hexwright-bench-"));
    try {
      runs.push(await job(folder));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  } while (runs.length < options.runs);
  return median(runs);
}

const showRow = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const whole = (value?: number): string => (value ? Math.round(value).toLocaleString("en-GB") : "");

function showHead(...cells: string[]): void {
  console.log();
  showRow(cells);
  showRow(cells.map(() => "---"));
}

const results = new Map<string, Figures>();

function record(name: string, figures: Figures): void {
  const { seconds, megabytes, words, wordsPerSecond } = figures;
  results.set(name, figures);
  showRow([name, seconds.toFixed(seconds < 0.2 ? 3 : 2), ...[megabytes, words, wordsPerSecond].map(whole)]);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${process.platform} ${process.arch}`);
showHead("job", "seconds", "peak MB", "words", "words a second");
record(
  "yardstick",
  options.yardstick ? otherYardstick(options.yardstick) : await repeated(async (folder) => yardstick(folder)),
);
for (const name of options.only ?? Object.keys(JOBS)) record(name, await repeated(JOBS[name] as Job));
showHead("target", "figure", "bound", "verdict");
for (const row of verdicts(results)) showRow(row);
