import { HexwrightError } from "../../base/problems/problem.ts";
import { suggest } from "../../base/problems/suggest.ts";
import { ownerOf } from "../../input/campaign/story-ids.ts";
import type { JournalLine } from "../../input/campaign/types.ts";
import type { ResolveLinks } from "../derive/sites.ts";
import { PlayState } from "../state/state.ts";
import type { Heard } from "../story-types.ts";
import { Rumours } from "./rumours.ts";
import { Saga } from "./saga.ts";

function wordsOf(saga: Saga, id: string): Pick<Heard, "name" | "text"> | undefined {
  const { factions, threads, state } = saga;
  const owner = ownerOf(id);
  const realm = state.atlas.stories.realms.find((each) => each.id === owner);
  const story = realm && threads.story(realm);
  const whole = factions.named(id) ?? threads.named(id) ?? (id === owner ? story : undefined);
  if (whole) return { name: whole.name, text: whole.text };
  const parts = [...(factions.named(owner)?.clock ?? []), ...((threads.named(owner) ?? story)?.clues ?? [])];
  const part = parts.find((each) => each.id === id) ?? new Rumours(saga).named(id);
  return part && { name: "", text: part.text };
}

/** For an id that names nothing. It suggests from the first realms, since each must be rolled to be searched. */
export function unknownPart(saga: Saga, id: string, sort: "faction" | "thread" | "part of the story"): HexwrightError {
  const hexes = saga.state.atlas.stories.realms.slice(0, 10).flatMap((realm) => realm.hexes);
  const [factions, threads] = [saga.factionsOf(hexes), saga.threadsOf(hexes)];
  const parts = { faction: factions, thread: threads, "part of the story": [...factions, ...threads] }[sort];
  const ids = parts.flatMap((part) => [part, ...("clock" in part ? part.clock : part.clues)]).map((part) => part.id);
  const hint = suggest(id, ids) ?? "The book prints each id beside the thing that it names.";
  return new HexwrightError({
    code: "unknown-story-part",
    message: `no ${sort} has the id "${id.slice(0, 60)}".`,
    hint,
  });
}

/** Checks a line about the story, and notes what the players hear by it, as it is at that moment. */
export function playStoryLine(
  state: PlayState,
  { verb, day, about: id = "" }: JournalLine,
  resolve: ResolveLinks,
): void {
  const saga = new Saga(state, resolve);
  if (verb !== "heard") {
    if (!saga.factions.named(id)) throw unknownPart(saga, id, "faction");
    return;
  }
  // A rumour may be written down after the deed that made it stale.
  const words = wordsOf(saga, id) ?? wordsOf(new Saga(new PlayState(state.atlas), resolve), id);
  if (!words) throw unknownPart(saga, id, "part of the story");
  if (!state.heard.some((heard) => heard.id === id)) state.heard.push({ id, day, ...words });
}
