import { pick } from "../../base/dice/stream.ts";
import { type HexId, hexId, hexOf, offsetOf } from "../../base/hex/id.ts";
import { repeat } from "../../base/lists.ts";
import { memoised } from "../../base/memoised.ts";
import { Ledger } from "../../input/lock/ledger.ts";
import { type Monster, suits } from "../../rules/monster.ts";
import { MOST_FEATURES, MOST_LAIRS } from "../../rules/stocking.ts";
import type { Atlas } from "./atlas.ts";
import { Claims } from "./claims.ts";
import { type Groundwork, stockHex } from "./stock.ts";
import { shownName } from "./tenant.ts";

/** A map of up to this many hexes is counted whole. A larger one goes by blocks, so that a packet rolls only a few. */
const WHOLE_MAP = 200;
const BLOCK = 5;

/** What the lock has already given out. */
function claimLocked({ ledger: { earlier }, campaign }: Atlas, hex: HexId, claims: Claims): void {
  const heading = earlier?.headings[hex]?.rolled;
  if (!earlier || !heading) return;
  claims.claimName(heading.name, hex);
  const town = earlier.settlements[`${hex}-S`]?.rolled;
  if (town) claims.claimName(town.name, `${hex}-S`);
  if (town) claims.claimName(town.inn.name, `${hex}-S inn`);
  for (const id of repeat(MOST_LAIRS, (index) => `${hex}-L${index + 1}`)) {
    const tenant = earlier.lairs[id]?.rolled;
    if (tenant) claims.claimName(shownName(tenant.name, tenant), id);
    if (tenant) claims.claim(campaign.content.monsters.get(tenant.monster), id);
  }
  for (const id of repeat(MOST_FEATURES, (index) => `${hex}-F${index + 1}`)) {
    const feature = earlier.features[id]?.rolled;
    if (feature) claims.claimName(feature.name, id);
    if (feature) claims.claim(campaign.content.features.get(feature.situation), id);
  }
}

/** Rolls the hexes in turn as if nothing were written, and keeps only their claims. */
function count(atlas: Atlas, hexes: readonly HexId[]): Claims {
  const claims = new Claims();
  const campaign = { ...atlas.campaign, hexes: new Map(), journal: [] };
  const ledger = new Ledger(campaign);
  for (const hex of hexes) {
    claimLocked(atlas, hex, claims);
    const { name } = atlas.stories.partsIn(hex);
    if (name) claims.claimName(name, `${hex} story`);
  }
  const groundworks = hexes.map((hex) => {
    const { steering, limits } = atlas.ledger.helm.unedited(hex);
    const ground = atlas.ground(hex, atlas.landAt(hex));
    return atlas.groundworkOn({ ...ground, campaign, ledger, steering, limits, claims: () => claims, isCensus: true });
  });
  return completedLater(claims, groundworks);
}

/**
 * Distant hexes are asked only for their lairs, so the rest waits until it is needed. This stands apart from `count`,
 * whose ledger would otherwise be kept as long as the claims.
 */
function completedLater(claims: Claims, unstocked: Groundwork[]): Claims {
  return claims.readOnly(() => {
    for (const groundwork of unstocked.splice(0)) stockHex(groundwork);
  });
}

/** The corner of a hex's block, or none on a map that is counted whole. */
function cornerOf({ campaign }: Atlas, id: HexId): HexId | undefined {
  if (campaign.map.grid.ids.length <= WHOLE_MAP) return undefined;
  const { column, row } = offsetOf(id);
  return hexId({ column: column - (column % BLOCK), row: row - (row % BLOCK) });
}

/**
 * Gives whether a unique monster may lair in a hex. No block knows another's claims, so each such monster keeps to one
 * block: where the lock has it, or else that of a hex whose land suits it.
 */
export function uniquesOf(atlas: Atlas): (monster: Monster, id: HexId) => boolean {
  const { grid, climate } = atlas.campaign.map;
  const hauntOf = memoised((monster: Monster): HexId => {
    const locked = Object.entries(atlas.ledger.earlier?.lairs ?? {}).find(
      ([id, { rolled }]) => rolled.monster === monster.id && grid.has(hexOf(id)),
    );
    if (locked) return hexOf(locked[0]);
    const suited = grid.ids.filter((id) => suits(monster, atlas.landAt(id), climate));
    return pick(atlas.dice.at("unique", monster.id), suited.length > 0 ? suited : grid.ids);
  });
  return (monster, id) => !grid.has(id) || cornerOf(atlas, id) === cornerOf(atlas, hauntOf(monster));
}

/** Gives the claims that a hex's rolls must respect. Rolls that belong to no hex have none. */
export function censusOf(atlas: Atlas): (id: string) => Claims {
  const { grid } = atlas.campaign.map;
  const none = new Claims().readOnly(() => {});
  const ofBlock = memoised((corner: HexId | undefined): Claims => {
    const start = corner && offsetOf(corner);
    const block = start
      ? repeat(BLOCK * BLOCK, (at) =>
          hexId({ column: start.column + Math.floor(at / BLOCK), row: start.row + (at % BLOCK) }),
        )
      : grid.ids;
    return count(
      atlas,
      block.filter((id) => grid.has(id)),
    );
  });
  return (id) => (grid.has(id) ? ofBlock(cornerOf(atlas, id)) : none);
}
