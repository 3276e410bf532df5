import type { HexId } from "../base/hex/id.ts";
import { repeat } from "../base/lists.ts";
import { capital, escapeMarkdown, sentences } from "../base/text/words.ts";
import type { BookSettings, CampaignMap } from "../input/campaign/types.ts";
import type { World } from "../world/types.ts";
import { terrainName } from "../world/wording.ts";
import { placeAnchor } from "./anchors.ts";
import { knownDungeonPage } from "./dungeon-page.ts";
import { type KnownHex, type KnownPlace, loreOf } from "./lore.ts";
import type { HexMark, MapHex, SubhexMarker, SubhexView } from "./map-types.ts";
import { drawnAs, hrefOf, neighboursOf, regionPlan } from "./map-views.ts";
import { noted } from "./notes.ts";
import { bindBook, includesSection } from "./outline.ts";
import { courseNotes, describeInn, STANCE_NOTES } from "./phrases.ts";
import { knownTownPage } from "./town.ts";
import type { Book, Entry, HexPage, Section } from "./types.ts";

const LOG_ROWS = { a4: 26, letter: 24, a5: 17, digest: 17, "6x9": 18 };
/** With fewer known hexes, the contents would be a page of white paper. */
const LEAST_FOR_CONTENTS = 40;

interface Gazetteer {
  map: CampaignMap;
  settings: BookSettings;
  known: ReadonlyMap<HexId, KnownHex>;
  printed: ReadonlySet<HexId>;
}

function whatItIs({ cleared, size, tenant }: KnownPlace): string | undefined {
  if (cleared) return tenant ? `*Cleared* of the ${escapeMarkdown(tenant)}.` : "*Cleared.*";
  const what = size ?? tenant;
  return what && `${escapeMarkdown(capital(what))}.`;
}

function placeEntry(place: KnownPlace, index: number): Entry {
  const { name, text = "", subhex, secured, stance, ruler, inn } = place;
  const deeds = sentences(stance && STANCE_NOTES[stance], secured ? "Held by the party." : "");
  const lead = subhex === undefined ? "(heard of)." : sentences(whatItIs(place), deeds);
  const notes = [...noted("ruler", ruler), ...noted("inn", inn && describeInn(inn))];
  return { kind: "place", label: String(index + 1), name, lead, subhex, text, notes };
}

function knownMap(
  gazetteer: Gazetteer,
  { id, terrain, places, explored, subhexes, rivers, roads }: KnownHex,
): SubhexView {
  const { grid } = gazetteer.map;
  const markers = places.flatMap(({ subhex, size, cleared }, index): SubhexMarker[] =>
    subhex === undefined
      ? []
      : [
          {
            label: String(index + 1),
            kind: size ? "settlement" : "feature",
            subhex,
            state: cleared ? "cleared" : undefined,
          },
        ],
  );
  const { orientation } = grid.layout;
  return {
    id,
    ink: gazetteer.settings.ink,
    orientation,
    ...drawnAs(terrain),
    neighbours: neighboursOf(gazetteer, grid, id, (next) => gazetteer.known.get(next)?.terrain),
    markers,
    explored,
    subhexes: subhexes && [...subhexes],
    rivers,
    roads,
  };
}

function knownPage(gazetteer: Gazetteer, hex: KnownHex): HexPage {
  const { id, name = "Unexplored", terrain, text = "", places } = hex;
  const isWorthMapping =
    gazetteer.settings.layout !== "compact" && (hex.explored.length > 0 || places.some(({ subhex }) => subhex));
  const home = includesSection(gazetteer.settings, "towns") ? places.find(({ town }) => town) : undefined;
  return {
    id,
    anchor: placeAnchor(id),
    name,
    text,
    facts: [],
    notes: [...courseNotes(gazetteer.map, hex), ...noted("state", hex.patrolled ? "patrolled by the party" : "")],
    town: home?.town && home.size && knownTownPage(gazetteer, { ...home.town, id }, home.name, home.size, home.town),
    dungeons: places.flatMap(({ name, dungeon }, index) =>
      dungeon && includesSection(gazetteer.settings, "dungeons")
        ? knownDungeonPage(`${id}-${index + 1}`, name, dungeon)
        : [],
    ),
    terrain: terrain ? terrainName(terrain) : "not yet visited",
    map: isWorthMapping ? knownMap(gazetteer, hex) : undefined,
    entries: places.map(placeEntry),
  };
}

/** A settlement that they have found has its own symbol. A dungeon is only a place until they have been inside. */
function markOf({ dungeon, subhex, size }: KnownPlace): HexMark[] {
  if (size) return [];
  return [dungeon ? "dungeon" : subhex === undefined ? "heard" : "found"];
}

function mapHex(world: World, gazetteer: Gazetteer, id: HexId, partyAt?: HexId): MapHex {
  const hex = gazetteer.known.get(id);
  const town = hex?.places.find(({ size }) => size);
  return {
    id,
    name: hex?.name,
    ...drawnAs(hex?.terrain),
    rivers: hex?.rivers,
    roads: hex?.roads,
    href: hrefOf(gazetteer, id),
    settlement: town?.size && { name: town.name, size: town.size, culture: world.cultureOf(id) },
    marks: [...new Set(hex?.places.flatMap(markOf)), ...(id === partyAt ? (["party"] as const) : [])],
  };
}

function heardSection(heard: ReturnType<typeof loreOf>["heard"]): Section {
  const entries = heard.map(
    ({ day, name, text }): Entry => ({
      kind: "note",
      label: "",
      name: `Day ${day}`,
      lead: name && `**${escapeMarkdown(name)}.**`,
      text,
      notes: [],
    }),
  );
  return { kind: "entries", title: "What we have heard", anchor: "heard", group: "heard", entries };
}

function travelLog({ paper }: BookSettings): Section {
  const head = ["Day", "Hex", "Weather", "What happened"];
  const rows = repeat(LOG_ROWS[paper], () => head.map(() => ""));
  return {
    kind: "tables",
    title: "Travel log",
    anchor: "log",
    group: "sheets",
    tables: [{ caption: "", head, rows, style: "log" }],
  };
}

function gazetteerOf({ campaign: { map } }: World, settings: BookSettings, hexes: KnownHex[]): Gazetteer {
  const known = new Map(hexes.map((hex) => [hex.id, hex]));
  return { map, settings, known, printed: new Set(includesSection(settings, "hexes") ? known.keys() : []) };
}

export function playerPages(world: World, settings: BookSettings): HexPage[] {
  const { hexes } = loreOf(world, settings);
  const gazetteer = gazetteerOf(world, settings, hexes);
  return hexes.map((hex) => knownPage(gazetteer, hex));
}

export function playerBook(world: World, settings: BookSettings, pages: HexPage[]): Book {
  const { map } = world.campaign;
  const lore = loreOf(world, settings);
  const gazetteer = gazetteerOf(world, settings, lore.hexes);
  const blank = { ink: settings.ink, orientation: map.grid.layout.orientation };
  const hasContents = pages.length >= LEAST_FOR_CONTENTS || settings.include.includes("contents");
  return bindBook(world, hasContents ? settings : { ...settings, omit: [...settings.omit, "contents"] }, {
    subtitle: "",
    edition: "The players’ gazetteer",
    map: regionPlan(
      { world, settings },
      (settings.hexes ?? map.grid.ids).map((id) => mapHex(world, gazetteer, id, lore.partyAt)),
    ),
    chapters: settings.chapters.filter((chapter) => chapter.known),
    prose: lore.prose,
    places: gazetteer.printed,
    body: [
      ["story", () => heardSection(lore.heard)],
      ["hexes", () => ({ kind: "hexes", title: "Gazetteer", anchor: "hexes", group: "gazetteer", hexes: pages })],
      ["sheets", () => ({ kind: "sheets", title: "Hexes to map", anchor: "sheets", group: "sheets", map: blank })],
      ["sheets", () => travelLog(settings)],
    ],
  });
}
