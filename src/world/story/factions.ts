import { type HexId, hexOf, labelOf } from "../../base/hex/id.ts";
import { memoised } from "../../base/memoised.ts";
import { capital } from "../../base/text/words.ts";
import { ownerOf } from "../../input/campaign/story-ids.ts";
import type { FactionFields } from "../../input/campaign/story-schema.ts";
import type { Realm } from "../../input/lock/story-schema.ts";
import type { ResolveLinks } from "../derive/sites.ts";
import type { Targets } from "../derive/targets.ts";
import { isLair, type LairState, type PlayState } from "../state/state.ts";
import type { ClockStep, Faction } from "../story-types.ts";
import { runClock } from "./clock.ts";
import { type League, leagueFinder } from "./leagues.ts";
import { overlaid } from "./overlay.ts";
import { placeLeft, voiceOf } from "./voice.ts";

type Step = Omit<ClockStep, "id" | "happened" | "averted">;
/** A faction before the referee's words and play. */
type Founding = Omit<Faction, "clock" | "aim" | "notes"> & { clock: Step[] };

const PROSE = ["text", "detail", "secret", "sign", "wants", "fears", "offer", "rivalry", "rumour"] as const;
const STEP_PROSE = ["text", "after", "rumour"] as const;
const BLANK = {
  name: "",
  role: "",
  leader: "",
  lairs: [],
  clock: [],
  ...Object.fromEntries(PROSE.map((field) => [field, ""])),
} as unknown as Omit<Founding, "id">;

const isLairId = (id: string): boolean => labelOf(id).startsWith("L");

/** The factions of one day: those rolled, with the referee's words over them, and the referee's own. */
export class Factions {
  readonly #state: PlayState;
  readonly #resolve: ResolveLinks;
  readonly #leagues: ReturnType<typeof leagueFinder>;
  /** The faction that the campaign gives each lair, or `none`. */
  readonly #pledges = new Map<string, string>();

  constructor(state: PlayState, targets: Targets, resolve: ResolveLinks) {
    this.#state = state;
    this.#resolve = resolve;
    this.#leagues = leagueFinder(state.atlas, targets);
    const { story, hexes } = state.atlas.campaign;
    for (const [id, written] of story.factions) {
      if (written === "none") continue;
      for (const lair of [written.seat ?? [], written.members ?? []].flat()) this.#pledges.set(lair, id);
    }
    for (const [hex, { lairs = {} }] of hexes) {
      for (const [label, lair] of Object.entries(lairs)) {
        if (lair !== "none" && lair.faction) this.#pledges.set(`${hex}-${label}`, lair.faction);
      }
    }
  }

  readonly #powersOf = memoised((realm: Realm): Founding[] => {
    const { atlas } = this.#state;
    const tell = voiceOf(this.#state, realm);
    const stands = (id: string): boolean =>
      atlas.campaign.map.grid.has(hexOf(id)) &&
      atlas.groundwork(hexOf(id)).lairs.some((lair) => lair.id === id && lair.rolled.role);
    return (atlas.stories.of(realm)?.powers ?? []).map((power) => ({
      ...BLANK,
      ...power,
      ...Object.fromEntries(PROSE.map((field) => [field, tell((power as Partial<Founding>)[field] ?? "")])),
      name: capital(power.name),
      story: realm.id,
      // If an edit has taken its seat away, it is led from its outpost.
      seat: power.lairs.find(stands),
      lairs: power.lairs.filter(stands),
      clock: power.clock.map((step) => ({
        ...step,
        text: tell(step.text),
        after: tell(step.after),
        rumour: tell(step.rumour),
      })),
    }));
  });

  /** The faction that the dice give this id, if they give one. */
  rolled(id: string): Founding | undefined {
    const realm = this.#state.atlas.stories.realmNamedBy(id);
    const league: League | undefined = this.#leagues.named(id);
    return league
      ? { ...BLANK, ...league, wants: league.aim, isLeague: true }
      : realm && this.#powersOf(realm).find((power) => power.id === id);
  }

  #steps(id: string, rolled: Step[], written: FactionFields): Omit<ClockStep, "happened" | "averted">[] {
    const blank: Step = { day: 1, text: "", after: "", rumour: "" };
    const steps =
      written.clock?.map((step) => overlaid(blank, step, STEP_PROSE, ["day", "at"], this.#resolve)) ?? rolled;
    return steps.flatMap((step, index) => {
      const own = this.#state.atlas.campaign.story.factions.get(`${id}.${index + 1}`) ?? {};
      if (own === "none") return [];
      const { day, at, text, after, rumour } = overlaid(step, own, STEP_PROSE, ["day", "at"], this.#resolve);
      return [{ id: `${id}.${index + 1}`, day, at: placeLeft(this.#state, at), text, after, rumour }];
    });
  }

  readonly named = memoised((id: string): Faction | undefined => {
    const state = this.#state;
    const { story, journal } = state.atlas.campaign;
    const written = story.factions.get(id);
    const rolled = this.rolled(id);
    if (written === "none" || !(rolled ?? written?.name)) return undefined;
    const faction = overlaid(
      rolled ?? { ...BLANK, id },
      written ?? {},
      PROSE,
      ["name", "leader", "seat", "rival"],
      this.#resolve,
    );
    const seat = this.#pledges.get(faction.seat ?? "") === "none" ? undefined : faction.seat;
    const pledged = [...this.#pledges].filter(([, to]) => to === id).map(([lair]) => lair);
    const founders = new Set([seat ?? [], pledged, faction.lairs.filter((lair) => !this.#pledges.has(lair))].flat());
    const lairs = [...founders]
      .filter(isLairId)
      .flatMap((lair) => (placeLeft(state, lair) && state.homeOf(lair)?.id) ?? []);
    if (lairs.length === 0 && rolled?.isLeague && !written) return undefined;
    const lines = journal.filter(({ about, day }) => about === id && day <= state.day);
    return {
      ...faction,
      ...runClock(this.#steps(id, faction.clock, written ?? {}), lines, state.day, state.falls.get(seat ?? "")),
      // A league that the referee has written over takes its place among the powers.
      isLeague: faction.isLeague && !written,
      aim: faction.wants,
      story: faction.story ?? (seat && state.atlas.stories.realmOf(hexOf(seat))?.id),
      seat: placeLeft(state, seat && (state.moves.get(seat) ?? seat)),
      ...(story.factions.get(faction.rival ?? "") === "none" && { rival: undefined, rivalry: "" }),
      lairs,
      notes: lines.flatMap(({ day, note }) => (note ? [{ day, text: this.#resolve(note) }] : [])),
    };
  });

  /** Those that the campaign names, whether it writes them or writes over them. */
  written(): Faction[] {
    const ids = new Set(
      [...this.#state.atlas.campaign.story.factions.keys()].map((id) => (this.rolled(id) ? id : ownerOf(id))),
    );
    return [...ids].flatMap((id) => this.named(id) ?? []);
  }

  of(realm: Realm | undefined): Faction[] {
    return realm ? this.#powersOf(realm).flatMap(({ id }) => this.named(id) ?? []) : [];
  }

  /** The faction of a lair's tenant. */
  at(id: string): Faction | undefined {
    const site = this.#state.site(id);
    const origin = site && isLair(site) ? (site as LairState).origin : undefined;
    if (origin === undefined) return undefined;
    const hex: HexId = hexOf(origin);
    const ids = [
      this.#pledges.get(origin),
      ...this.of(this.#state.atlas.stories.realmOf(hex)).map((power) => power.id),
      this.#leagues.at(hex)?.id,
    ];
    return ids.flatMap((each) => (each && this.named(each)) || []).find(({ lairs }) => lairs.includes(id));
  }
}
