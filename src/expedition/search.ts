import { DIRECTIONS, type Direction } from "../hex/axial.ts";
import type { HexId } from "../hex/id.ts";
import { isHalf, SUBHEXES, type Subhex } from "../hex/subhex.ts";
import { roughly } from "../rules/clock.ts";
import { baseCampMinutes, searchMinutes } from "../rules/exploring.ts";
import { bandsFor, type Course, rollExploringCourse, rollMishapHour } from "../rules/lost.ts";
import type { Roll } from "../rules/rolls.ts";
import { WORKING_MINUTES } from "../rules/scale.ts";
import { sweep } from "../rules/sweep.ts";
import { grouped } from "../text/words.ts";
import type { Prose, Site, World } from "../world/types.ts";
import { Bearings } from "./bearings.ts";
import { scheduleChecks } from "./encounters.ts";
import { discover, holdUp, lookAround, lookForTracks } from "./finds.ts";
import { stepMinutes } from "./legs.ts";
import { middleOf } from "./schedule.ts";
import { keyOf, type Spot, shortestWay, stepFrom, stray } from "./spots.ts";
import type { Routine, Trek } from "./trek.ts";
import { named, statements, strayed } from "./words.ts";

/** Exploring one hex, a sub-hex at a time. */
export class Search implements Routine {
  readonly dayMinutes = WORKING_MINUTES;
  readonly campMinutes: number;
  readonly path: Subhex[] = [];
  readonly #trek: Trek;
  readonly #world: World;
  readonly #hex: HexId;
  readonly #bearings: Bearings;
  readonly #searched = new Set<string>();
  #spot: Spot;
  /** The sub-hexes in the order intended; being lost spoils it. */
  #order: Subhex[];
  #today: Spot[] = [];
  #strayed = 0;

  constructor(trek: Trek, entry: Spot, chosen: readonly Subhex[]) {
    this.#trek = trek;
    this.#world = trek.world;
    this.#hex = entry.hex;
    this.#spot = entry;
    this.#order = [...chosen];
    this.#bearings = new Bearings(trek);
    this.campMinutes = baseCampMinutes(this.#world.terrainOf(entry.hex), this.#world.campaign.party);
  }

  isDone(): boolean {
    return this.path.length > 0 && this.#unexplored().length === 0;
  }

  morning(): void {
    const trek = this.#trek;
    this.#strayed = 0;
    trek.moveTo(this.#spot);
    if (trek.plannedMinutes > 0)
      trek.log("move", `They finish here, from yesterday (${roughly(trek.plannedMinutes)}).`);
    scheduleChecks(trek, true);
    const terrains = [this.#hex, this.#spot.hex].map((hex) => this.#world.terrainOf(hex));
    const bands = bandsFor(terrains, this.#world.campaign.party);
    const course = rollExploringCourse(trek.dice.at("lost"), bands, this.#bearings.lost);
    if (this.#bearings.lost) this.#wakeLost(course);
    else if (!course.lost && !course.delayed) trek.log("quiet", "Neither lost nor delayed today.", course.rolls);
    else {
      const hour = rollMishapHour(trek.dice.at("mishap"));
      const homeward = middleOf(hour) > WORKING_MINUTES - this.campMinutes;
      trek.at(middleOf(hour), () => this.#mishap(course, [...course.rolls, hour], homeward));
    }
  }

  next(): void {
    const straying = this.#bearings.lost
      ? stray(this.#trek.dice.at("stray", this.#strayed++), (direction) => this.#step(this.#spot, direction))
      : undefined;
    if (straying) {
      this.#order = [];
      this.#enter(straying.to, strayed(this.#world, straying), straying.rolls);
    } else this.#enter(this.path.length === 0 ? this.#spot : this.#onward(), "", []);
  }

  evening(): void {
    const { baseCamp } = this.#world.campaign.party;
    const back = this.#bearings.lost ? "Lost, they look for the base camp in vain" : "Back at the base camp";
    const labels = this.#today
      .splice(0)
      .map(({ hex, subhex }) => (hex === this.#hex ? subhex : `${subhex} of [[${hex}]]`));
    const afloat = this.#world.terrainOf(this.#spot.hex).water;
    if (baseCamp && !this.#bearings.lost) this.#trek.moveTo({ hex: this.#hex });
    const camp = baseCamp ? back : afloat ? "A night afloat" : "Camp";
    this.#trek.log("camp", statements(camp, labels.length > 0 && `Explored today: ${labels.join(", ")}`));
  }

  #isExplored(spot: Spot): boolean {
    return this.#searched.has(keyOf(spot)) || this.#world.outline(spot.hex).explored.includes(spot.subhex);
  }

  #unexplored(): Subhex[] {
    return SUBHEXES.filter((subhex) => !this.#isExplored({ hex: this.#hex, subhex }));
  }

  /** A party on foot does not walk into a lake, nor one in a boat up a hill. */
  #step(from: Spot, direction: Direction): Spot | undefined {
    const to = stepFrom(this.#world.campaign.map.grid, from, direction);
    return to && this.#world.terrainOf(to.hex).water === this.#world.terrainOf(from.hex).water ? to : undefined;
  }

  /** One step back towards the hex, or towards the next sub-hex of the sweep. */
  #onward(): Spot {
    const inside = this.#spot.hex === this.#hex;
    const left = this.#unexplored();
    this.#order = this.#order.filter((subhex) => left.includes(subhex));
    if (inside && this.#order.length === 0) this.#order = sweep(this.#spot.subhex, left);
    const isGoal = ({ hex, subhex }: Spot): boolean => hex === this.#hex && (!inside || subhex === this.#order[0]);
    const around = (from: Spot): Spot[] =>
      DIRECTIONS.flatMap((direction) => this.#step(from, direction) ?? []).filter(
        ({ hex }) => !inside || hex === this.#hex,
      );
    return shortestWay(this.#spot, isGoal, around, keyOf)?.[0] as Spot;
  }

  #wakeLost(course: Course): void {
    if (course.delayed) {
      const { what, rolls } = holdUp(this.#trek, this.#trek.dice.at("delay"));
      if (what) this.#trek.log("course", what, [...course.rolls.slice(0, 1), ...rolls]);
    }
    this.#bearings.wake(course);
  }

  #mishap({ lost }: Course, rolls: Roll[], homeward: boolean): void {
    const { mapper } = this.#world.campaign.party;
    if (this.#trek.finished) return;
    if ((homeward || this.#isExplored(this.#spot)) && (mapper || !lost)) {
      this.#trek.log("quiet", `They would be ${lost ? "lost" : "delayed"}, but they know this ground.`, rolls);
    } else if (lost) {
      this.#bearings.lose("**Lost.** They go on exploring, and mislabel their map.", rolls);
    } else {
      const delay = holdUp(this.#trek, this.#trek.dice.at("delay"));
      this.#trek.log("course", delay.what || "Nothing here can delay them.", [...rolls, ...delay.rolls]);
    }
  }

  /** Something here that the party has found before, and so knows again. */
  #landmark({ hex, subhex }: Spot): Site | undefined {
    const { settlement, features } = this.#world.outline(hex);
    const isFound = (site: Site & { concealed?: Prose }): boolean =>
      site.known?.level === "found" || (this.#trek.told.met.has(site.id) && !site.concealed);
    return [...(settlement ? [settlement] : []), ...features].find((site) => site.subhex === subhex && isFound(site));
  }

  #enter(spot: Spot, lead: Prose, rolls: Roll[]): void {
    const [trek, world] = [this.#trek, this.#world];
    const { map, party } = world.campaign;
    const searches = !this.#isExplored(spot) && (spot.hex === this.#hex || this.#bearings.lost);
    const minutes = searches
      ? searchMinutes(spot.subhex, world.terrainOf(spot.hex), map.miles, party)
      : stepMinutes(world, spot.hex);
    const doing = searches
      ? `They search this ${isHalf(spot.subhex) ? "half " : ""}sub-hex`
      : "They cross without searching";
    const landmark = this.#landmark(spot);
    this.#spot = spot;
    trek.moveTo(spot);
    if (spot.hex === this.#hex) this.path.push(spot.subhex);
    lookForTracks(trek, spot, (missed, tracking) =>
      trek.log("move", statements(lead, `${doing} (${roughly(minutes)})`, missed), [...rolls, ...tracking]),
    );
    const half = { activity: searches ? "search" : "travel", minutes: minutes / 2 } as const;
    trek.plan({ ...half, finish: () => this.#reachMiddle(spot, landmark) });
    trek.plan({ ...half, finish: () => searches && this.#map(spot) });
  }

  #reachMiddle(spot: Spot, landmark: Site | undefined): void {
    discover(this.#trek, spot, { exploring: true, mayDelay: true });
    lookAround(this.#trek, spot);
    if (landmark) this.#bearings.regain(`They know ${named(landmark)}, and are no longer lost.`);
  }

  #map(spot: Spot): void {
    this.#searched.add(keyOf(spot));
    this.#today.push(spot);
    if (!this.isDone()) return;
    const resources = this.#world.outline(this.#hex).features.filter(({ kind }) => kind === "resource");
    const worth = resources.reduce((total, { value }) => total + (value ?? 0), 0);
    const tally = `${resources.length || "none"}${worth > 0 ? `, worth about ${grouped(worth)} gp a month` : ""}`;
    this.#trek.log("move", `**The hex is mapped.** Resources: ${tally}.`);
  }
}
