import { hexOf } from "../../base/hex/id.ts";
import { memoised } from "../../base/memoised.ts";
import { ownerOf } from "../../input/campaign/story-ids.ts";
import type { Realm, RolledClue } from "../../input/lock/story-schema.ts";
import type { ResolveLinks } from "../derive/sites.ts";
import type { PlayState } from "../state/state.ts";
import type { Clue, Story, Thread } from "../story-types.ts";
import { overlaid } from "./overlay.ts";
import { placeLeft, voiceOf } from "./voice.ts";

type Founding = Omit<Thread, "clues"> & { clues: RolledClue[] };

const LAYERS = ["text", "detail", "secret"] as const;
const CLUE_PROSE = ["text", "detail"] as const;

/** The stories and threads of one day: those rolled, with the referee's words over them, and the referee's own. */
export class Threads {
  readonly #state: PlayState;
  readonly #resolve: ResolveLinks;

  constructor(state: PlayState, resolve: ResolveLinks) {
    this.#state = state;
    this.#resolve = resolve;
  }

  #told(realm: Realm, clues: readonly RolledClue[]): RolledClue[] {
    const tell = voiceOf(this.#state, realm);
    return clues.map(({ at, text, detail }) => ({ at, text: tell(text), detail: tell(detail) }));
  }

  #clues(owner: string, clues: readonly RolledClue[]): Clue[] {
    return clues.flatMap((clue, index) => {
      const id = `${owner}.${index + 1}`;
      const written = this.#state.atlas.campaign.story.threads.get(id) ?? {};
      if (written === "none") return [];
      const { at, text, detail } = overlaid(clue, written, CLUE_PROSE, ["at"], this.#resolve);
      const place = placeLeft(this.#state, at);
      return place ? [{ id, at: place, text, detail, heard: this.#state.heard.some((heard) => heard.id === id) }] : [];
    });
  }

  readonly story = memoised((realm: Realm): Story | undefined => {
    const state = this.#state;
    const { stories, campaign } = state.atlas;
    const rolled = stories.of(realm);
    const written = campaign.story.premises.get(realm.id) ?? {};
    if (!rolled || written === "none") return undefined;
    const tell = voiceOf(state, realm);
    const { premise, name, land, text, detail, secret, history, stake, start, clues } = rolled;
    const story: Story = {
      id: realm.id,
      premise,
      name,
      land,
      hexes: [...realm.hexes, ...realm.joined].filter((id) => campaign.map.grid.has(id)).sort(),
      text: tell(text),
      detail: tell(detail),
      secret: tell(secret),
      history: history.map((event) => ({ ago: event.ago, text: tell(event.text), at: placeLeft(state, event.at) })),
      stake: { name: stake.name, at: placeLeft(state, stake.at) },
      start: placeLeft(state, start) ?? (campaign.map.grid.ids[0] as string),
      // Our scene shows our premise, and not one that the referee has reworded.
      scene: written.text === undefined || written.keep ? tell(rolled.scene ?? "") : "",
      // A truth of the referee's own has no use for the clue to ours.
      clues: this.#clues(realm.id, written.secret === undefined ? this.#told(realm, clues) : []),
    };
    return overlaid(story, written, [...LAYERS, "scene"], ["name"], this.#resolve);
  });

  /** The thread that the dice give this id, if they give one. */
  rolled(id: string): Founding | undefined {
    const { stories } = this.#state.atlas;
    const realm = stories.realmNamedBy(id);
    const thread = realm && stories.of(realm)?.threads.find((each) => each.id === id);
    if (!realm || !thread) return undefined;
    const tell = voiceOf(this.#state, realm);
    const words = { text: tell(thread.text), detail: "", secret: tell(thread.secret), rumour: tell(thread.rumour) };
    return { ...thread, ...words, story: realm.id, clues: this.#told(realm, thread.clues) };
  }

  readonly named = memoised((id: string): Thread | undefined => {
    const { stories, campaign } = this.#state.atlas;
    const written = campaign.story.threads.get(id);
    const rolled = this.rolled(id);
    if (written === "none" || !(rolled ?? written?.name)) return undefined;
    const blank: Founding = { id, name: "", text: "", detail: "", secret: "", rumour: "", clues: [] };
    const thread = overlaid(rolled ?? blank, written ?? {}, [...LAYERS, "rumour"], ["name", "at"], this.#resolve);
    const own = written?.clues?.map((clue) =>
      overlaid({ at: "", text: "", detail: "" }, clue, CLUE_PROSE, ["at"], this.#resolve),
    );
    const at = placeLeft(this.#state, thread.at);
    const story = thread.story ?? (at && stories.realmOf(hexOf(at))?.id);
    return { ...thread, at, story, clues: this.#clues(id, own ?? thread.clues) };
  });

  /** Those that the campaign names, whether it writes them or writes over them. */
  written(): Thread[] {
    const ids = new Set([...this.#state.atlas.campaign.story.threads.keys()].map(ownerOf));
    return [...ids].flatMap((id) => this.named(id) ?? []);
  }

  of(realm: Realm | undefined): Thread[] {
    const rolled = realm && this.#state.atlas.stories.of(realm);
    return rolled?.threads.flatMap(({ id }) => this.named(id) ?? []) ?? [];
  }
}
