import type { Stream } from "../../../base/dice/stream.ts";
import { type HexId, hexOf, labelOf } from "../../../base/hex/id.ts";
import { homeOf } from "../../../input/campaign/home.ts";
import type { Realm } from "../../../input/lock/story-schema.ts";
import { SETTLEMENT_SIZES } from "../../../rules/geography.ts";
import { rollLairCount } from "../../../rules/stocking.ts";
import type { Atlas } from "../atlas.ts";
import { settlementSize } from "../stock.ts";
import { isWrittenUp } from "../written.ts";

type Letter = "L" | "F";
type Wish = (hex: HexId) => boolean;

/** Beyond this share of a realm's hexes, clues go where the story already is, so that the rest keep their own wonders. */
const STORY_SHARE = 0.55;
const SECTIONS = { L: "lairs", F: "features" } as const;

/** Finds a realm's story its places. Which hex gets each lair and feature follows from the seed and the land alone. */
export class Stage {
  /** The realm's settlements, largest first. */
  readonly towns: string[];
  /** Its hexes of dry land with no settlement, before any edit to one hex. */
  readonly wilds: HexId[];
  readonly #atlas: Atlas;
  readonly #realm: Realm;
  readonly #dice: Stream;
  readonly #sites = new Set<string>();
  readonly #used = new Set<HexId>();

  constructor(atlas: Atlas, realm: Realm, dice: Stream) {
    this.#atlas = atlas;
    this.#realm = realm;
    this.#dice = dice;
    const { hexes, map, roll } = atlas.campaign;
    const home = homeOf(roll);
    const { settlements } = atlas.geography;
    const onMap = realm.hexes.filter((id) => map.grid.has(id));
    const rank = (id: HexId): number => {
      const size = settlementSize(hexes.get(id) ?? {}, settlements[id], atlas.terrainAt(id).water);
      // Play begins at home, or else in the referee's own town.
      return size ? SETTLEMENT_SIZES.indexOf(size) + (id === home ? 20 : hexes.get(id)?.settlement ? 10 : 1) : 0;
    };
    this.towns = onMap
      .filter(rank)
      .sort((a, b) => rank(b) - rank(a))
      .map((id) => `${id}-S`);
    this.wilds = onMap.filter((id) => !atlas.landAt(id).water && !settlements[id]);
  }

  /** The hex with the best lot, among those that meet the most wishes in their order. */
  #choose(purpose: string, among: readonly HexId[], wishes: Wish[]): HexId | undefined {
    const dice = this.#dice.at(purpose);
    const lots = new Map(this.#realm.hexes.map((id) => [id, dice.random()]));
    const best = wishes.reduce((hexes, wish) => (hexes.some(wish) ? hexes.filter(wish) : hexes), among);
    return best.toSorted((a, b) => (lots.get(a) as number) - (lots.get(b) as number))[0];
  }

  /** The first label that is nobody's yet. A story that comes to a locked world takes the place of nothing. */
  #label(hex: HexId, letter: Letter): string {
    const { campaign, ledger } = this.#atlas;
    const section = SECTIONS[letter];
    const isRetold = ledger.earlier?.stories[this.#realm.id] !== undefined;
    const isTaken = (id: string): boolean =>
      isWrittenUp(campaign.hexes.get(hex)?.[section]?.[labelOf(id)]) ||
      campaign.journal.some(({ verb, subject }) => verb === "added" && subject === id) ||
      ledger.isArrival(id) ||
      (isRetold ? ledger.isInPlay(section, id) : ledger.earlier?.[section][id] !== undefined);
    let number = 1;
    while (isTaken(`${hex}-${letter}${number}`)) number++;
    return `${hex}-${letter}${number}`;
  }

  /** Whether the hex's own dice give it one, so that taking its place leaves the odds as they are. */
  #hasOne(hex: HexId, letter: Letter): boolean {
    const dice = this.#atlas.dice.at("hex", hex, 0, SECTIONS[letter]);
    return rollLairCount(dice, this.#atlas.campaign.roll[SECTIONS[letter]]) > 0;
  }

  /** The id of a new lair or feature, unless no hex is left that it `needs`. */
  site(purpose: string, letter: Letter, needs: Wish, ...wishes: Wish[]): string | undefined {
    const free = this.wilds.filter((hex) => !this.#sites.has(`${hex} ${letter}`) && needs(hex));
    const hex = this.#choose(purpose, free, [(id) => this.#hasOne(id, letter), (id) => !this.#used.has(id), ...wishes]);
    if (hex === undefined) return undefined;
    this.#sites.add(`${hex} ${letter}`);
    this.#used.add(hex);
    return this.#label(hex, letter);
  }

  /** A hex for a clue or an event, other than those of `apart` where there is room. */
  hex(purpose: string, apart: readonly string[]): HexId {
    const wantsMore = this.#used.size < this.#realm.hexes.length * STORY_SHARE;
    const taken = new Set(apart.map(hexOf));
    const hex = this.#choose(purpose, this.wilds, [(id) => !taken.has(id), (id) => this.#used.has(id) !== wantsMore]);
    this.#used.add(hex as HexId);
    return hex as HexId;
  }
}
