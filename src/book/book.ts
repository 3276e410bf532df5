import { memoisedFor, memoisedLatest } from "../base/memoised.ts";
import type { BookSettings } from "../input/campaign/types.ts";
import type { World } from "../world/types.ts";
import { worldAsTold } from "./own/own-world.ts";
import { playerBook, playerPages } from "./player.ts";
import { refereeBook, refereePages } from "./referee.ts";

/** One build renders the same book in several formats, so a world's last one is kept. */
function kept<T>(make: (world: World, settings: BookSettings) => T): typeof make {
  const madeOf = memoisedFor((world: World) => memoisedLatest((settings: BookSettings) => make(world, settings)));
  return (world, settings) => madeOf(world.inSystem(settings.system))(settings);
}

/** What an edition says of each hex, without the rest of the book. */
export const hexPagesOf = kept((world, settings) =>
  (settings.edition === "player" ? playerPages : refereePages)(worldAsTold(world, settings), settings),
);

export const bookOf = kept((world, settings) =>
  (settings.edition === "player" ? playerBook : refereeBook)(
    worldAsTold(world, settings),
    settings,
    hexPagesOf(world, settings),
  ),
);
