import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { hexId, parseHexId } from "../../base/hex/id.ts";
import { runsOf } from "../../base/lists.ts";
import { HexwrightError, type Problem } from "../../base/problems/problem.ts";
import { keyword } from "../../base/text/words.ts";
import { proseHint } from "./advice.ts";
import { bareList, crampedField, cutAtComma, type Owner, swallowedIn } from "./field-slips.ts";
import { hasSign, readScalar, scalarLines, textOf } from "./scalars.ts";
import type { YamlSource } from "./source.ts";

const SPELLINGS = {
  hex(typed: string): string {
    const offset = parseHexId(typed);
    return offset ? hexId(offset) : typed;
  },
  label: (typed: string): string => typed.toUpperCase(),
  subhex: (typed: string): string => typed.replace(/^0(?=\d{3}$)/, ""),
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
  lines?: boolean;
  description?: string;
  /** What a form says in place of a description that speaks of YAML. */
  formHint?: string;
  required?: string[];
  minItems?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  keyKind?: KeyKind;
  /** A list whose items may hold commas of their own. */
  commas?: boolean;
  /** Hints, by the keyword of the schema that is broken; `several` is for more values than one. */
  advice?: Record<string, string>;
}

/** Offsets in the file of an entry's key and of its value. */
export interface EntryOffsets {
  key: number;
  value: number;
  /** Whether the value was typed with a + or a -. */
  signed?: boolean;
}

const THOUSANDS = /^[-+−–]?[1-9]\d{0,2}(?:,\d{3})+(?: ?[pgesc]p)?$/;
const MOST_DEPTH = 30;
/** In characters, with a flat charge for each node. */
const MOST_ALIASED = 10_000_000;
const NODE_COST = 20;

type Entry = YAMLMap.Parsed["items"][number];

/** Whether a field can hold thousands, so that `subhex: 404,405` is not taken for one number. */
function mayBeLarge(field: string, { properties = {} }: Shape): boolean {
  const { prose, maximum = 0 } = properties[field] ?? {};
  return prose || maximum >= 1000;
}

export function spellKey(typed: string, shape: Shape): string {
  if (shape.keyKind) return SPELLINGS[shape.keyKind](typed);
  if (!shape.properties || Object.hasOwn(shape.properties, typed)) return typed;
  const letters = keyword(typed).replaceAll("-", "");
  return Object.keys(shape.properties).find((name) => name.toLowerCase() === letters) ?? typed;
}

/** Turns YAML nodes into plain data, reading each scalar as the schema expects, however it was typed. */
export class DataReader {
  /** For each mapping and list read, where its entries stand. The key "" is the container itself. */
  readonly spots = new WeakMap<object, Map<string, EntryOffsets>>();
  /** Mappings with a field that could not be read, which should not be called missing as well. */
  readonly garbled = new WeakSet<object>();
  readonly #source: YamlSource;
  readonly #problems: Problem[];
  readonly #anchors = new Map<string, ParsedNode>();
  #aliases?: Set<string>;
  #aliasDepth = 0;
  #aliased = 0;

  constructor(source: YamlSource, problems: Problem[]) {
    this.#source = source;
    this.#problems = problems;
  }

  read(node: ParsedNode | null, shape: Shape, depth = 0, owner?: Owner): unknown {
    if (!node) return undefined;
    if (this.#aliasDepth > 0) this.#aliased += NODE_COST + (isScalar(node) ? node.source.length : 0);
    if (depth > MOST_DEPTH || this.#aliased > MOST_ALIASED) {
      const message = "this is nested too deeply, or its aliases repeat too much.";
      throw new HexwrightError({ code: "over-limit", message, place: this.#source.placeAt(node.range[0]) });
    }
    if (isAlias(node)) return this.#alias(node, shape, depth);
    if (node.anchor && this.#aliasDepth === 0) this.#anchors.set(node.anchor, node);
    if (shape.prose && this.#losesFirstWord(node)) {
      this.#reportSpoilt(node.range[0], `YAML takes &${node.anchor} for an anchor, and would drop it.`);
    }
    if (isSeq(node)) return this.#list(node.items as ParsedNode[], node, shape, depth, owner);
    if (isScalar(node) && node.type === "PLAIN" && /^(~|null|)$/.test(node.source) && !node.tag) return undefined;
    if (shape.type === "array") return this.#listOfOne(node, shape, depth, owner);
    if (isMap(node)) return this.#mapping(node, shape, depth);
    // Words alone, in place of a mapping, are its text.
    if (shape.prose)
      this.#checkWhole(node, shape.properties && !owner?.shape.properties?.secret ? { field: "text", shape } : owner);
    return readScalar(shape.lines ? scalarLines(node, this.#source.text) : textOf(node), shape);
  }

  /** An anchor that no alias uses, before unquoted words, was meant as one of them. */
  #losesFirstWord(node: ParsedNode): boolean {
    if (!node.anchor || !isScalar(node) || node.type !== "PLAIN") return false;
    this.#aliases ??= new Set(this.#source.text.match(/(?<=\*)[^\s,[\]{}]+/g));
    return !this.#aliases.has(node.anchor);
  }

  #report(offset: number, problem: Problem): void {
    this.#problems.push({ ...problem, place: this.#source.placeAt(offset) });
  }

  #reportSpoilt(offset: number, message: string): void {
    this.#report(offset, { code: "invalid-yaml", message, hint: proseHint(this.#source.placeAt(offset)) });
  }

  #alias(node: Alias.Parsed, shape: Shape, depth: number): unknown {
    const target = this.#anchors.get(node.source);
    if (!target) this.#reportSpoilt(node.range[0], "YAML takes this * for an alias.");
    this.#aliasDepth++;
    const value = this.read(target ?? null, shape, depth + 1);
    this.#aliasDepth--;
    return value;
  }

  #spotsOf(container: object, node: ParsedNode): Map<string, EntryOffsets> {
    const spots = new Map([["", { key: node.range[0], value: node.range[0] }]]);
    this.spots.set(container, spots);
    return spots;
  }

  #listOfOne(node: ParsedNode, shape: Shape, depth: number, owner?: Owner): unknown[] {
    const holdsMappings = shape.items?.properties && !shape.items.prose;
    const word = textOf(node).toLowerCase();
    if (holdsMappings && (word === "none" || readScalar(word, { type: "boolean" }) === false))
      return this.#list([], node, shape, depth);
    const slip = owner && isScalar(node) && bareList(textOf(node), owner.field, shape);
    if (!slip) return this.#list([node], node, shape, depth, owner);
    this.#report(node.range[0], slip);
    const list = textOf(node)
      .split(",")
      .map((item) => readScalar(item.trim(), shape.items ?? {}));
    this.#spotsOf(list, node);
    return list;
  }

  #list(items: ParsedNode[], node: ParsedNode, shape: Shape, depth: number, owner?: Owner): unknown[] {
    const list: unknown[] = [];
    const spots = this.#spotsOf(list, node);
    for (const item of items) {
      const value = this.read(item, shape.items ?? {}, depth + 1, owner);
      if (value === undefined) continue;
      spots.set(String(list.length), { key: item.range[0], value: item.range[0] });
      list.push(value);
    }
    return list;
  }

  /** The entries that are fields. Words between braces that have no colon, or no space after it, are reported. */
  #fieldsIn(node: YAMLMap.Parsed, shape: Shape, mapping: object): Entry[] {
    if (!node.flow || !shape.properties || node.items.every(({ value }) => value)) return node.items;
    const isStray = ({ key, value }: Entry): boolean => !value && !crampedField(textOf(key), shape);
    return runsOf(node.items, (_, next) => isStray(next)).flatMap(([entry, ...strays]) => {
      const { key, value } = entry as Entry;
      const cramped = !value && crampedField(textOf(key), shape);
      const pieces = [value, ...strays.map((stray) => stray.key)].map(textOf);
      // YAML cuts 1,200 at its comma too.
      const typed = value && this.#source.text.slice(value.range[0], strays.at(-1)?.key.range[1] ?? 0);
      if (isScalar(value) && THOUSANDS.test(typed ?? "") && mayBeLarge(spellKey(textOf(key), shape), shape)) {
        value.value = typed;
        return [entry as Entry];
      }
      const cut = strays[0] && cutAtComma({ field: spellKey(textOf(key), shape), shape }, pieces);
      if (cramped || cut) this.garbled.add(mapping);
      if (cramped) this.#report(key.range[0], cramped);
      else if (cut) this.#report((strays[0]?.key ?? node).range[0], cut);
      return cramped ? [] : [entry as Entry];
    });
  }

  #mapping(node: YAMLMap.Parsed, shape: Shape, depth: number): object {
    const mapping: Record<string, unknown> = Object.create(null);
    const spots = this.#spotsOf(mapping, node);
    for (const pair of this.#fieldsIn(node, shape, mapping)) {
      const key = spellKey(textOf(pair.key), shape) || "?";
      const offset = pair.key?.range[0] ?? node.range[0];
      const first = spots.get(key);
      if (first) {
        const also = { message: "it is first written here.", place: this.#source.placeAt(first.key) };
        this.#report(offset, {
          code: "duplicate",
          message: `${key} is written twice.`,
          hint: "Join the two into one.",
          also,
        });
        continue;
      }
      spots.set(key, { key: offset, value: pair.value?.range[0] ?? offset, signed: hasSign(pair.value) });
      const known = shape.properties && Object.hasOwn(shape.properties, key);
      const inner = (known ? shape.properties?.[key] : shape.additionalProperties) || undefined;
      const value = this.read(pair.value, inner ?? {}, depth + 1, { field: key, shape });
      // An empty field is as good as none, but an unknown one is reported even so.
      if (value !== undefined || !inner) mapping[key] = value ?? null;
    }
    return mapping;
  }

  #checkWhole(node: Scalar.Parsed, owner?: Owner): void {
    const [start, end] = node.range;
    const swallowed = owner ? swallowedIn(this.#source.text.slice(start, end), owner) : [];
    for (const [index, problem] of swallowed) this.#report(start + index, problem);
    if (node.type !== "PLAIN") return;
    const after = this.#source.text.slice(end, end + 4);
    const mark = /^ #(\S| \d)/.test(after) ? "#" : node.tag?.startsWith("!") ? "!" : undefined;
    if (mark) this.#reportSpoilt(start, `YAML would cut this text at the ${mark}.`);
  }
}
