// Doing things to the campaign, and telling the user how it went.
import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { HexwrightError, type Problem } from "../../base/problems/problem.ts";
import { capital } from "../../base/text/words.ts";
import type { Progress } from "../engine/types.ts";
import { type Engine, engine, engineWith, stopEngine } from "./engine.ts";
import { changes, view } from "./state.ts";

export interface Notice {
  lines: string[];
  isProblem?: boolean;
  canUndo?: boolean;
}

export interface Work {
  title: string;
  step?: string;
  done?: number;
  total?: number;
  stop(): void;
}

export const notice = signal<Notice | undefined>();
export const work = signal<Work | undefined>();
/** How many changes have been asked for and not yet made. */
export const underWay = signal(0);
const unanswered = signal(0);
/** Whether what is on show is about to change. */
export const isBusy = computed(() => underWay.value + unanswered.value > 0);

const MOST_LINES = 4;

export const problemWords = ({ message, hint = "", plainHint = hint }: Problem): string =>
  `${capital(message)} ${plainHint}`.trim();

export function refusalLines(error: unknown): string[] {
  if (error instanceof HexwrightError) return error.problems.slice(0, MOST_LINES).map(problemWords);
  console.error(error);
  return [`Hexwright has gone wrong, and has changed nothing: ${(error as Error).message}`];
}

export function tell(...lines: string[]): void {
  notice.value = { lines };
}

export function complain(error: unknown): undefined {
  notice.value = { lines: refusalLines(error), isProblem: true };
}

export async function refresh(): Promise<void> {
  view.value = await engine.view();
}

/** Makes a change, and throws if it is refused. */
export async function change<T>(step: () => Promise<T>): Promise<T> {
  underWay.value++;
  try {
    const result = await step();
    const next = await engine.view();
    batch(() => {
      view.value = next;
      changes.value++;
      if (notice.value?.isProblem || notice.value?.canUndo) notice.value = undefined;
    });
    return result;
  } finally {
    underWay.value--;
  }
}

/** Makes a change and says so, or says why not. */
export async function act<T>(step: () => Promise<T>, report?: string | ((result: T) => string)): Promise<boolean> {
  try {
    const result = await change(step);
    if (report) notice.value = { lines: [typeof report === "string" ? report : report(result)], canUndo: true };
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

export async function retrace(way: "undo" | "redo"): Promise<void> {
  const label = view.value?.[way];
  if (label && (await act(() => engine.retrace(way)))) tell(`${way === "undo" ? "Undid" : "Redid"} ${label}.`);
}

export interface Working {
  engine: Engine;
  onProgress: Progress;
  signal: AbortSignal;
}

/** Runs something long, with its progress on show and a way to stop it. */
export async function atLength<T>(title: string, task: (working: Working) => Promise<T>): Promise<T | undefined> {
  const controller = new AbortController();
  const stop = (): void => {
    controller.abort();
    stopEngine();
  };
  const onProgress: Progress = (step, done, total) => {
    if (work.value?.stop === stop) work.value = { title, stop, step, done, total };
  };
  work.value = { title, stop };
  try {
    return await task({ engine: engineWith(onProgress), onProgress, signal: controller.signal });
  } catch (error) {
    return controller.signal.aborted ? undefined : complain(error);
  } finally {
    work.value = undefined;
  }
}

/** Asks the engine now, and again after each change. The last answer stays until the next comes. */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: unknown[] = []): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useLayoutEffect(() => {
    let isWanted = true;
    unanswered.value = unanswered.peek() + 1;
    Promise.resolve(ask())
      .then(
        (value) => isWanted && setAnswer(() => value),
        // The banner already tells of a campaign's own problems.
        (error) => isWanted && !view.peek()?.problems.length && complain(error),
      )
      // After the answer is drawn, which may ask another.
      .finally(() => setTimeout(() => unanswered.value--));
    return () => {
      isWanted = false;
    };
  }, [view.value, ...inputs]);
  return answer;
}
