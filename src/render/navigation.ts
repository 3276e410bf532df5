import type { Book, HexPage, Section } from "../book/types.ts";
import type { Bookmark, PrintJob } from "../pdf/types.ts";

function hexBookmark({ id, name, anchor, dungeons }: HexPage): Bookmark {
  return { title: `${id} ${name}`, anchor, children: dungeons.map(({ name, anchor }) => ({ title: name, anchor })) };
}

function childrenOf(section: Section): Bookmark[] {
  if (section.kind === "hexes") return section.hexes.map(hexBookmark);
  return section.kind === "indexes" ? section.indexes.map(({ title, anchor }) => ({ title, anchor })) : [];
}

export function bookmarksOf({ sections }: Book): Bookmark[] {
  return sections
    .filter(({ kind }) => kind !== "cover")
    .map((section) => ({ title: section.title, anchor: section.anchor, children: childrenOf(section) }));
}

/** A running head is plain ASCII, so a chapter whose title is not has none. */
export function runningHeads({ sections }: Book): PrintJob["heads"] {
  return sections.flatMap((section) => {
    if (section.kind === "hexes") return section.hexes.map(({ id, anchor }) => ({ anchor, text: id }));
    const isPlain = section.kind !== "cover" && /^[ -~]{1,60}$/.test(section.title);
    return [{ anchor: section.anchor, text: isPlain ? section.title : "" }];
  });
}
