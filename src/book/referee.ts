import { type HexId, offsetOf } from "../base/hex/id.ts";
import { monsterAnchor } from "../base/text/links.ts";
import { counted } from "../base/text/words.ts";
import type { BookSettings } from "../input/campaign/types.ts";
import { sitesIn } from "../world/sites-in.ts";
import type { Hex, World } from "../world/types.ts";
import { factionSection, journalSection, spareLairs, spareSection, weatherSection } from "./appendices.ts";
import { bestiarySection, figuresOf, linkedMonsters, monstersIn, monstersOfStory } from "./bestiary.ts";
import { compactPage, hasWrittenKey } from "./compact.ts";
import { withFights } from "./fight-pages.ts";
import { hexPage } from "./hex-page.ts";
import { indexSection } from "./indexes.ts";
import { type Edition, refereeMap } from "./map-views.ts";
import { bindBook, includesSection } from "./outline.ts";
import { withoutBlankNotes } from "./own/blank-notes.ts";
import { rulesSection } from "./reference.ts";
import { restockSection } from "./restock.ts";
import { storySections } from "./story.ts";
import { refereeToday } from "./today.ts";
import { townPage } from "./town.ts";
import type { Book, HexPage, Section } from "./types.ts";

export function placesIn(hexes: readonly Hex[]): Set<string> {
  const sites = hexes.flatMap((hex) => [hex, ...sitesIn(hex)]);
  return new Set(sites.map(({ id }) => id));
}

/** The block that holds the chosen hexes, with a ring of context. */
function mapped({ campaign }: World, chosen: readonly HexId[]): HexId[] {
  const offsets = chosen.map(offsetOf);
  const near = (axis: "column" | "row"): ((id: HexId) => boolean) => {
    const numbers = offsets.map((offset) => offset[axis]);
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    return (id) => offsetOf(id)[axis] >= least - 1 && offsetOf(id)[axis] <= most + 1;
  };
  const block = campaign.map.grid.ids.filter(near("column")).filter(near("row"));
  // A few hexes far apart would otherwise bring in the whole of a vast map.
  if (block.length <= Math.max(400, 4 * chosen.length)) return block;
  const around = new Set(chosen.flatMap((id) => campaign.map.grid.within(id, 1)));
  return block.filter((id) => around.has(id));
}

function editionOf(world: World, settings: BookSettings): Edition {
  const ids = settings.hexes ?? world.campaign.map.grid.ids;
  return { world, settings, printed: new Set(includesSection(settings, "hexes") ? ids : []) };
}

export function refereePage(edition: Edition, id: HexId): HexPage {
  const { world, settings } = edition;
  const [hex, isCompact] = [world.hex(id), settings.layout === "compact"];
  const keyed = (isCompact ? compactPage : hexPage)(edition, hex, includesSection(settings, "dungeons"));
  const page = withFights(world, hex, keyed, {
    isBrief: isCompact,
    withWanderers: includesSection(settings, "wanderers"),
  });
  const hasTown = includesSection(settings, "towns") || (!settings.omit.includes("towns") && hasWrittenKey(world, id));
  if (hasTown) page.town = townPage(edition, hex);
  return settings.prose === "own" ? withoutBlankNotes(page) : page;
}

export function refereePages(world: World, settings: BookSettings): HexPage[] {
  const edition = editionOf(world, settings);
  return (settings.hexes ?? world.campaign.map.grid.ids).map((id) => refereePage(edition, id));
}

export function refereeBook(world: World, settings: BookSettings, pages: HexPage[]): Book {
  const { campaign } = world;
  const ids = settings.hexes ?? campaign.map.grid.ids;
  const hexes = ids.map((id) => world.hex(id));
  const isCompact = settings.layout === "compact";
  const spares = includesSection(settings, "spares") ? spareLairs(world, hexes) : [];
  const key = (): Section => ({
    kind: "hexes",
    title: "The hexes",
    anchor: "hexes",
    group: "hexes",
    intro: ids.length < campaign.map.grid.ids.length ? "† marks a place that is not in this book." : undefined,
    hexes: pages,
  });
  const linked = linkedMonsters(world);
  const story = includesSection(settings, "story") ? storySections(editionOf(world, settings), ids) : [];
  const monsters = [
    ...linked,
    ...(isCompact ? [] : monstersOfStory(world, story)),
    ...monstersIn(hexes, !isCompact),
    ...spares.map(({ monster }) => monster),
  ];
  const book = bindBook(world, settings, {
    subtitle: `A referee’s guide to ${counted(ids.length, "hex", "hexes")}`,
    seed: campaign.seed,
    map: refereeMap(editionOf(world, settings), mapped(world, ids)),
    chapters: settings.chapters,
    prose: world.resolve,
    places: placesIn(hexes),
    body: [
      ["story", () => story],
      ["hexes", key],
      ["rules", () => rulesSection(world)],
      ["factions", () => factionSection(world, hexes)],
      ["journal", () => journalSection(world)],
      ["weather", () => weatherSection(world)],
      ["restock", () => restockSection(world, hexes)],
      ["spares", () => spareSection(world, spares)],
      ["bestiary", () => bestiarySection(world, monsters, hexes, isCompact ? "compact" : "full")],
      ["indexes", () => indexSection(world, includesSection(settings, "hexes") ? hexes : [])],
    ],
  });
  const hasBestiary = book.sections.some(({ group }) => group === "bestiary");
  return {
    ...book,
    places: new Set([...book.places, ...(hasBestiary ? linked.map(({ id }) => monsterAnchor(id)) : [])]),
    today: refereeToday(world, hexes, includesSection(settings, "weather")),
    figures: hasBestiary
      ? figuresOf(world, isCompact ? [...monstersIn(hexes, true), ...monsters] : monsters, hexes, isCompact)
      : undefined,
  };
}
