import { bookOf } from "../book/book.ts";
import type { BookSettings } from "../campaign/types.ts";
import type { PrintJob } from "../pdf/types.ts";
import type { World } from "../world/types.ts";
import { formatJson, playerJson, worldJson } from "./json.ts";
import { typeset } from "./print.ts";

export { placeAnchor as hexAnchor } from "../book/anchors.ts";

export function printJob(world: World, settings: BookSettings): PrintJob {
  return typeset(bookOf(world, settings));
}

export function renderJson(world: World, settings: BookSettings): string {
  return formatJson((settings.edition === "player" ? playerJson : worldJson)(world, settings));
}
