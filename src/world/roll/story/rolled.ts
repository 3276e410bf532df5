import { type HexId, hexOf, labelOf } from "../../../base/hex/id.ts";
import { memoised } from "../../../base/memoised.ts";
import { HexwrightError, type Problem } from "../../../base/problems/problem.ts";
import { ownerOf } from "../../../input/campaign/story-ids.ts";
import { inPlayBy } from "../../../input/lock/in-play.ts";
import { landDigest } from "../../../input/lock/land.ts";
import type { Realm, RolledStory, StoryPart } from "../../../input/lock/story-schema.ts";
import type { Atlas } from "../atlas.ts";
import { castOf, isOwnPremise } from "./cast.ts";
import { rollStory } from "./roll.ts";

/** What a story asks of one hex. */
export interface HexParts {
  name?: string;
  /** By label. */
  sites: Record<string, StoryPart>;
}

const NO_PARTS: HexParts = { sites: {} };

/** The realms' stories as they were rolled. Each is rolled when one of its hexes is first asked for. */
export class RolledStories {
  readonly realms: readonly Realm[];
  /** Of the stories that an edit has just taken away. */
  readonly notes: Problem[];
  readonly #atlas: Atlas;
  readonly #realmOf = new Map<HexId, Realm>();

  constructor(atlas: Atlas, realms: readonly Realm[]) {
    this.#atlas = atlas;
    this.realms = realms;
    for (const realm of realms) for (const hex of [...realm.hexes, ...realm.joined]) this.#realmOf.set(hex, realm);
    this.notes = this.#replaced();
  }

  realmOf(hex: HexId): Realm | undefined {
    return this.#realmOf.get(hex);
  }

  /** The realm of a story, or of a rolled power, thread, step or clue, whose ids end in its number after the first. */
  realmNamedBy(id: string): Realm | undefined {
    return this.realms[Number(/-(\d+)(?:\.\d+)?$/.exec(id)?.[1] ?? 1) - 1];
  }

  /** What a realm's story is rolled from; undefined if it is to have none. */
  #digestFor(realm: Realm): string | undefined {
    const { ledger, campaign } = this.#atlas;
    const wish = campaign.story.premises.get(realm.id) ?? {};
    if (wish === "none") return undefined;
    const lie = `${landDigest(campaign.map)} ${realm.hexes[0]} ${realm.hexes.length}`;
    const [asRolled, asWritten] = [`${lie} any`, `${lie} ${isOwnPremise(wish) ? "own" : (wish.premise ?? "any")}`];
    // Writing down the premise that was rolled anyway changes nothing.
    const isAsRolled =
      wish.premise &&
      !ledger.peek("stories", realm.id, asWritten) &&
      ledger.peek("stories", realm.id, asRolled)?.premise === wish.premise;
    return isAsRolled ? asRolled : asWritten;
  }

  /** Refuses an edit that would replace a story in play, and gives a note for each other story that one replaces. */
  #replaced(): Problem[] {
    const { ledger, campaign } = this.#atlas;
    const { stories = {}, lairs = {} } = ledger.earlier ?? {};
    const inPlay = inPlayBy(campaign.journal);
    return Object.entries(stories).flatMap(([id, { digest, rolled }]): Problem[] => {
      const realm = this.realms.find((each) => each.id === id);
      const places = Object.keys(rolled.parts);
      const isInPrint =
        digest.startsWith(`${landDigest(campaign.map)} `) && places.some((place) => lairs[place]?.rolled.role);
      if (!isInPrint || (realm && this.#digestFor(realm) === digest)) return [];
      const ids = [id, ...[...rolled.powers, ...rolled.threads].map((part) => part.id)];
      const names = (about = ""): boolean => ids.some((each) => `-${ownerOf(about)}`.endsWith(`-${each}`));
      const line =
        campaign.journal.find(({ about }) => names(about)) ?? places.map((place) => inPlay(place)).find(Boolean);
      const place = campaign.placeOf(campaign.story.premises.has(id) ? id : "realm-1");
      if (!line)
        return [
          {
            code: "story-gap",
            message: `this takes away the story "${rolled.name}", so its places are rolled again. Undoing it brings them back.`,
            place,
          },
        ];
      throw new HexwrightError({
        code: "in-play",
        message: `an edit would take away the story "${rolled.name}", but it is already in play.`,
        hint: "Undo the edit to story. You can still write over its words, or remove a power or thread with none.",
        place,
        also: { message: "the journal names it here.", place: line.place },
      });
    });
  }

  /** The story with its measures in words, and its parts as they are in the lock. */
  readonly of = memoised((realm: Realm): RolledStory | undefined => {
    const atlas = this.#atlas;
    const { ledger, campaign } = atlas;
    const wish = campaign.story.premises.get(realm.id) ?? {};
    const dry = realm.hexes.filter((id) => campaign.map.grid.has(id) && !atlas.landAt(id).water);
    const [middle, digest] = [dry[Math.floor(dry.length / 2)], this.#digestFor(realm)];
    if (wish === "none" || !middle || !digest) return undefined;
    const story = ledger.keep("stories", realm.id, digest, () => {
      const ground = atlas.ground(realm.id, atlas.landAt(middle));
      const cast = castOf(atlas, realm, ground, wish);
      return cast && rollStory(atlas, realm, ground, cast);
    });
    return story && { ...story, parts: (ledger.peek("stories", realm.id, digest) as RolledStory).parts };
  });

  partsIn(hex: HexId): HexParts {
    const realm = this.realmOf(hex);
    const story = realm && this.of(realm);
    if (!story) return NO_PARTS;
    const here = Object.entries(story.parts).filter(([id]) => hexOf(id) === hex);
    return { name: story.hexNames[hex], sites: Object.fromEntries(here.map(([id, part]) => [labelOf(id), part])) };
  }
}
