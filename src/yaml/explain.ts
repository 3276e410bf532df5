import type { ErrorObject } from "ajv";
import type { Problem } from "../problems/problem.ts";
import { suggest } from "../problems/suggest.ts";
import { grouped } from "../text/words.ts";
import { PROSE_HINT } from "./source.ts";
import type { Shape } from "./to-data.ts";

const TYPE_NAMES: Record<string, string> = {
  object: "a set of fields, each as name: value",
  array: "a list",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  string: "text",
};

function explainUnknownField({ params, parentSchema, data }: ErrorObject): Problem {
  const field: string = params.additionalProperty;
  const isEmpty = (data as Record<string, unknown>)[field] === null;
  const nearest = suggest(field, Object.keys(parentSchema?.properties ?? {}));
  const looksCut = isEmpty && !nearest?.startsWith("Did");
  return {
    message: `unknown field "${field.slice(0, 60)}".`,
    hint: looksCut ? `If it is part of a text with a comma in it: ${PROSE_HINT}` : nearest,
  };
}

/** One of ajv's errors in a referee's words. `name` is the field that it is about. */
export function explain(error: ErrorObject, name: string): Problem {
  const { keyword, params, data } = error;
  const shape = error.parentSchema as Shape;
  const shown = typeof data === "object" ? "" : `, not "${String(data).slice(0, 60)}"`;
  switch (keyword) {
    case "additionalProperties":
      return explainUnknownField(error);
    case "required":
      return {
        message: `"${params.missingProperty}" is missing from ${name}.`,
        hint: error.parentSchema?.properties[params.missingProperty]?.description,
      };
    case "type":
      return {
        message: `${name} must be ${TYPE_NAMES[[shape.type].flat()[0] ?? ""]}${shown}.`,
        hint: shape.prose ? PROSE_HINT : error.parentSchema?.description,
      };
    case "enum":
      if (typeof data === "object") return explain({ ...error, keyword: "type" }, name);
      return { message: `unknown ${name} "${data}".`, hint: suggest(String(data), params.allowedValues) };
    case "pattern":
      return { message: `${name} must be ${TYPE_NAMES.object}, or none${shown}.` };
    case "minimum":
      return { message: `${name} must be at least ${grouped(params.limit)}${shown}.` };
    case "maximum":
      return { message: `${name} must be at most ${grouped(params.limit)}${shown}.` };
    case "maxLength":
      return { message: `${name} is longer than the limit of ${grouped(params.limit)} characters.` };
    default:
      return { message: `${name} ${error.message?.replace("NOT", "not")}.` };
  }
}
