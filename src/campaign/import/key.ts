import { HexwrightError } from "../../problems/problem.ts";
import { linkSpelling } from "../../text/links.ts";
import { capital } from "../../text/words.ts";
import { courseKindOf, sizeOf } from "./icon-words.ts";
import { KeyCourses } from "./key-courses.ts";
import { hexOfRow, type KeyTable, type Role, type Row, readKeyTable } from "./key-table.ts";
import { type Plot, type Site, type Survey, siteIn, spell } from "./survey.ts";
import { isTerrainWord, paint, terrainOf } from "./terrain-words.ts";
import { oneLine, wordsOf } from "./tidy.ts";

/** What people put in a cell to say that there is nothing. */
const NOTHING = /^([-–—?]*|#?n\/a|none|no|false|null)$/i;
const TICK = /^(x|y|yes|true|1|✓|✔)$/i;
/** Only in a column that may hold ticks. Elsewhere 0 may be a figure, and N the north. */
const NO_TICK = /^[n0]$/i;
const TICKED: Role[] = ["settlement", "river", "road"];

const wordsIn = ({ cells }: Row): string => oneLine(cells.filter(Boolean).join(" | "));

/**
 * A spreadsheet takes 12.40 for a number and saves 12.4, which is another hex. Its 12 can only be 12.00, and its 203.0
 * is safe if all are so.
 */
function mendNumbers({ columns, rows }: KeyTable, file: string): void {
  const at = columns.findIndex(({ role }) => role === "hex");
  const ids = rows.map(({ cells }) => cells[at] ?? "").filter((id) => /^\d+[.,]\d+$/.test(id));
  if (ids.every((id) => /[.,]0+$/.test(id)) && ids.some((id) => /^\d{3}/.test(id))) {
    for (const { cells } of rows) cells[at] = cells[at]?.replace(/[.,]0{1,2}$/, "") ?? "";
  }
  if (!ids.some((id) => /^(0|[1-9]\d*)[.,]0[1-9]$/.test(id))) return;
  for (const { cells } of rows) cells[at] = cells[at]?.replace(/^\d\d?$/, "$&.00") ?? "";
  const short = ids.find((id) => /[.,][1-9]$/.test(id));
  if (!short) return;
  throw new HexwrightError({
    message: `hex ${short} could be row ${short.at(-1)} or row ${short.at(-1)}0, since a spreadsheet drops a last zero.`,
    hint: "Format the column as text, and write each row number with two digits.",
    place: { file },
  });
}

/** A terrain cell may name a river or road too: "Plains, Imperial Highway". */
function readTerrainCell(survey: Survey, courses: KeyCourses, plot: Plot, cell: string): void {
  const parts = cell
    .split(/[,;/+&]/)
    .map(oneLine)
    .filter(Boolean);
  const ground = parts.filter((part) => {
    const kind = courseKindOf(part);
    if (kind) courses.add(kind, wordsOf(part).length > 1 && !/^\p{Ll}/u.test(part) ? part : "", plot);
    return !kind || terrainOf(part.replace(/river/gi, ""));
  });
  const typed = ground.join("/");
  const terrain = terrainOf(typed);
  // A key's "forest" agrees with a map's heavy forest.
  const differs = plot.terrain && terrain && ![plot.terrain, plot.terrain.replace("heavy-", "")].includes(terrain);
  if (differs) survey.note("A hex with two terrains has the first, or the map's", `${typed} in ${spell(plot)}`);
  else if (!plot.terrain) paint(survey, plot, typed);
  if (typed && !terrain) survey.note("These terrains are unknown, and are told in the hex's secret", typed);
  if (differs || !wordsOf(typed).every(isTerrainWord)) plot.secrets.push(`**Terrain:** ${typed}`);
}

function siteNamed(plot: Plot, name: string, size?: Site["size"]): Site {
  const isIt = (site: Site): boolean =>
    site.name ? linkSpelling(site.name) === linkSpelling(name) : Boolean(size && site.size);
  const known = siteIn(plot, isIt);
  const site = known ?? { secrets: [] };
  if (!known) plot.sites.push(site);
  return Object.assign(site, { name: site.name ?? name, size: site.size ?? size });
}

/** Where a row's prose goes: to the feature that it names, or else to the hex. */
function subjectOf(plot: Plot, cell: (role: Role) => string): Plot | Site {
  const [name, feature, town] = [cell("name"), cell("feature"), cell("settlement")];
  if (name) plot.name ??= name;
  const size = sizeOf(town);
  if (town) siteNamed(plot, size || TICK.test(town) ? name || feature : town, size ?? "village");
  const isAnother = name && linkSpelling(name) !== linkSpelling(plot.name ?? "");
  const second = isAnother ? siteNamed(plot, name) : plot;
  return feature ? siteNamed(plot, feature) : second;
}

function readRow(survey: Survey, courses: KeyCourses, { columns }: KeyTable, plot: Plot, row: Row): void {
  const filled = row.cells
    .map((text, index) => ({ text, index, ...(columns[index] ?? { role: "other" as Role, heading: "" }) }))
    .filter(({ role, text }) => !NOTHING.test(text) && !(TICKED.includes(role) && NO_TICK.test(text)));
  const cell = (wanted: Role): string =>
    oneLine(filled.flatMap(({ role, text }) => (role === wanted ? text : [])).join(", "));
  const { secrets } = subjectOf(plot, cell);
  for (const { role, heading, text, index } of filled) {
    if (role === "terrain") readTerrainCell(survey, courses, plot, text);
    if (role === "river" || role === "road") courses.add(role, TICK.test(text) ? "" : oneLine(text), plot);
    if (role === "author") survey.authors.add(oneLine(text));
    if (role === "unused") survey.note("These columns of the key were left out", heading || `column ${index + 1}`);
    if (role === "text") plot.texts.push(text);
    if (role === "description") secrets.push(text);
    if (["name", "feature", "settlement", "description", "text", "other"].includes(role)) plot.keyed = true;
  }
  for (const { heading, text } of filled.filter(({ role }) => role === "other")) {
    secrets.push(heading ? `**${capital(heading.replace(/\*|:$/g, ""))}:** ${text}` : text);
  }
}

export function readKey(survey: Survey, text: string): void {
  const table = readKeyTable(text, survey.file);
  const courses = new KeyCourses(survey);
  mendNumbers(table, survey.file);
  for (const row of table.preamble) survey.note("The words above the key's header were left out", wordsIn(row));
  for (const row of table.rows) {
    const typed = hexOfRow(table, row);
    if (!typed) {
      survey.note("Rows with no hex id were left out", `row ${row.number}: ${wordsIn(row)}`);
      continue;
    }
    const at = survey.hexMeant(typed);
    if (survey.drawn && !survey.find(at)) survey.note("Hexes that only the key has were added to the map", spell(at));
    readRow(survey, courses, table, survey.plot(at), row);
  }
  courses.join();
}
