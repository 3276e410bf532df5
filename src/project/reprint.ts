import type { BookSettings } from "../campaign/types.ts";
import type { HexId } from "../hex/id.ts";
import { repeat } from "../lists/repeat.ts";
import { digestOf } from "../text/digest.ts";
import { memoisedFor } from "../text/memoised.ts";
import { sitesIn } from "../world/sites-in.ts";
import type { Hex } from "../world/types.ts";
import type { HexRecords } from "./output/manifest.ts";

/** How a book differs from the last one built in its folder. */
export interface BookChanges {
  /** Changed or new. */
  hexes: HexId[];
  /** No longer in the book. */
  removed: HexId[];
  /** The pages that the changed hexes are on. Empty without a PDF. */
  pages: number[];
  /** The first page of a hex that is the same as before but on another page. */
  renumberedFrom?: number;
}

/** Where a printed book's hexes lie. */
export interface HexPages {
  firstPageOf(id: HexId): number | undefined;
  /** The last page of the last hex. */
  end: number;
  /** Hexes run on, so one may end on the page where the next begins. */
  shared: boolean;
}

/** Monsters, factions and terrains each turn up in many hexes. */
const sharedDigest = memoisedFor<object, string>(digestOf);

/** A digest of what an edition shows of a hex; undefined if it shows nothing. */
export function hexDigest(hex: Hex, edition: BookSettings["edition"]): string | undefined {
  if (edition === "referee") {
    // A visit alone changes nothing on the referee's page.
    const { id, name, text, secret, terrain, region, water, rivers, roads, skyline, explored, patrolled, encounters } =
      hex;
    const heading = [
      id,
      name,
      text,
      secret,
      sharedDigest(terrain),
      region,
      water,
      rivers,
      roads,
      skyline,
      explored,
      patrolled,
    ];
    const rows = [...encounters.main, ...encounters.secondary];
    const shown = rows.map(
      ({ faces, lair, monster, number }) => `${faces.length} ${lair} ${monster?.name} ${number === 1}`,
    );
    const lairs = hex.lairs.map((lair) => ({
      ...lair,
      known: 0,
      monster: sharedDigest(lair.monster),
      faction: lair.faction && sharedDigest(lair.faction),
      restock: lair.restock && { ...lair.restock, monster: lair.restock.monster.name },
    }));
    const others = sitesIn({ ...hex, lairs: [] }).map((site) => ({ ...site, known: 0 }));
    return digestOf([heading, shown, lairs, others]);
  }
  const known = [hex, ...sitesIn(hex)].flatMap((place) => place.known ?? []);
  return known.length > 0 ? digestOf(known) : undefined;
}

export function recordHexes(digests: ReadonlyMap<HexId, string>, pages?: HexPages): HexRecords {
  return Object.fromEntries([...digests].map(([id, digest]) => [id, { digest, page: pages?.firstPageOf(id) }]));
}

function pagesOf(changed: ReadonlySet<HexId>, ids: HexId[], { firstPageOf, end, shared }: HexPages): number[] {
  const starts = ids.flatMap((id) => {
    const first = firstPageOf(id);
    return first === undefined ? [] : [{ id, first }];
  });
  const pages = starts.flatMap(({ id, first }, index) => {
    if (!changed.has(id)) return [];
    const next = starts[index + 1]?.first;
    const last = next === undefined ? end : next - (shared ? 0 : 1);
    return repeat(Math.max(1, last - first + 1), (offset) => first + offset);
  });
  return [...new Set(pages)];
}

/** `digests` is in the book's order. */
export function changesSince(earlier: HexRecords, digests: ReadonlyMap<HexId, string>, pages?: HexPages): BookChanges {
  const ids = [...digests.keys()];
  const changed = new Set(ids.filter((id) => earlier[id]?.digest !== digests.get(id)));
  const moved = ids.find((id) => !changed.has(id) && earlier[id]?.page && earlier[id].page !== pages?.firstPageOf(id));
  return {
    hexes: [...changed],
    removed: Object.keys(earlier)
      .filter((id) => !digests.has(id))
      .sort(),
    pages: pages ? pagesOf(changed, ids, pages) : [],
    renumberedFrom: moved === undefined ? undefined : pages?.firstPageOf(moved),
  };
}
