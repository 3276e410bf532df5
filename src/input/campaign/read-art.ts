import { dataUrl } from "../../base/data-url.ts";
import type { Grid } from "../../base/hex/grid.ts";
import { parseReference } from "../../base/hex/id.ts";
import { host } from "../../base/host/host.ts";
import { HexwrightError, type Place } from "../../base/problems/problem.ts";
import { oneOfHint, suggest } from "../../base/problems/suggest.ts";
import { keyword } from "../../base/text/words.ts";
import { readBytes } from "../files/read.ts";
import { type CampaignReader, readHexId } from "./reader.ts";
import type { CampaignFile, MapFields } from "./schema.ts";
import { type FontFile, type MapImage, type Plate, SECTIONS } from "./types.ts";

type BookFields = NonNullable<CampaignFile["book"]>;

/** What each kind of font file opens with. */
const FONT_TYPES = new Map([
  ["\0\x01\0\0", "font/ttf"],
  ["true", "font/ttf"],
  ["OTTO", "font/otf"],
  ["wOFF", "font/woff"],
  ["wOF2", "font/woff2"],
]);
/** The sections that have no page of their own to follow a plate. */
const NO_PLATE_BEFORE = ["cover", "dungeons", "wanderers", "ids"];

function readFont(reader: CampaignReader, written: string, place: Place): string {
  const bytes = readBytes(reader.ownFile(written, place), place);
  const type = FONT_TYPES.get(String.fromCharCode(...bytes.subarray(0, 4)));
  if (type) return dataUrl(reader.counted({ mediaType: type, bytes }));
  const hint = "Use a TTF, OTF, WOFF or WOFF2 file.";
  throw new HexwrightError({ code: "wrong-file-kind", message: `${written} is not a font.`, hint });
}

export function readFonts(reader: CampaignReader, { fonts = {} }: BookFields): FontFile[] {
  return (["text", "titles", "figures"] as const).flatMap((use) => {
    const face = fonts[use];
    const read = (style: FontFile["style"]) => (file: unknown, place: () => Place) => ({
      use,
      style,
      url: readFont(reader, file as string, place()),
    });
    if (typeof face !== "object") return reader.field(fonts, use, read("regular")) ?? [];
    const styles = ["regular", "bold", "italic", "boldItalic"] as const;
    return styles.flatMap((style) => reader.field(face, style, read(style)) ?? []);
  });
}

function readBefore(grid: Grid, chapters: string[], typed: string): Plate["before"] {
  if (parseReference(typed)) return { hex: readHexId(grid, typed) };
  const { relative } = host().paths;
  const chapter = chapters.findIndex((file) => relative(file, typed) === "");
  if (chapter >= 0) return { chapter };
  const sections = SECTIONS.filter((name) => !NO_PLATE_BEFORE.includes(name));
  const section = sections.find((name) => name === keyword(typed));
  if (section) return { section };
  const hint = suggest(typed, [...sections, ...chapters]) ?? oneOfHint(sections);
  throw new HexwrightError({ code: "invalid-value", message: `"${typed}" is no hex, chapter or section.`, hint });
}

export function readPlates(reader: CampaignReader, grid: Grid, { plates, chapters = [] }: BookFields): Plate[] {
  const files = chapters.map((chapter) => (typeof chapter === "string" ? chapter : chapter.file));
  return reader
    .each(plates, (plate): Plate[] => {
      const picture = reader.field(plate, "file", (file, place) => reader.picture(file, place()));
      const before = reader.field(plate, "before", (typed) => readBefore(grid, files, typed)) ?? { section: "hexes" };
      return picture ? [{ picture, before, caption: plate.caption, known: plate.known ?? false }] : [];
    })
    .flat();
}

export function readMapImage(reader: CampaignReader, map: MapFields): MapImage | undefined {
  return reader.field(map, "image", (image, place) => {
    const written: Exclude<typeof image, string> = typeof image === "string" ? { file: image } : image;
    const { file, known = false, left = 0, right = 0, top = 0, bottom = 0 } = written;
    return { picture: reader.picture(file, place()), known, margins: { left, right, top, bottom } };
  });
}
