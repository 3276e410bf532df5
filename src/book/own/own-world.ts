// Whatever the world gives out passes through the sieve unless it is listed here, so new prose is left out unasked.

import { memoised, memoisedFor } from "../../base/memoised.ts";
import { escapeMarkdown } from "../../base/text/words.ts";
import type { BookSettings } from "../../input/campaign/types.ts";
import type { Content } from "../../input/packs/types.ts";
import { COIN_VALUES } from "../../rules/treasure.ts";
import type { Settlement, Treasure, Valuable, World } from "../../world/types.ts";
import { sieveFor } from "./sieve.ts";
import { NAMING } from "./writings.ts";

type Data = Record<string, unknown>;

/** What holds only names, figures, the rules' own words or the author's. */
const KEPT = {
  world: new Set("dice geography events terrainOf resolve locate toLock lapses wording".split(" ")),
  content: new Set("monsters terrains wandering habitats treasure systems abilities classes digest".split(" ")),
  fields: new Set(
    "monster terrain subhexes plan picture abilities spells perDie systems terms termsAlone wage".split(" "),
  ),
};
/** Lists whose members are nothing without their words: even if they have names, and unless they have. */
const TOLD = new Set("stories factions faction threads marks heard".split(" "));
const SAID = new Set(["rumours", "omens", "ties"]);
/** An id, or one of a fixed few words. */
const TOKEN = /^\S*[^\s.!?]$/;

/** The rules act on whether these are there, so each keeps a bare phrase. */
const BARE: Record<string, (owner: Data) => string> = {
  concealed: () => "by a search",
  guards: ({ sentries }) => (sentries ? "sentries" : "a warning"),
  water: () => "fit to drink",
  tell: () => "is found by a search",
  text: ({ kind }) => (kind === "wayfarer" ? "A wayfarer" : ""),
  magic: () => "a magic item",
};

const isPlain = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Copies the world's data, less every sentence that the author did not write. */
class Hush {
  readonly #sieve: (prose: string) => string;
  readonly #named: ReadonlySet<unknown>;
  readonly #copies = new WeakMap<object, Data>();
  /** The copies that have some of the author's words in them. */
  readonly #spoken = new WeakSet<object>();

  constructor(world: World) {
    const { factions, threads, premises } = world.campaign.story;
    const ids = [factions, threads, premises].flatMap((written) => [...written.keys()]);
    this.#sieve = sieveFor(world);
    this.#named = new Set(ids);
  }

  of(value: unknown, field: string, owner: Data = {}): unknown {
    if (KEPT.fields.has(field)) return value;
    if (typeof value === "string") return this.#text(value, field, owner);
    if (Array.isArray(value))
      return value.map((item) => this.of(item, field, owner)).filter((item) => item !== undefined);
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, this.of(item, field, owner)]));
    if (!isPlain(value)) return value;
    const copy = "valuables" in value ? this.#treasure(value as unknown as Treasure) : this.#copy(value);
    const isOnlyWords = TOLD.has(field) || (SAID.has(field) && "text" in value && !value.name);
    if (!this.#spoken.has(copy)) return isOnlyWords && !this.#named.has(value.id) ? undefined : copy;
    this.#spoken.add(owner);
    return copy;
  }

  #text(text: string, field: string, owner: Data): string {
    if (text === "" || NAMING.has(field) || (TOKEN.test(text) && field !== "text")) return text;
    const own = this.#sieve(text);
    if (own) this.#spoken.add(owner);
    return own || (BARE[field]?.(owner) ?? "");
  }

  #copy(data: Data): Data {
    const known = this.#copies.get(data);
    if (known) return known;
    const copy: Data = { ...data };
    this.#copies.set(data, copy);
    for (const field in data) copy[field] = this.of(data[field], field, copy);
    for (const field of ["clues", "clock", "history"]) {
      if (Array.isArray(copy[field])) copy[field] = copy[field].filter((item) => this.#spoken.has(item));
    }
    if (data.termsAlone && !copy.text) copy.terms = data.termsAlone;
    if ("rulerName" in data) keepNames(copy as unknown as Settlement);
    return copy;
  }

  /** Gems and jewellery keep their worth, and lose their looks. */
  #treasure({ value, valuables, magic }: Treasure): Data {
    const kept = valuables.filter((item) => (item.kind === "words" ? this.#sieve(item.text) : item.kind !== "goods"));
    const worth = (item: Valuable): number =>
      item.kind === "words" ? 0 : item.sum.amount * COIN_VALUES[item.sum.coin];
    const amount = Math.round(kept.reduce((rest, item) => rest - worth(item), value));
    const goods: Valuable = { kind: "goods", before: "valuables worth ", sum: { amount, coin: "gp" }, after: "" };
    const changes = kept.filter(({ kind }) => kind === "change");
    const hoard = kept.filter(({ kind }) => kind !== "change");
    const lost = kept.length < valuables.length && amount > 0 ? [goods] : [];
    return { value, valuables: [...hoard, ...lost, ...changes], magic: this.of(magic, "magic") };
  }
}

/** A ruler whom we described keeps their name. Anyone else is indexed only if the words that are left name them. */
function keepNames(settlement: Settlement): void {
  const { ruler, rulerName, names } = settlement;
  if (rulerName && !ruler.text) ruler.text = `**${escapeMarkdown(rulerName)}**.`;
  const words = JSON.stringify({ ...settlement, names: [], rulerName: undefined });
  settlement.names = names.filter((person) => words.includes(person));
}

function hushedContent(content: Content, hush: Hush): Content {
  const read = memoised((section: keyof Content) =>
    KEPT.content.has(section) ? content[section] : hush.of(content[section], section),
  );
  const sections = Object.keys(content).map((key) => [
    key,
    { enumerable: true, get: () => read(key as keyof Content) },
  ]);
  return Object.defineProperties({}, Object.fromEntries(sections)) as Content;
}

const ownWorld = memoisedFor((world: World): World => {
  const hush = new Hush(world);
  const hushed = ([field, member]: [string, unknown]): [string, unknown] => {
    if (KEPT.world.has(field)) return [field, member];
    if (field === "inSystem") return [field, (system: string) => ownWorld(world.inSystem(system))];
    if (field === "campaign")
      return [field, { ...world.campaign, content: hushedContent(world.campaign.content, hush) }];
    if (typeof member !== "function") return [field, hush.of(member, field)];
    return [field, (...given: unknown[]) => hush.of(member(...given), field)];
  };
  return Object.fromEntries(Object.entries(world).map(hushed)) as unknown as World;
});

/** The world as a book tells it: whole, or with the same figures and the author's sentences alone. */
export function worldAsTold(world: World, { prose }: Pick<BookSettings, "prose">): World {
  return prose === "own" ? ownWorld(world) : world;
}
