// When the campaign is stored, and when the store is asked for news.
import { effect } from "@preact/signals";
import { tell } from "../state/acts.ts";
import { changes, isTyping } from "../state/state.ts";
import { isServed } from "./folder-store.ts";
import { catchUp, flush, isAtRisk, isStored } from "./keeper.ts";

const SETTLING_MILLISECONDS = 250;
const WATCH_MILLISECONDS = 1500;

export function startKeeping(): void {
  let timer: number | undefined;
  effect(() => {
    clearTimeout(timer);
    // Reading the count makes each change put the timer back.
    if (changes.value > 0 && !isStored.value) timer = window.setTimeout(flush, SETTLING_MILLISECONDS);
  });
  const watch = async (): Promise<void> => {
    if (document.hidden) return;
    const where = isServed ? "on the disk" : "in another tab";
    // A store that cannot be read is reported when something is next saved.
    if (await catchUp().catch(() => false)) tell(`The campaign was changed ${where}, and is shown as it is now.`);
  };
  setInterval(watch, WATCH_MILLISECONDS);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && isTyping.value) (document.activeElement as HTMLElement | null)?.blur();
    void flush().then(watch);
  });
  addEventListener("beforeunload", (event) => isAtRisk.value && event.preventDefault());
}
