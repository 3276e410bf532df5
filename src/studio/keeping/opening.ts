// Going from one campaign to another.

import { batch } from "@preact/signals";
import { HexwrightError } from "../../base/problems/problem.ts";
import { atLength, complain, notice, tell } from "../state/acts.ts";
import { engine } from "../state/engine.ts";
import { forgetAll } from "../state/kept.ts";
import { chooseTab, isBeginning, selected, view } from "../state/state.ts";
import { type Copies, flush, isAtRisk, keepAfresh, letGo, store } from "./keeper.ts";

const MOST_BYTES = 300 * 1024 * 1024;
const MOST_NOTES = 4;

/** The engine has just opened a campaign, which is now the user's. */
export async function adopt(copies: Copies): Promise<void> {
  const next = await engine.view();
  batch(() => {
    keepAfresh(copies);
    view.value = next;
    isBeginning.value = false;
    notice.value = undefined;
    forgetAll();
    selected.value = next.world?.partyAt;
    chooseTab(next.world ? (next.world.lastDay > 0 ? "play" : "make") : "yaml");
  });
}

export async function openStored(id: string): Promise<void> {
  const { folder, isFiled, ...next } = await store.load(id);
  await engine.open(folder);
  await adopt({ mark: next, isFiled, isStored: true });
}

/** Says whether the campaign may be put away. */
async function mayLeave(): Promise<boolean> {
  await flush();
  return !isAtRisk.value || confirm("Your latest changes are not saved anywhere. Leave them behind?");
}

export async function leave(): Promise<void> {
  if (!(await mayLeave())) return;
  batch(() => {
    isBeginning.value = true;
    notice.value = undefined;
    selected.value = undefined;
    chooseTab("make");
    letGo();
  });
}

/** Opens a saved campaign, or imports a map or key, as a campaign of its own. No other is touched. */
export async function openFiles(picked: File[]): Promise<void> {
  if (!(await mayLeave())) return;
  await atLength("Opening", async () => {
    if (picked.reduce((total, { size }) => total + size, 0) > MOST_BYTES)
      throw new HexwrightError({ code: "over-limit", message: "that is more than the limit of 300 MB." });
    const entries = picked.map(
      async (file) => [file.webkitRelativePath || file.name, new Uint8Array(await file.arrayBuffer())] as const,
    );
    const notes = await engine.openGiven(new Map(await Promise.all(entries)));
    await adopt({ isFiled: !notes, isStored: false });
    if (notes) tell("Imported. The dice have filled in whatever it did not say.", ...notes.slice(0, MOST_NOTES));
  });
}

export const openSample = (title: string): Promise<void> =>
  engine.openSample(title).then(() => adopt({ isFiled: true, isStored: true }), complain);
