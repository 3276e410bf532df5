import type { HexId } from "../base/hex/id.ts";
import { capital, escapeMarkdown, sentences } from "../base/text/words.ts";
import type { BookSettings, CampaignMap } from "../input/campaign/types.ts";
import type { SettlementSize } from "../rules/geography.ts";
import { type Calling, type PlaceKind, RULER_LEVELS, SERVICES, type Service } from "../rules/town.ts";
import { publicLabels } from "../world/town/key.ts";
import type { Hireling, KnownTown, Town, TownPlace, TownSite } from "../world/town-types.ts";
import type { Crossing, Hex, Prose, World } from "../world/types.ts";
import { placeAnchor } from "./anchors.ts";
import { monsterFighter } from "./fights/fighter.ts";
import { FightSheet } from "./fights/sheet.ts";
import { statBlock } from "./fights/stat-block.ts";
import type { TownView } from "./map-types.ts";
import { journalNotes, type Note, noted } from "./notes.ts";
import type { Entry, Table, TownPage } from "./types.ts";

const QUESTIONS: Record<Service, string> = {
  sleep: "Sleep",
  heal: "Heal",
  buy: "Buy",
  sell: "Sell",
  hire: "Hire",
  ask: "Ask",
  travel: "Travel",
  law: "Law",
};

/** What a place is, where its name may not say. */
const KINDS: Partial<Record<PlaceKind, string>> = {
  inn: "inn",
  shrine: "shrine",
  store: "general store",
  smith: "smith",
  hall: "ruler’s court",
  tavern: "tavern",
  dealer: "gem dealer",
  healer: "healer",
  stable: "stables",
  sage: "sage",
  temple: "temple",
  den: "fence",
  lodging: "fine lodging",
  watch: "the watch",
  mage: "magic-user",
};

/** As much of a hex as its settlement's map shows. */
interface Setting {
  id: HexId;
  rivers?: Crossing[];
  roads?: Crossing[];
}

interface Edition {
  map: CampaignMap;
  settings: BookSettings;
}

function townView(
  { map, settings }: Edition,
  hex: Setting,
  name: string,
  size: SettlementSize,
  site: TownSite,
  places: TownView["places"],
): TownView | undefined {
  if (size === "hamlet" || places.length === 0) return undefined;
  const { rivers = [], roads = [] } = hex;
  const exits = roads.flatMap(({ name, from, to }) =>
    [from, to].flatMap((side) => (side ? [{ side, name, leadsTo: map.grid.neighbour(hex.id, side) }] : [])),
  );
  return {
    ...site,
    name,
    size,
    places,
    rivers,
    roads: exits.filter(({ side }, index) => exits.findIndex((exit) => exit.side === side) === index),
    ink: settings.ink,
    orientation: map.grid.layout.orientation,
  };
}

function glance({ offers, places }: Town): Table {
  const at = (number?: number): Prose => {
    const place = places.find((each) => each.number === number);
    return place ? `**${number} ${escapeMarkdown(place.name)}.**` : "";
  };
  const rows = SERVICES.flatMap((service) => {
    const answers = offers.filter((offer) => offer.service === service);
    // Places with the same terms share a line. What is said of the whole settlement has one of its own.
    const lines = answers
      .filter(({ place, terms }, index) => place && answers.findIndex((other) => other.terms === terms) === index)
      .map(({ text, terms }) =>
        sentences(...answers.filter((other) => other.terms === terms).map(({ place }) => at(place)), text, terms),
      );
    const general = answers.find(({ place }) => !place);
    lines.push(sentences(general?.text && "**Everywhere.**", general?.text, general?.terms));
    return lines.filter(Boolean).map((line, index) => [index === 0 ? QUESTIONS[service] : "", line]);
  });
  return {
    caption: "",
    head: ["To", "Where, and at what price, unless its Trade or Custom says otherwise"],
    rows,
    style: "glance",
  };
}

/** What a referee would otherwise have to make up. */
function toHand({ wording }: World, { names, hirelings }: Town, size: SettlementSize): Note[] {
  const like = (calling: Calling): Hireling | undefined =>
    hirelings.find((each) => each.calling === calling && each.monster);
  const [porter, soldier] = [like("porter"), like("fighter") ?? like("guide")];
  const level = RULER_LEVELS[size];
  const standIn = `the stand-in for ${level > 1 ? "knights" : "armed people"}`;
  const ruler = wording.system.measures.level ? standIn : `fighters of level ${level}`;
  const folk = [
    porter && `as H${porter.number}`,
    soldier && `guards and old soldiers as H${soldier.number}`,
    `the ruler and any champion as ${ruler}`,
  ];
  return [
    ...noted("spareNames", escapeMarkdown(names.join(", "))),
    ...noted("folk", porter && `${folk.filter(Boolean).join("; ")}, unless more is said`),
  ];
}

function eventTable({ events }: Town): Table | undefined {
  const rows = events.filter(Boolean).map((event, index) => [String(index + 1), event]);
  return rows.length > 0
    ? { caption: "In the streets", head: [`d${rows.length}`, "Once a day"], rows, style: "rumours" }
    : undefined;
}

function placeEntry(place: TownPlace, all: TownPlace[]): Entry {
  const { id, number, kind, name, keeper, text, detail, secret, wants, ties, closed, hidden } = place;
  const what = [kind && KINDS[kind], keeper && `**${escapeMarkdown(keeper)}**`].filter(Boolean).join(", ");
  const namedBy = all.filter((other) => other.ties.some(({ to }) => to === id));
  const seeAlso = namedBy.map((other) => `${escapeMarkdown(other.keeper)} (${other.number})`).join(", ");
  return {
    kind: "room",
    label: String(number),
    name,
    lead: sentences(what && `${capital(what)}.`, closed ? "*Closed.*" : "", hidden ? "*Not on the players’ map.*" : ""),
    text,
    detail,
    // A secret follows from the want, so the ties come after both.
    secret: wants ? "" : secret,
    notes: [
      ...noted("wants", wants).map((want) => ({ ...want, secret })),
      ...noted("ties", sentences(...ties.map(({ text }) => text), seeAlso && `See also ${seeAlso}.`)).map((tie) =>
        ties.length > 0 ? tie : { ...tie, label: "" },
      ),
      ...journalNotes(place),
    ],
  };
}

function hirelingEntry(
  world: World,
  { number, name, calling, monster, hp, wage, text, detail, secret }: Hireling,
): Entry {
  const lead = `${[capital(calling), !monster && `${hp} hp`, wage].filter(Boolean).join(", ")}.`;
  return {
    kind: "room",
    label: `H${number}`,
    name,
    lead,
    text,
    detail,
    secret,
    notes: [],
    blocks: monster && [statBlock(world, monsterFighter(world.campaign.content, monster), [hp])],
  };
}

export function townPage(
  { world, settings }: { world: World; settings: BookSettings },
  hex: Hex,
): TownPage | undefined {
  const edition = { map: world.campaign.map, settings };
  if (!hex.settlement?.town) return undefined;
  const { id, name, size, town } = hex.settlement;
  const sheet = new FightSheet(world, []);
  const viewOf = (places: (TownPlace & { label?: number })[]): TownView | undefined =>
    townView(
      edition,
      hex,
      name,
      size,
      town.site,
      places.map(({ number, label = number, kind, closed }) => ({ number, label, kind, closed })),
    );
  return {
    id,
    name,
    anchor: `${placeAnchor(id)}-key`,
    map: viewOf(town.places),
    plainMap: viewOf(publicLabels(town.places)),
    glance: glance(town),
    events: eventTable(town),
    notes: toHand(world, town, size),
    places: town.places.map((place) => {
      const entry = placeEntry(place, town.places);
      return {
        ...entry,
        blocks: sheet.mentionedIn({ detail: place.detail, secret: place.secret }, `place ${place.number}`),
      };
    }),
    hirelings: town.hirelings.map((hireling) => hirelingEntry(world, hireling)),
  };
}

export function knownTownPage(
  edition: Edition,
  hex: Setting,
  name: string,
  size: SettlementSize,
  { places, site }: KnownTown,
): TownPage {
  return {
    id: hex.id,
    name,
    anchor: `${placeAnchor(hex.id)}-town`,
    map: townView(
      edition,
      hex,
      name,
      size,
      site,
      places.map(({ number, label, kind, closed }) => ({ number, label, kind, closed })),
    ),
    places: places.map(({ label, name, text, closed }) => ({
      kind: "room",
      label: String(label),
      name,
      lead: closed ? "*Closed.*" : "",
      text,
      notes: [],
    })),
    hirelings: [],
    notes: [],
  };
}
