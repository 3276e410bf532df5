import { slug } from "../../base/text/words.ts";
import { atLength, tell } from "../state/acts.ts";
import { changes, world } from "../state/state.ts";
import { download } from "./download.ts";
import { markFiled } from "./keeper.ts";

export const fileStem = (): string => slug(world.value?.title ?? "") || "campaign";

export function saveFile(): Promise<unknown> {
  return atLength("Saving the campaign", async ({ engine }) => {
    const count = changes.value;
    const name = `${fileStem()}.hexwright.zip`;
    download(name, await engine.packed());
    if (changes.value === count) markFiled();
    tell(`Downloaded ${name}. Keep it safe: it holds the whole campaign, and opens here again.`);
  });
}
