import { type Stream, seeded } from "../../base/dice/stream.ts";
import type { HexId } from "../../base/hex/id.ts";
import { memoised } from "../../base/memoised.ts";
import type { Campaign } from "../../input/campaign/types.ts";
import { Ledger } from "../../input/lock/ledger.ts";
import type { Lock, RolledLand } from "../../input/lock/schema.ts";
import { readTerrain } from "../../input/packs/terrains.ts";
import type { Geography } from "../../rules/geography.ts";
import type { Terrain } from "../../rules/terrain.ts";
import { censusOf, uniquesOf } from "./census.ts";
import type { Claims } from "./claims.ts";
import type { Ground } from "./ground.ts";
import { rollLands } from "./land.ts";
import { withSuitableNames } from "./map-names.ts";
import { type Groundwork, layGroundwork, type Stock, stockHex } from "./stock.ts";
import { realmsOf } from "./story/realms.ts";
import { RolledStories } from "./story/rolled.ts";

/** The world before play. It rolls a hex when it is first asked for. */
export class Atlas {
  readonly campaign: Campaign;
  readonly dice: Stream;
  readonly ledger: Ledger;
  readonly geography: Geography;
  readonly stories: RolledStories;
  readonly #census: (id: string) => Claims;
  readonly #uniques: ReturnType<typeof uniquesOf>;
  readonly #lands: [RolledLand, ...RolledLand[]];

  constructor(campaign: Campaign, lock?: Lock, ledger = new Ledger(campaign, lock)) {
    this.campaign = campaign;
    this.dice = seeded(campaign.seed);
    this.ledger = ledger;
    this.#lands = rollLands(campaign, this.dice, this.ledger.helm.at("").steering, lock);
    this.#census = censusOf(this);
    this.#uniques = uniquesOf(this);
    const [{ land, geography: named }] = this.#lands;
    const geography = withSuitableNames(this, named, land.culture ?? "lowland");
    this.geography = geography;
    const realms = this.#hasStories() ? realmsOf(this) : [];
    const villages = realms.flatMap(({ village }) =>
      village && campaign.roll.settlements && geography.terrain[village] ? [[village, "village"]] : [],
    );
    this.geography = { ...geography, settlements: { ...Object.fromEntries(villages), ...geography.settlements } };
    this.stories = new RolledStories(this, realms);
  }

  /** A story needs lairs and features, so it comes to a region that rolls none only if it is asked for. */
  #hasStories(): boolean {
    const { story, roll } = this.campaign;
    return this.ledger.rolls("story") && (story.wanted ?? (roll.lairs !== "0" && roll.features !== "0"));
  }

  readonly terrain = memoised((id: string): Terrain => readTerrain(this.campaign.content.terrains, id));

  readonly groundwork = memoised((id: HexId): Groundwork => {
    const reroll = this.campaign.hexes.get(id)?.reroll ?? 0;
    return this.groundworkOn(this.ground(id, this.terrainAt(id), reroll));
  });

  groundworkOn(ground: Ground): Groundwork {
    return layGroundwork(ground, this.geography.settlements[ground.id], this.stories.partsIn(ground.id));
  }

  readonly stock = memoised((id: HexId): Stock => stockHex(this.groundwork(id)));

  /** The terrain before any edit to the one hex. */
  landAt(id: HexId): Terrain {
    return this.terrain(this.geography.terrain[id] as string);
  }

  terrainAt(id: HexId): Terrain {
    return this.terrain(this.campaign.hexes.get(id)?.terrain ?? (this.geography.terrain[id] as string));
  }

  /** `id` keys the dice: a hex's, or a word for rolls that belong to no hex. */
  ground(id: string, terrain: Terrain, reroll = 0): Ground {
    const { campaign, ledger, dice } = this;
    const { content, map } = campaign;
    const { steering, limits } = ledger.helm.at(id);
    return {
      id,
      steering,
      limits,
      claims: () => this.#census(id),
      mayHouse: (unique) => this.#uniques(unique, id),
      content,
      terrain,
      campaign,
      ledger,
      reroll,
      climate: map.climate,
      root: dice,
      dice: dice.at("hex", id, reroll),
    };
  }

  omens(table: string): Lock["omens"][string]["rolled"] {
    const { content, map } = this.campaign;
    return this.ledger.keep("omens", table, map.climate, () =>
      (content.tables.get(table) ?? [])
        .filter(
          (entry) =>
            (entry.climate?.includes(map.climate) ?? true) && !this.ledger.helm.at("").steering.mentions(entry),
        )
        .map(({ name, text }) => ({ ...(name && { name }), text })),
    );
  }

  toLock(): Lock {
    const [land, ...others] = this.#lands;
    return this.ledger.toLock(land, others);
  }
}
