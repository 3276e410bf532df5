import type { HexId } from "../hex/id.ts";
import { repeat } from "../lists/repeat.ts";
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
