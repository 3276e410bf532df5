import type { Book, SectionOf } from "../book/types.ts";
import { plainMap } from "../maps/region-map.ts";
import type { Size } from "../measures/size.ts";
import { dataUrl } from "./prose.ts";

/** A longer title is set smaller. */
const SHORT_TITLE = 40;

/** What `parts/front` shows: the title, over the campaign's picture or else its map. */
export function frontOf(
  { title, subtitle, edition, author }: Book,
  { map, picture }: SectionOf<"cover">,
  size: Size,
): object {
  const art = picture ? { picture: dataUrl(picture) } : { svg: plainMap({ ...map, size }) };
  return { title, subtitle, edition, author, isLong: title.length > SHORT_TITLE, ...art };
}

/** What a viewer or a browser calls the file. */
export function fileTitle({ title, edition }: Book): string {
  return edition ? `${title} · ${edition}` : title;
}
