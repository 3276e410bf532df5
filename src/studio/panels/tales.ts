// Rumours, clues and the like, which the players may hear of.
import { withoutMarkdown } from "../engine/plain.ts";
import { act, notice } from "../state/acts.ts";
import { engine } from "../state/engine.ts";
import { world } from "../state/state.ts";

export const takeBack = (verb: string, id: string): Promise<boolean> =>
  act(() => engine.takeBack(verb, id), "Took that line out of the journal.");

const isHeard = (id: string): boolean => Object.hasOwn(world.value?.heard ?? {}, id);

/** Where the book prints the id of a rumour, clue or the like, there is a button to say that the players have heard it. */
export function withTales(html: string): string {
  return html.replace(/<code>([\w.-]+)<\/code>/g, (tag, id: string) =>
    world.value?.ownCode.has(`\`${id}\``)
      ? tag
      : `<button type="button" class="tale" value="${id}" aria-pressed="${isHeard(id)}">${isHeard(id) ? "heard" : "mark heard"}</button>`,
  );
}

export async function hearTale({ target }: MouseEvent): Promise<void> {
  const id = (target as Element).closest<HTMLButtonElement>("button.tale")?.value;
  if (!id) return;
  if (isHeard(id)) await takeBack("heard", id);
  // A rumour leaves its table once it is heard, perhaps while it is still being read out.
  else if (await act(() => engine.record({ heard: id })))
    notice.value = {
      canUndo: true,
      lines: ["The players have heard it:", withoutMarkdown(world.value?.heard[id] ?? id)],
    };
}
