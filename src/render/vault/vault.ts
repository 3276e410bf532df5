import type { HexId } from "../../base/hex/id.ts";
import { isDeviceName } from "../../base/text/device-names.ts";
import { isMonsterLink } from "../../base/text/links.ts";
import { slug } from "../../base/text/words.ts";
import { placeAnchor } from "../../book/anchors.ts";
import { mapName, mapTitle } from "../../book/dungeon-page.ts";
import type { Book, HexPage, Index, Section } from "../../book/types.ts";
import type { Picture } from "../../input/campaign/types.ts";
import { regionFile } from "../map-files.ts";
import { dungeonMap } from "../maps/dungeon-map.ts";
import { mapLegend } from "../maps/legend.ts";
import { reachMap } from "../maps/region-map.ts";
import { blankSubhexMap, subhexMap } from "../maps/subhex-map.ts";
import { townMap } from "../maps/town/town-map.ts";
import { hexesOf, type Neighbour, neighboursIn } from "../markup/region.ts";
import { NoteWriter, noteHeading, paragraphs } from "./notes.ts";
import { plain, safeName, VaultProse } from "./text.ts";

type VaultFiles = Map<string, string | Uint8Array>;

const HOME = "Index";
/** Short enough for any file system, even in four-byte letters. */
const MOST_NAME_LETTERS = 50;
const LEGEND_ROOM = { width: 480, height: 200 };

function fileName(title: string): string {
  const name = [...safeName(title.replaceAll(".", " "))].slice(0, MOST_NAME_LETTERS).join("").trim();
  return isDeviceName(name) ? `The ${name}` : name;
}

function frontMatter(fields: Record<string, string | string[] | undefined>): string {
  const lines = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}: ${JSON.stringify(value)}` : []));
  return ["---", ...lines, "---"].join("\n");
}

/** Lays a book out as files. Every note's name is unique, so a wiki link needs no folder. */
class Vault {
  readonly files: VaultFiles = new Map();
  readonly #book: Book;
  readonly #prose: VaultProse;
  readonly #writer: NoteWriter;
  readonly #neighboursOf: (id: HexId) => Neighbour[];
  readonly #taken = new Set([HOME.toLowerCase()]);
  /** By anchor: a note, or a note and a heading. */
  readonly #targets = new Map<string, string>();
  readonly #pictures = new Map<Picture, string>();
  /** The way from the note being written to the top of the vault. */
  #up = "";

  constructor(book: Book) {
    this.#book = book;
    this.#neighboursOf = neighboursIn(book);
    this.#prose = new VaultProse(book, {
      targetOf: (id) =>
        book.places.has(id) ? this.#targets.get(isMonsterLink(id) ? "bestiary" : placeAnchor(id)) : undefined,
      pictureAt: (href) => this.#picture(book.pictures.get(href)),
    });
    this.#writer = new NoteWriter(this.#prose);
    for (const { id, anchor, name, entries } of hexesOf(book)) {
      const note = this.#name(anchor, `${id.replace(".", "-")} ${name}`);
      for (const entry of entries) if (entry.anchor) this.#targets.set(entry.anchor, `${note}#${noteHeading(entry)}`);
    }
  }

  write(): VaultFiles {
    const sections = this.#book.sections.filter(({ kind }) => kind !== "cover" && kind !== "contents");
    const notes = sections.map((section) => this.#section(section));
    this.#home(notes);
    this.#up = "../";
    for (const hex of hexesOf(this.#book)) this.#hex(hex);
    return this.files;
  }

  #name(anchor: string, title: string): string {
    const wanted = fileName(title) || anchor;
    let name = wanted;
    for (let copy = 2; this.#taken.has(name.toLowerCase()); copy++) name = `${wanted} ${copy}`;
    this.#taken.add(name.toLowerCase());
    this.#targets.set(anchor, name);
    return name;
  }

  #note(path: string, ...parts: (string | false | undefined)[]): void {
    this.files.set(`${path}.md`, `${paragraphs(...parts)}\n`);
  }

  #map(name: string, svg: string, words: string): string {
    this.files.set(`Maps/${name}.svg`, svg);
    return `![${plain(words)}](${this.#up}Maps/${name}.svg)`;
  }

  /** Copied only when it is shown, and numbered, since even the name of a file might tell a secret. */
  #picture(picture?: Picture): string | undefined {
    if (!picture) return undefined;
    const extension = /\/(\w+)/.exec(picture.mediaType)?.[1];
    const path = this.#pictures.get(picture) ?? `Pictures/picture-${this.#pictures.size + 1}.${extension}`;
    this.#pictures.set(picture, path);
    this.files.set(path, picture.bytes);
    return this.#up + path;
  }

  #plates(anchor: string): string[] {
    return (this.#book.plates?.get(anchor) ?? []).map(({ picture, caption = "" }) =>
      paragraphs(`![${plain(caption)}](${this.#picture(picture)})`, plain(caption)),
    );
  }

  #home(notes: string[]): void {
    const { title, subtitle, edition, author, blurb, sections } = this.#book;
    const cover = this.#picture(sections.find((section) => section.kind === "cover")?.picture);
    this.#note(
      HOME,
      frontMatter({ title: safeName(title), author: author && safeName(author) }),
      `# ${plain(title)}`,
      [subtitle, edition, author].flatMap((line) => (line ? plain(line) : [])).join(" · "),
      cover && `![Cover](${cover})`,
      this.#prose.write(blurb),
      notes.map((note) => `- [[${note}]]`).join("\n"),
    );
  }

  #hex(hex: HexPage): void {
    const { id, name, anchor, terrain, region, map } = hex;
    const { ink } = this.#book.look;
    const unlinked = Object.entries(map?.neighbours ?? {}).map(([side, next]) => [side, { ...next, href: undefined }]);
    const svg = map && subhexMap({ ...map, neighbours: Object.fromEntries(unlinked) });
    const around = this.#neighboursOf(id).map((next) => `${next.point} [[${this.#targets.get(next.anchor)}]]`);
    this.#note(
      `Hexes/${this.#targets.get(anchor)}`,
      frontMatter({
        hex: id,
        name: safeName(name),
        terrain: safeName(terrain),
        region: region && safeName(region),
        aliases: [id, safeName(name)].filter(Boolean),
        tags: ["hex"],
      }),
      `# ${id} ${plain(name)}`,
      ...this.#plates(anchor),
      around.length > 0 && around.join(" · "),
      this.#writer.hex(
        hex,
        svg && this.#map(anchor, svg, `Sub-hexes of ${id}`),
        (dungeon, floor) => {
          const title = mapTitle(dungeon, floor);
          return floor.map
            ? this.#map(slug(mapName(dungeon, floor)), dungeonMap(floor.map, { ink, title }), title)
            : "";
        },
        hex.town?.map && this.#map(`town-${id}`, townMap(hex.town.map), `Map of ${hex.town.name}`),
      ),
    );
  }

  /** Gives the note's name. */
  #section(section: Section): string {
    const { title, anchor, group, intro } = section;
    const name = this.#name(anchor, title);
    const heading = [frontMatter({ tags: [slug(group)] }), `# ${plain(title)}`, intro && this.#prose.write(intro)];
    this.#note(name, ...heading, ...this.#plates(anchor), this.#bodyOf(section).join("\n\n"));
    return name;
  }

  #bodyOf(section: Section): string[] {
    switch (section.kind) {
      case "map":
        return [
          this.#map(section.anchor, regionFile(section.map).svg, section.map.title),
          this.#map(`${section.anchor}-key`, mapLegend({ ...section.map, size: LEGEND_ROOM }), "Key to the map"),
        ];
      case "prose":
        return [paragraphs(section.imprint && this.#prose.write(section.imprint), this.#prose.write(section.text))];
      case "hexes":
        return [section.hexes.map((hex) => `- [[${this.#targets.get(hex.anchor)}]], ${plain(hex.terrain)}`).join("\n")];
      case "story":
        return this.#writer.story(
          section,
          section.reach && this.#map(section.anchor, reachMap(section.reach), section.reach.map.title),
        );
      case "entries":
        return section.entries.map((entry) => this.#writer.entry(entry));
      case "tables":
        return section.tables.map((table) => this.#writer.table(table));
      case "list":
        return section.items.map((item) => this.#writer.item(item));
      case "indexes":
        return section.indexes.map((index) => this.#index(index));
      case "sheets":
        return [this.#map("blank-hex", blankSubhexMap(section.map), "A blank hex")];
      default:
        return [];
    }
  }

  #index({ title, terms }: Index): string {
    const lines = terms.map(
      ({ term, places }) => `- ${plain(term)}: ${places.map((id) => this.#prose.link(id)).join(", ")}`,
    );
    return `## ${plain(title)}\n\n${lines.join("\n")}`;
  }
}

/** A book as a folder that opens in Obsidian. */
export function vaultOf(book: Book): VaultFiles {
  return new Vault(book).write();
}
