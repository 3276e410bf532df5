import type { Stream } from "../../base/dice/stream.ts";
import { type HexId, labelOf } from "../../base/hex/id.ts";
import type { Campaign } from "../../input/campaign/types.ts";
import type { Ledger } from "../../input/lock/ledger.ts";
import type { Steering } from "../../input/packs/steering.ts";
import type { Scene } from "../../input/packs/writer.ts";
import type { Limits } from "../../rules/danger.ts";
import type { Monster } from "../../rules/monster.ts";
import type { Claims } from "./claims.ts";

/** All that a hex's own rolls may depend on. No neighbour is here, which is why edits are local. */
export interface Ground extends Scene {
  id: HexId;
  campaign: Campaign;
  ledger: Ledger;
  /** The world's root stream, for decks that all hexes are dealt from. */
  root: Stream;
  dice: Stream;
  reroll: number;
  steering: Steering;
  limits: Limits | undefined;
  /** The names and entries that the hexes round it had when first rolled, which no edit changes. */
  claims(): Claims;
  /** Whether this is the one part of a large map where a unique monster may lair. */
  mayHouse(unique: Monster): boolean;
  /** The census keeps only claims, so its rolls leave out what cannot bear on one. */
  isCensus?: true;
}

/** The digest of an entry rolled on this ground. It is spelt out, so that a diff of the lock says what changed. */
export function digestOn({ terrain, climate, reroll }: Ground, ...more: (string | number)[]): string {
  return more.reduce<string>((digest, part) => `${digest} ${part}`, `${terrain.id} ${climate} ${reroll}`);
}

/** 3 for `0203-L3` or `L3`. */
export function numberOf(id: string): number {
  return Number((labelOf(id) || id).slice(1));
}

/** Who claims a pack's entry for a place. After a reroll it is another, so that it is not dealt the same. */
export function claimantOn(ground: Ground, id: string, reroll = 0): string {
  return ground.reroll + reroll === 0 ? id : `${id} rerolled`;
}
