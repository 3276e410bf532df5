// Keeps the open campaign in its store, and never writes over a version that it has not seen.

import { batch, computed, signal } from "@preact/signals";
import pLimit from "p-limit";
import { HexwrightError } from "../../base/problems/problem.ts";
import { complain, refresh, refusalLines, underWay } from "../state/acts.ts";
import { engine } from "../state/engine.ts";
import { changes, isBeginning, isTyping, world } from "../state/state.ts";
import { browserStore } from "./browser-store.ts";
import { folderStore, isServed } from "./folder-store.ts";
import type { StoredMark } from "./store.ts";

export const store = isServed ? folderStore : browserStore;

export const mark = signal<StoredMark | undefined>();
/** The count of changes when the campaign was last put in the store, and last saved as a file. */
const stored = signal(0);
const filed = signal(0);
export const trouble = signal<"conflict" | { lines: string[] } | undefined>();
export const isStored = computed(() => stored.value === changes.value);
export const isFiled = computed(() => filed.value === changes.value);
/** Closing the tab would lose something. */
export const isAtRisk = computed(() => !isBeginning.value && (isTyping.value || !(isStored.value || isFiled.value)));

const inTurn = pLimit(1);

function setMark(next?: StoredMark): void {
  mark.value = next;
  history.replaceState(null, "", next ? `#${encodeURIComponent(next.id)}` : location.href.replace(/#.*/, ""));
}

export interface Copies {
  mark?: StoredMark;
  isFiled: boolean;
  /** A sample is stored only once it is changed. */
  isStored: boolean;
}

/** Starts on another campaign, which is already kept in these ways. */
export function keepAfresh(kept: Copies): void {
  const count = ++changes.value;
  trouble.value = undefined;
  setMark(kept.mark);
  if (kept.isFiled) filed.value = count;
  if (kept.isStored) stored.value = count;
}

export function letGo(): void {
  trouble.value = undefined;
  setMark(undefined);
}

/** The user now holds a file with everything in it. Making that grew the lock, which is a change for the store. */
export function markFiled(): void {
  filed.value = ++changes.value;
}

function storeFault(error: unknown): string[] {
  if (error instanceof HexwrightError) return refusalLines(error);
  const isFull = (error as Error | undefined)?.name === "QuotaExceededError";
  return [isFull ? "This browser's storage is full." : "This browser does not let the page store anything."];
}

async function write(): Promise<void> {
  if (isBeginning.value || isStored.value || trouble.value === "conflict") return;
  const count = changes.value;
  try {
    const kept = {
      folder: await engine.folder(),
      title: world.value?.title ?? "Untitled",
      isFiled: filed.value === count,
    };
    const next = await store.save(kept, mark.value);
    trouble.value = next === "conflict" ? next : undefined;
    if (next === "conflict") return;
    setMark(next);
    stored.value = count;
  } catch (error) {
    trouble.value = { lines: storeFault(error) };
  }
}

export const flush = (): Promise<void> => inTurn(write);

/** Unless it is `chosen`, an edit that is made meanwhile stops it. Either way it can be undone. */
async function takeStored(isChosen: boolean): Promise<boolean> {
  const { folder, isFiled, ...next } = await store.load((mark.value as StoredMark).id);
  if (!isChosen && (!isStored.value || underWay.value > 0 || isTyping.value)) return false;
  const count = ++changes.value;
  stored.value = count;
  const isNew = await engine.replace(folder);
  batch(() => {
    setMark(next);
    trouble.value = undefined;
    if (isFiled) filed.value = count;
  });
  await refresh();
  return isNew;
}

/** Takes up what was saved elsewhere, if nothing here would be lost. Says whether there was any. */
export const catchUp = (): Promise<boolean> =>
  inTurn(async () => {
    if (isBeginning.value || !mark.value || !isStored.value) return false;
    const version = await store.version(mark.value.id);
    return version !== undefined && version !== mark.value.version && takeStored(false);
  });

export const takeTheirs = (): Promise<unknown> => inTurn(() => takeStored(true)).catch(complain);

export function keepBoth(): Promise<void> {
  letGo();
  return flush();
}

/** Stores even a sample that has not been changed. */
export function storeNow(): Promise<void> {
  if (!mark.value) changes.value++;
  return flush();
}
