// Only the build loads this file and the schemas made with it; the program reads schemas/*.json.
import Type, { type Static, type TObject, type TProperties, type TSchema, type TUnsafe } from "typebox";
import type { KeyKind, Shape } from "./to-data.ts";

/** An editor sees `0203` or `7` as a number. We read every scalar from its source text. */
export function text(description: string, maxLength = 1000): TUnsafe<string> {
  return Type.Unsafe<string>({ type: ["string", "number"], maxLength, description });
}

/** Words of the user's own, which YAML must not cut short. */
export function prose(description: string, maxLength = 200_000): TUnsafe<string> {
  return Type.Unsafe<string>({ ...text(description, maxLength), prose: true });
}

/** Text whose line breaks count, even where YAML would fold them. */
export function lines(description: string, maxLength: number): TUnsafe<string> {
  return Type.Unsafe<string>({ ...text(description, maxLength), lines: true });
}

export function whole(description: string, minimum: number, maximum: number): TUnsafe<number> {
  return Type.Unsafe<number>({ type: "integer", minimum, maximum, description });
}

export function yesOrNo(description: string): TUnsafe<boolean> {
  return Type.Unsafe<boolean>({ type: "boolean", description });
}

export function oneOf<const T extends string>(description: string, values: readonly T[]): TUnsafe<T> {
  return Type.Unsafe<T>({ type: "string", enum: values, description });
}

/** In any list or set of entries that does not give a limit of its own. */
const MOST_ENTRIES = 1000;

export function list<T extends TSchema>(description: string, items: T, bounds = {}): TUnsafe<Static<T>[]> {
  return Type.Unsafe<Static<T>[]>({ type: "array", items, description, maxItems: MOST_ENTRIES, ...bounds });
}

export function keyed<T extends TSchema>(
  description: string,
  keyKind: KeyKind,
  value: T,
  maxProperties = MOST_ENTRIES,
): TUnsafe<Record<string, Static<T>>> {
  return Type.Unsafe({ type: "object", additionalProperties: value, keyKind, description, maxProperties });
}

type Fields<T extends TProperties, R extends keyof T> = Partial<Static<TObject<T>>> & { [K in R]: Static<T[K]> };

/** A mapping whose fields are optional, but for those named. */
export function fields<T extends TProperties, R extends keyof T = never>(
  description: string,
  properties: T,
  required: R[] = [],
): TUnsafe<Fields<T, R>> {
  return Type.Unsafe({ type: "object", description, properties, required, additionalProperties: false });
}

export function withAdvice<T extends TSchema>(schema: T, advice: Shape["advice"]): TUnsafe<Static<T>> {
  return Type.Unsafe({ ...schema, advice });
}

export function withFormHint<T extends TSchema>(schema: T, formHint: string): TUnsafe<Static<T>> {
  return Type.Unsafe({ ...schema, formHint });
}

/** A mapping or list that may also be written as one piece of text. */
export function orText<T extends TSchema, S extends string = string>(schema: T, options = {}): TUnsafe<Static<T> | S> {
  return Type.Unsafe({ ...schema, type: [(schema as Shape).type, "string"], maxLength: 1000, ...options });
}

export function orNone<T extends TSchema>(schema: T, example: string): TUnsafe<Static<T> | "none"> {
  const hint = `For example, ${example}`;
  return orText<T, "none">(schema, { pattern: "^none$", advice: { pattern: hint, type: hint } });
}
