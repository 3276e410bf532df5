import { constants } from "node:os";
import { SingleBar } from "cli-progress";
import type { RunOptions } from "../operations/run.ts";
import { showNote } from "./terminal.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const KILLED_BY_SIGNAL = 128;
/** Quick work shows no bar. */
const QUIET_MILLISECONDS = 700;

/** Runs long work with a progress bar, on a terminal, and lets Ctrl-C end it cleanly. */
export async function withProgress<T>(work: (options: RunOptions) => Promise<T>): Promise<T> {
  const bar = new SingleBar({
    format: "{step} [{bar}] {percentage}%",
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
  });
  const controller = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => {
    process.exitCode = KILLED_BY_SIGNAL + constants.signals[signal];
    controller.abort();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work({
      signal: controller.signal,
      onNote(message) {
        bar.stop();
        showNote(message);
      },
      onProgress(step, done, total) {
        if (performance.now() < QUIET_MILLISECONDS) return;
        if (!bar.isActive) bar.start(total, done, { step });
        bar.setTotal(total);
        bar.update(done, { step });
      },
    });
  } finally {
    bar.stop();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
