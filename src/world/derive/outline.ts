import { SUBHEXES } from "../../base/hex/subhex.ts";
import { isNone } from "../../base/text/words.ts";
import type { WrittenProse } from "../../input/campaign/types.ts";
import type { Ledger } from "../../input/lock/ledger.ts";
import type { SettlementSize } from "../../rules/geography.ts";
import { keepsSituation } from "../roll/written.ts";
import type { FeatureState, HexState, PlayState, SettlementState } from "../state/state.ts";
import type { Feature, HexOutline, Passage, Settlement } from "../types.ts";
import type { Surroundings } from "./courses.ts";
import { dungeonView, knownDungeon } from "./dungeon.ts";
import { innAsKeyed } from "./inn.ts";
import { lairView, restockView } from "./lair.ts";
import { rulerNameOf } from "./ruler.ts";
import { headingWords, inLayers, notesOf, overPhrase, type ResolveLinks, siteWords } from "./sites.ts";

/** The least population, and what each point of a d100 adds. */
const POPULATIONS: Record<SettlementSize, [number, number]> = {
  hamlet: [30, 1],
  village: [150, 5],
  town: [1000, 30],
  city: [6000, 100],
};

/** A feature that the referee has described afresh is of no kind that the rules act on, unless they say so. */
export function featureKind({ rolled, written }: FeatureState): Feature["kind"] {
  return written.kind ?? (keepsSituation(written, rolled.text) ? rolled.kind : "wonder");
}

export function featureView(feature: FeatureState, ledger: Ledger, resolve: ResolveLinks): Feature {
  const { id, rolled, written, known } = feature;
  const { name, text, detail, secret, subhex, concealed, asRolled, aftermath } = siteWords(feature, resolve);
  const kept = asRolled ? rolled : undefined;
  const kind = featureKind(feature);
  const dungeon = kind === "dungeon" ? dungeonView(feature, ledger, resolve) : undefined;
  return {
    id,
    name,
    text,
    detail,
    secret,
    notes: notesOf(feature, resolve),
    subhex,
    concealed,
    aftermath,
    known: known && feature.knownRooms ? { ...known, dungeon: knownDungeon(feature, feature.knownRooms) } : known,
    kind,
    situation: rolled.situation,
    tall: (written.tall ?? kept?.tall) || undefined,
    value: (written.value ?? kept?.value) || undefined,
    dungeon,
    cleared: (dungeon?.cleared ?? feature.isCleared) || undefined,
    marks: undefined,
  };
}

export function populationOf({ rolled, written }: SettlementState): number {
  const [least, step] = POPULATIONS[written.size];
  return written.population ?? least + step * rolled.population;
}

function settlementView(
  settlement: SettlementState,
  culture: Settlement["culture"],
  resolve: ResolveLinks,
): Settlement {
  const { id, rolled, written, known } = settlement;
  const { name, text, detail, secret, subhex } = siteWords(settlement, resolve);
  const own = (words: string | WrittenProse): Passage => {
    const { text = "", detail = "", secret = "" } = typeof words === "string" ? { text: words } : words;
    return { text: resolve(text), detail: resolve(detail), secret: resolve(secret) };
  };
  const over = (field: "ruler" | "trade" | "trouble"): Passage =>
    written[field] ? own(written[field]) : inLayers(rolled[field]);
  const ruler = over("ruler");
  const people = written.people?.map(own) ?? rolled.people.map(inLayers);
  return {
    id,
    name,
    text,
    detail,
    secret,
    notes: notesOf(settlement, resolve),
    subhex,
    known,
    ruler,
    rulerName: written.ruler ? undefined : rulerNameOf(rolled),
    people,
    size: written.size,
    population: populationOf(settlement),
    inn: innAsKeyed(written.inn ? { name: "", ...own(written.inn) } : inLayers(rolled.inn), written),
    trade: over("trade"),
    trouble: over("trouble"),
    custom: isNone(written.custom)
      ? undefined
      : written.custom
        ? own(written.custom)
        : rolled.custom && inLayers(rolled.custom),
    culture,
    names: rolled.names.filter((person) =>
      [ruler, ...people].some(({ text, detail }) => `${text} ${detail}`.includes(person)),
    ),
    rumours: [],
  };
}

export function outlineView(state: PlayState, hex: HexState, around: Surroundings, resolve: ResolveLinks): HexOutline {
  const { id, known, lastVisit, patrolled } = hex;
  const lairs = hex.lairs.map((lair) => lairView(lair, restockView(state, lair), resolve));
  return {
    id,
    ...headingWords(hex, resolve),
    ...around,
    notes: notesOf(hex, resolve),
    known,
    lastVisit,
    patrolled,
    lairs,
    terrain: state.terrainOf(id),
    subhexes: hex.written.subhexes,
    water: overPhrase(hex.written.water, hex.rolled.water, resolve),
    settlement: hex.settlement && settlementView(hex.settlement, hex.ground.steering.culture, resolve),
    features: hex.features.map((feature) => featureView(feature, state.atlas.ledger, resolve)),
    explored: SUBHEXES.filter((subhex) => hex.explored.has(subhex)),
    mapped: hex.explored.size === SUBHEXES.length,
    cleared: lairs.length > 0 && lairs.every(({ cleared, stance }) => cleared || stance !== "hostile"),
  };
}
