import type { BookSettings } from "../campaign/types.ts";
import type { World } from "../world/types.ts";
import { playerBook } from "./player.ts";
import { refereeBook } from "./referee.ts";
import type { Book } from "./types.ts";

const made = new WeakMap<World, { settings: BookSettings; book: Book }>();

/** One build renders the same book in several formats, so the last one is kept. */
export function bookOf(world: World, settings: BookSettings): Book {
  const last = made.get(world);
  if (last?.settings === settings) return last.book;
  const book = (settings.edition === "player" ? playerBook : refereeBook)(world, settings);
  made.set(world, { settings, book });
  return book;
}
