import type { Campaign } from "../campaign/types.ts";
import { hexOf } from "../hex/id.ts";
import { HexwrightError } from "../problems/problem.ts";
import type { Monster } from "../rules/monster.ts";
import { LOCK_FORMAT, LOCK_SECTIONS, type LockSection } from "./format.ts";
import { type InPlay, inPlayBy, placeOfEntry } from "./in-play.ts";
import { landProblem } from "./land.ts";
import type { Lock } from "./schema.ts";

type Rolled<S extends LockSection> = Lock[S][string]["rolled"];
type Sections = { [S in LockSection]: Map<string, { digest: string; rolled: Rolled<S> }> };

/** Every roll passes through here: it is taken from the lock if it can be, and noted for the next lock. */
export class Ledger {
  readonly earlier: Lock | undefined;
  readonly #campaign: Campaign;
  readonly #inPlay: InPlay;
  readonly #sections: Sections;
  readonly #monsters: Map<string, Monster>;
  /** The hexes and lairs that have been rolled again since the lock was made. */
  readonly #replaced = new Set<string>();
  readonly #used = new Set<object>();

  constructor(campaign: Campaign, earlier?: Lock) {
    this.earlier = earlier;
    this.#campaign = campaign;
    this.#inPlay = inPlayBy(campaign.journal);
    this.#monsters = new Map(Object.entries(earlier?.monsters ?? {}));
    const sections = LOCK_SECTIONS.map((section) => [section, new Map(Object.entries(earlier?.[section] ?? {}))]);
    this.#sections = Object.fromEntries(sections);
  }

  /** The entry as it was locked, if it was rolled from the same things. */
  find<S extends LockSection>(section: S, id: string, digest: string): Rolled<S> | undefined {
    const entry = this.#sections[section].get(id);
    if (entry?.digest !== digest) return undefined;
    this.#used.add(entry);
    return entry.rolled;
  }

  /** `digest` covers what the entry is rolled from. `roll` gives undefined if there is nothing to roll. */
  keep<S extends LockSection, R extends Rolled<S> | undefined>(
    section: S,
    id: string,
    digest: string,
    roll: () => R,
  ): R {
    const locked = this.find(section, id, digest);
    if (locked !== undefined) return locked as R;
    const entry = this.#sections[section].get(id);
    if (entry && section !== "contents") {
      this.#refuseIfInPlay(id, entry.rolled);
      this.#replaced.add(id);
    }
    const rolled = roll();
    if (rolled === undefined) return rolled;
    const fresh = { digest, rolled };
    this.#sections[section].set(id, fresh);
    this.#used.add(fresh);
    return rolled;
  }

  /** A monster's figures as they were when it first entered this world. */
  monster(id: string): Monster {
    const locked = this.#monsters.get(id);
    if (locked) return locked;
    const monster = this.#campaign.content.monsters.get(id) as Monster;
    this.#monsters.set(id, monster);
    return monster;
  }

  toLock(land: Pick<Lock, "land" | "geography">): Lock {
    // What a reroll left behind would later pass for an edit to whatever play puts in its place.
    const stands = (id: string, entry: object): boolean =>
      this.#used.has(entry) || !(this.#replaced.has(hexOf(placeOfEntry(id))) || this.#replaced.has(placeOfEntry(id)));
    const sections = LOCK_SECTIONS.map((section) => {
      const entries: Record<string, object> = {};
      for (const [id, entry] of this.#sections[section]) if (stands(id, entry)) entries[id] = entry;
      return [section, entries];
    });
    return {
      format: LOCK_FORMAT,
      seed: this.#campaign.seed,
      packs: this.earlier?.packs ?? this.#campaign.content.digest,
      ...land,
      ...Object.fromEntries(sections),
      monsters: Object.fromEntries(this.#monsters),
    };
  }

  #refuseIfInPlay(entryId: string, rolled: unknown): void {
    const line = this.#inPlay(entryId, rolled);
    if (!line) return;
    const ofTheLand = this.earlier && landProblem(this.#campaign, this.earlier);
    if (ofTheLand) throw new HexwrightError(ofTheLand);
    const id = placeOfEntry(entryId);
    throw new HexwrightError({
      message: `an edit would roll ${id} again, but it is already in play.`,
      hint: 'Undo the edit to its terrain, monster, kind, rules or reroll; a "change" line in the journal can alter it.',
      place: this.#campaign.placeOf(id),
      also: { message: "the journal names it here.", place: line.place },
    });
  }
}
