import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { hexId, parseHexId } from "../hex/id.ts";
import { HexwrightError, type Problem } from "../problems/problem.ts";
import { withoutComments } from "../text/comments.ts";
import { keyword } from "../text/words.ts";
import { PROSE_HINT, type YamlSource } from "./source.ts";

const SPELLINGS = {
  hex(typed: string): string {
    const offset = parseHexId(typed);
    return offset ? hexId(offset) : typed;
  },
  label: (typed: string): string => typed.toUpperCase(),
  word: keyword,
};
export type KeyKind = keyof typeof SPELLINGS;

export interface Shape {
  type?: string | string[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | false;
  items?: Shape;
  enum?: string[];
  pattern?: string;
  prose?: boolean;
  keyKind?: KeyKind;
}

/** Offsets in the file of an entry's key and of its value. */
export interface Spot {
  key: number;
  value: number;
}

const BOOLEANS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);
/** 2.000 is no whole number, since much of the world would mean two thousand. */
const NUMERALS = { integer: /^[-+]?\d+(\.00?)?$/, number: /^[-+]?\d*\.?\d+$/ };
const MOST_DEPTH = 30;
/** In characters, with a flat charge for each node. */
const MOST_ALIASED = 10_000_000;
const NODE_COST = 20;

const allows = (shape: Shape, type: string): boolean => shape.type === type || Boolean(shape.type?.includes(type));

export function spellKey(typed: string, shape: Shape): string {
  if (shape.keyKind) return SPELLINGS[shape.keyKind](typed);
  if (!shape.properties || Object.hasOwn(shape.properties, typed)) return typed;
  const letters = keyword(typed).replaceAll("-", "");
  return Object.keys(shape.properties).find((name) => name.toLowerCase() === letters) ?? typed;
}

/** Turns YAML nodes into plain data, reading each scalar as the schema expects, however it was typed. */
export class DataReader {
  /** For each mapping and list read, where its entries stand. The key "" is the container itself. */
  readonly spots = new WeakMap<object, Map<string, Spot>>();
  readonly #source: YamlSource;
  readonly #problems: Problem[];
  readonly #anchors = new Map<string, ParsedNode>();
  #aliasDepth = 0;
  #aliased = 0;

  constructor(source: YamlSource, problems: Problem[]) {
    this.#source = source;
    this.#problems = problems;
  }

  read(node: ParsedNode | null, shape: Shape, depth = 0): unknown {
    if (!node) return undefined;
    if (this.#aliasDepth > 0) this.#aliased += NODE_COST + (isScalar(node) ? node.source.length : 0);
    if (depth > MOST_DEPTH || this.#aliased > MOST_ALIASED) {
      const message = "this is nested too deeply, or its aliases repeat too much.";
      throw new HexwrightError({ message, place: this.#source.placeAt(node.range[0]) });
    }
    if (isAlias(node)) return this.#alias(node, shape, depth);
    if (node.anchor && this.#aliasDepth === 0) this.#anchors.set(node.anchor, node);
    if (isSeq(node)) return this.#list(node.items as ParsedNode[], node, shape, depth);
    if (isScalar(node) && node.type === "PLAIN" && /^(~|null|)$/.test(node.source) && !node.tag) return undefined;
    if (shape.type === "array") return this.#list([node], node, shape, depth);
    return isMap(node) ? this.#mapping(node, shape, depth) : this.#scalar(node, shape);
  }

  #report(offset: number, problem: Problem): void {
    this.#problems.push({ ...problem, place: this.#source.placeAt(offset) });
  }

  #alias(node: Alias.Parsed, shape: Shape, depth: number): unknown {
    const target = this.#anchors.get(node.source);
    if (!target) this.#report(node.range[0], { message: "YAML takes this * for an alias.", hint: PROSE_HINT });
    this.#aliasDepth++;
    const value = this.read(target ?? null, shape, depth + 1);
    this.#aliasDepth--;
    return value;
  }

  #spotsOf(container: object, node: ParsedNode): Map<string, Spot> {
    const spots = new Map([["", { key: node.range[0], value: node.range[0] }]]);
    this.spots.set(container, spots);
    return spots;
  }

  #list(items: ParsedNode[], node: ParsedNode, shape: Shape, depth: number): unknown[] {
    const list: unknown[] = [];
    const spots = this.#spotsOf(list, node);
    for (const item of items) {
      const value = this.read(item, shape.items ?? {}, depth + 1);
      if (value === undefined) continue;
      spots.set(String(list.length), { key: item.range[0], value: item.range[0] });
      list.push(value);
    }
    return list;
  }

  #mapping(node: YAMLMap.Parsed, shape: Shape, depth: number): object {
    const mapping: Record<string, unknown> = Object.create(null);
    const spots = this.#spotsOf(mapping, node);
    for (const pair of node.items) {
      const typed = isScalar(pair.key) ? String(pair.key.value ?? "").trim() : "";
      const key = spellKey(typed.normalize("NFC"), shape) || "?";
      const offset = pair.key?.range[0] ?? node.range[0];
      const first = spots.get(key);
      if (first) {
        const also = { message: "it is first written here.", place: this.#source.placeAt(first.key) };
        this.#report(offset, { message: `${key} is written twice.`, hint: "Join the two into one.", also });
        continue;
      }
      spots.set(key, { key: offset, value: pair.value?.range[0] ?? offset });
      const known = shape.properties && Object.hasOwn(shape.properties, key);
      const inner = (known ? shape.properties?.[key] : shape.additionalProperties) || undefined;
      const value = this.read(pair.value, inner ?? {}, depth + 1);
      // An empty field is as good as none, but an empty unknown one is often prose cut at a comma.
      if (value !== undefined || !inner) mapping[key] = value ?? null;
    }
    return mapping;
  }

  #scalar(node: Scalar.Parsed, shape: Shape): unknown {
    const text = String(node.value ?? "")
      .normalize("NFC")
      .trim();
    if (shape.prose) {
      this.#checkWhole(node);
      // A field that holds only a comment is as good as none.
      return text && (withoutComments(text).trim() || undefined);
    }
    if (allows(shape, "boolean")) return BOOLEANS.get(text.toLowerCase()) ?? text;
    if (shape.type === "integer" || shape.type === "number") return NUMERALS[shape.type].test(text) ? +text : text;
    return shape.enum || shape.pattern ? keyword(text) : text;
  }

  #checkWhole(node: Scalar.Parsed): void {
    if (node.type !== "PLAIN") return;
    const after = this.#source.text.slice(node.range[1], node.range[1] + 4);
    const mark = /^ #(\S| \d)/.test(after) ? "#" : node.tag?.startsWith("!") ? "!" : undefined;
    if (mark) this.#report(node.range[0], { message: `YAML would cut this text at the ${mark}.`, hint: PROSE_HINT });
  }
}
