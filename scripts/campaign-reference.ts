import { grouped } from "../src/base/text/words.ts";
import { LONGEST_PROSE } from "../src/input/campaign/limits.ts";
import type { Shape } from "../src/input/yaml/to-data.ts";

interface Described extends Shape {
  description?: string;
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  maxLength?: number;
  required?: string[];
}

/** The most characters of a text, and the most items of a list, unless a row says otherwise. */
const USUAL_MOST = 1000;
/** With fewer rows than this in common, two tables are easier to read whole. */
const LEAST_SHARED = 3;
const OPENING = `<!-- The build makes this page from schemas/campaign.json. -->

# Every field

These are the fields of [a campaign file](campaign.md). Text holds ${grouped(USUAL_MOST)} characters, and a list as many items, unless a
number follows it. Prose holds ${grouped(LONGEST_PROSE)}.`;
const KEY_EXAMPLES: Record<string, string> = {
  hexes: "0203",
  lairs: "L1",
  features: "F1",
  rooms: "1",
  places: "1",
  hirelings: "1",
  subhexes: "405",
  realms: "2",
  factions: "margrave",
  threads: "bells",
};
/** A journal line repeats the fields of the places that it can change. */
const LAST_JOURNAL_FIELD = "ended";

const mostOf = (most = 0): string => (most === USUAL_MOST ? "" : ` (${grouped(most)})`);
const linkTo = (words: string, path: string): string => `[${words}](#${path.toLowerCase().replaceAll(".", "")})`;

function valuesOf(shape: Described): string {
  const type = [shape.type].flat()[0];
  if (shape.enum) return shape.enum.join(", ");
  if (type === "array")
    return `a list${shape.items?.enum ? "" : mostOf(shape.maxItems)}: ${valuesOf(shape.items as Described)}`;
  if (type === "string") return shape.maxLength === LONGEST_PROSE ? "prose" : `text${mostOf(shape.maxLength)}`;
  if (type === "integer" || type === "number")
    return shape.maximum ? `${shape.minimum} to ${grouped(shape.maximum)}` : "a number";
  return { boolean: "true, false", object: "fields" }[type as string] ?? "text";
}

/** The mapping that a field holds, itself or in a list or under keys, and how its heading names it. */
function innerOf(name: string, shape: Described): [string, Described] | undefined {
  if (shape.properties) return [name, shape];
  if (shape.items?.properties) return [name, shape.items];
  const each = shape.additionalProperties;
  return each?.properties ? [`${name}.${KEY_EXAMPLES[name]}`, each] : undefined;
}

interface Table {
  path: string;
  shape: Described;
  fields: [name: string, field: Described][];
}

/** Each mapping once, under the first path that has it, by its properties. */
function tablesOf(path: string, shape: Described, tables = new Map<string, Table>()): Map<string, Table> {
  const key = JSON.stringify(shape.properties);
  if (tables.has(key)) return tables;
  const all = Object.entries(shape.properties ?? {}) as Table["fields"];
  const fields = path === "journal" ? all.slice(0, all.findIndex(([name]) => name === LAST_JOURNAL_FIELD) + 1) : all;
  tables.set(key, { path, shape, fields });
  for (const [name, field] of fields) {
    const [step, mapping] = innerOf(name, field) ?? [];
    if (mapping) tablesOf([path, step].filter(Boolean).join("."), mapping, tables);
  }
  return tables;
}

/** Each field's row, by its name. One that holds a mapping links to that table. */
function rowsOf({ shape, fields }: Table, tables: Map<string, Table>): Map<string, string> {
  const rowOf = (name: string, field: Described): string => {
    const inner = tables.get(JSON.stringify(innerOf(name, field)?.[1].properties));
    const holds = valuesOf(field).replace("fields", (word) => (inner ? linkTo(word, inner.path) : word));
    return `| \`${name}\`${shape.required?.includes(name) ? " (needed)" : ""} | ${holds} | ${field.description} |`;
  };
  return new Map(fields.map(([name, field]) => [name, rowOf(name, field)]));
}

/** docs/fields.md. A table leaves out the rows that it shares with the likest one above it. */
export function campaignReference(schema: object): string {
  const tables = tablesOf("", schema);
  const printed: { path: string; rows: Map<string, string> }[] = [];
  const sections = [...tables.values()].map((table) => {
    const { path, shape } = table;
    const rows = rowsOf(table, tables);
    const [likest] = printed
      .map((other) => ({
        ...other,
        shared: [...rows.keys()].filter((name) => other.rows.get(name) === rows.get(name)),
      }))
      .filter(({ shared }) => shared.length >= LEAST_SHARED)
      .sort((a, b) => b.shared.length - a.shared.length);
    for (const name of likest?.shared ?? []) rows.delete(name);
    printed.push({ path, rows });
    // The row that leads here has often said it already.
    const isSaid = printed.some((other) =>
      [...other.rows.values()].some((row) => row.endsWith(`| ${shape.description} |`)),
    );
    const names = likest?.shared.map((name) => `\`${name}\``).join(", ");
    return [
      path ? `## ${path}` : OPENING,
      path && !isSaid && shape.description,
      likest && `As in ${linkTo(likest.path, likest.path)}, it takes ${names}.`,
      rows.size > 0 && ["| field | holds | meaning |", "|---|---|---|", ...rows.values()].join("\n"),
    ];
  });
  return `${sections.flat().filter(Boolean).join("\n\n")}\n`;
}
