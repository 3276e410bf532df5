import { CsvError, parse } from "csv-parse/sync";
import { type Offset, parseHexId } from "../../hex/id.ts";
import { HexwrightError, type Problem } from "../../problems/problem.ts";
import { grouped } from "../../text/words.ts";
import { terrainOf } from "./terrain-words.ts";
import { lookUp, oneLine, vocabulary, wordsOf } from "./tidy.ts";

const HEADINGS = {
  hex: "hex hexid hexno hexnumber hexnum hexcode hexref hexkey hexagon coord coordinate xxyy ccrr",
  /** These head the hex's id only where nothing better does. */
  id: "id no number ref key location",
  x: "x col column",
  y: "y row",
  terrain: "terrain terraintype biome landscape",
  name: "name title label hexname",
  feature: "feature featurename landmark site locationname poi pointofinterest",
  settlement: "settlement town village",
  description: "description desc detail note text content entry secret gmnote dmnote refereenote",
  text: "readaloud playertext playerdescription boxedtext",
  river: "river",
  road: "road",
  author: "author contributor",
};
export type Role = keyof typeof HEADINGS | "other" | "unused";

export interface Row {
  cells: string[];
  /** Its number in a spreadsheet. */
  number: number;
}

export interface KeyTable {
  /** What each column holds, and its heading if it has one. */
  columns: { role: Role; heading: string }[];
  /** The rows above the header, and those below it. */
  preamble: Row[];
  rows: Row[];
}

const ROLES = vocabulary<Role>(HEADINGS);
const DELIMITERS = [",", ";", "\t", "|"];
/** The layout of one community's shared keys, which often have no header. */
const COMMUNITY: Role[] = ["x", "y", "unused", "hex", "terrain", "feature", "unused", "author", "description"];
const ROWS_TO_JUDGE_BY = 200;
const MOST_ROWS = 100_000;
const LONGEST_ROW = 1_000_000;
const MOST_COLUMNS = 200;

/** A hex id in any of the forms that people and spreadsheets give it. */
export function keyId(cell = ""): Offset | undefined {
  if (cell.length > 20) return undefined;
  const bare = oneLine(cell).replace(/^(hex)? ?[#'=]? ?["([]*|["):\]]*$/gi, "");
  const whole = bare.replace(/^(\d)[,. '](\d{3})$/, "$1$2").replace(/^(\d{3})(\d{3})$/, "$1.$2");
  return parseHexId(whole.replace(/ ?[,/:–-] ?| /, "."));
}

/** The hex that a row is about. */
export function hexOfRow({ columns }: Pick<KeyTable, "columns">, { cells }: Row): Offset | undefined {
  const cell = (wanted: Role): string => cells[columns.findIndex(({ role }) => role === wanted)] ?? "";
  return cell("hex") ? keyId(cell("hex")) : parseHexId(`${cell("x")}.${cell("y")}`);
}

function faultOf({ code }: CsvError, row: number): Problem {
  if (code === "CSV_MAX_RECORD_SIZE") {
    return { message: `row ${row} is too long to read.`, hint: "Look for a quotation mark that is never closed." };
  }
  return {
    message: `row ${row} has a cell that opens with a quotation mark, but does not end with one.`,
    hint: 'Put the whole cell in "quotes", and double each quotation mark within it.',
  };
}

function readRows(text: string, delimiter: string, most: number): { rows: Row[]; fault?: Problem } {
  const rows: Row[] = [];
  let number = 0;
  const on_record = (cells: string[]): null => {
    number++;
    if (cells.some((cell) => cell.trim())) rows.push({ cells: cells.map((cell) => cell.trim()), number });
    return null;
  };
  try {
    const lenient = { trim: true, relax_quotes: true, relax_column_count: true };
    parse(text, {
      ...lenient,
      delimiter,
      ignore_last_delimiters: MOST_COLUMNS,
      to: most + 1,
      max_record_size: LONGEST_ROW,
      on_record,
    });
    return number > most ? { rows, fault: { message: `a key holds at most ${grouped(most)} rows.` } } : { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, fault: faultOf(error, number + 1) };
  }
}

function roleOf(heading: string): Role {
  const letters = wordsOf(heading.slice(0, 100).replace(/\([^()]*\)/g, "")).join("");
  return heading === "#" ? "id" : (lookUp(ROLES, letters) ?? "other");
}

const knownIn = (cells: string[]): number => cells.filter((cell) => roleOf(cell) !== "other").length;

function headed(cells: string[]): KeyTable["columns"] | undefined {
  const roles = cells.map(roleOf);
  const at = roles.includes("hex") ? roles.indexOf("hex") : roles.indexOf("id");
  const hasHalves = roles.includes("x") && roles.includes("y");
  const isSure = roles.includes("hex") ? cells.filter(Boolean).length > 1 : at >= 0 && knownIn(cells) > 1;
  if (!isSure && !hasHalves) return undefined;
  return roles.map((role, index) => {
    const heading = oneLine(cells[index] ?? "");
    if (index === at && (role === "hex" || !hasHalves)) return { role: "hex", heading };
    if (role === "id") return { role: /^location$/i.test(heading) ? "feature" : "other", heading };
    return { role: role === "hex" ? "other" : role, heading };
  });
}

/** With no header: the community's layout, or else an id and then whatever follows it. */
function unheaded(rows: Row[]): KeyTable["columns"] {
  const withId = (column: number): Row[] => rows.filter(({ cells }) => cells.length > 1 && keyId(cells[column]));
  const community = withId(COMMUNITY.indexOf("hex")).filter(({ cells }) => /^\d*$/.test(`${cells[0]}${cells[1]}`));
  const keyed = withId(0);
  const isTerrain = (cell = ""): boolean => wordsOf(cell).length <= 3 && Boolean(terrainOf(cell));
  const hasTerrain = keyed.filter(({ cells }) => isTerrain(cells[1])).length * 2 > keyed.length;
  const plain: Role[] = hasTerrain ? ["hex", "terrain"] : ["hex"];
  return (community.length * 2 > keyed.length ? COMMUNITY : plain).map((role) => ({ role, heading: "" }));
}

/** The table as one delimiter would have it, and how many of its rows then have a hex. */
function judge(text: string, delimiter: string): { columns: KeyTable["columns"]; header: number; score: number } {
  const { rows } = readRows(text.slice(0, LONGEST_ROW), delimiter, ROWS_TO_JUDGE_BY);
  const [header] = rows.filter(({ cells }) => headed(cells)).sort((a, b) => knownIn(b.cells) - knownIn(a.cells));
  const columns = (header && headed(header.cells)) ?? unheaded(rows);
  const score = rows.filter((row) => row.cells.length > 1 && hexOfRow({ columns }, row)).length;
  return { columns, header: header?.number ?? 0, score: header && score > 0 ? score + ROWS_TO_JUDGE_BY : score };
}

function bestReading(text: string): ReturnType<typeof judge> & { delimiter: string } {
  const readings = DELIMITERS.map((delimiter) => ({ delimiter, ...judge(text, delimiter) }));
  return readings.reduce((best, next) => (next.score > best.score ? next : best));
}

/** Whether text in a file of no telling name is a key. Ids and tabs alone could be a Text Mapper map. */
export function looksLikeKey(text: string): boolean {
  const { score, header, columns, delimiter } = bestReading(text);
  return score > 0 && (header > 0 || columns.length === COMMUNITY.length || delimiter !== "\t");
}

/** The cells are split at whichever mark gives rows with hexes in them: prose is too full of commas to count those. */
export function readKeyTable(text: string, file: string): KeyTable {
  const { columns, header, score, delimiter } = bestReading(text);
  const { rows, fault } = readRows(text, delimiter, MOST_ROWS);
  if (fault) throw new HexwrightError({ ...fault, place: { file } });
  if (score === 0) {
    const hint = "Head their column Hex, and write them as 0203 or 02.03.";
    throw new HexwrightError({ message: "no hex ids were found in this key.", hint, place: { file } });
  }
  return {
    columns,
    preamble: rows.filter(({ number }) => number < header),
    rows: rows.filter(({ number }) => number > header),
  };
}
