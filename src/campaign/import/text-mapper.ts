import type { Direction } from "../../hex/axial.ts";
import type { Offset } from "../../hex/id.ts";
import { HexwrightError } from "../../problems/problem.ts";
import { grouped } from "../../text/words.ts";
import { courseKindOf, siteOf } from "./icon-words.ts";
import { neighboursOf, type Plot, type Survey, spell } from "./survey.ts";
import { isTerrainWord, paint } from "./terrain-words.ts";
import { floodShallows, groundOf } from "./text-mapper-ground.ts";
import { oneLine, plainText, wordsOf } from "./tidy.ts";
import { parseXml } from "./xml.ts";

interface Point extends Offset {
  level: number;
}

interface Statement {
  points: Point[];
  words: string[];
  /** The name first, which may be empty, and then any other text. */
  labels: string[];
  line: string;
}

/** Dotted, with or without a level; four or six digits; or three, with a spreadsheet's lost zero. */
const POINT = /(?:(-?\d{1,4})\.(-?\d{1,4})(?:\.(\d\d))?|(-?\d\d)(-?\d\d)(\d\d)?|(\d)(\d\d))(?:-(?=-?\d)|$)/y;
const LABEL = /(?:\b(\w{1,20})=)?["“„]([^"“”„]*)["”“]((?: ?\d+%?(?= |$))?(?: ?[a-z]{1,12}\([^()]{0,80}\)){0,8})/gi;
const STYLING = /^(<|(text|glow|label|url) |\S+ (attributes|path|xml|lib) )/i;
/** Drawn along one side of a hex of any terrain. */
const CLIFF_EDGE = /^cliffs?\d$/;
const LONGEST_LINE = 50_000;
/** The order in which Text Mapper breaks a tie: NW, then clockwise. */
const STEPS: Direction[] = [6, 1, 2, 3, 4, 5];

function readPoints(ids: string): Point[] {
  const points: Point[] = [];
  for (POINT.lastIndex = 0; POINT.lastIndex < ids.length; ) {
    const match = POINT.exec(ids);
    if (!match) return [];
    const [column = 0, row = 0, level = 0] = match.slice(1).flatMap((part) => (part ? Number(part) || 0 : []));
    points.push({ column, row, level });
  }
  return points;
}

/** A label goes into the drawing as it is, so its author writes &amp; for an ampersand. */
function unescaped(label: string): string {
  return label.replace(/&#?\w{2,8};/g, (entity) => plainText(parseXml(entity, "").text));
}

function readStatement(line: string): Statement | undefined {
  if (!/^-?\d/.test(line)) return undefined;
  const [ids = "", ...rest] = line.replace(/^[\d. –-]+/, (path) => path.replace(/ [-–] /g, "-")).split(" ");
  const points = readPoints(ids.replaceAll("–", "-"));
  if (points.length === 0 || rest.length === 0) return undefined;
  const found = [...rest.join(" ").matchAll(LABEL)];
  const name =
    found.find(([, key]) => key?.toLowerCase() === "name") ??
    found.find(([, key, , style]) => !key && !style?.includes("("));
  // The Obsidian port writes link|label.
  const labels = [name, ...found.filter((label) => label !== name)].map((label) =>
    oneLine(unescaped(label?.[2]?.split("|").at(-1) ?? "")),
  );
  const words = rest.join(" ").replace(LABEL, " ").toLowerCase().split(" ");
  return { points, words: [...new Set(words)].filter((word) => !/^\d*%?$/.test(word)), labels, line };
}

function readHex(survey: Survey, statements: Statement[], water: Plot[]): void {
  const plot = survey.plot(statements[0]?.points[0] as Point);
  const ground: string[] = [];
  for (const word of new Set(statements.flatMap(({ words }) => words))) {
    const site = siteOf(word);
    if (site.kind || site.size) plot.sites.push(site);
    else if (CLIFF_EDGE.test(word)) survey.note("Cliffs along the sides of these hexes were left out", spell(plot));
    else if (wordsOf(word).some(isTerrainWord)) ground.push(word);
    else survey.note("These words are no terrain or icon that we know", `${word} in ${spell(plot)}`);
  }
  const typed = ground.join(" ") || (plot.sites.some(({ size }) => size === "city") ? "city" : "");
  paint(survey, plot, typed, groundOf(typed));
  if (typed === "water") water.push(plot);
  plot.name = statements.map(({ labels }) => labels[0]).find(Boolean);
  const labels = new Set(statements.flatMap(({ labels }) => labels));
  plot.secrets = [...labels].filter((label) => label && label !== plot.name);
  const named = plot.sites.find(({ size }) => size) ?? plot.sites[0];
  if (named) named.name = plot.name;
}

/** Fills the gaps between a path's points as Text Mapper draws them. */
function walk(survey: Survey, points: Point[]): Offset[] {
  const cells: Offset[] = points.slice(0, 1);
  for (const goal of points) {
    const gap = ({ column, row }: Offset): number => (column - goal.column) ** 2 + (row - goal.row) ** 2;
    for (let at = cells.at(-1) as Offset; gap(at) > 0; cells.push(at)) {
      survey.travel(1);
      at = neighboursOf(at, survey.layout, STEPS).reduce((best, next) => (gap(next) < gap(best) ? next : best));
    }
  }
  return cells;
}

function readPath(survey: Survey, { points, words, labels, line }: Statement): void {
  const kind = courseKindOf(words[0] ?? "");
  if (kind) survey.paths.push({ kind, name: labels.find(Boolean), cells: walk(survey, points) });
  else survey.note("Lines other than rivers and roads were left out", line);
}

function readOtherLine(survey: Survey, line: string): void {
  if (/^option horizontal$/i.test(line)) survey.layout.orientation = "pointy";
  else if (/^option swap-even-odd$/i.test(line)) survey.layout.lowered = "odd";
  else if (/^include /i.test(line)) survey.note("Included files were not read", line.slice("include ".length));
  else if (STYLING.test(line) || /^option /i.test(line)) survey.note("The map's colours and styles were left out");
  else if (/^(license|other) /i.test(line)) survey.note("The map's captions and drawings were left out", line);
  else if (line.startsWith("#")) survey.note("The map's comments were left out", line.replace(/^#+ ?/, ""));
  else survey.note("These lines are neither a hex nor a path", line);
}

/** The lines that count: those in the code fence, if this is a note from Obsidian. */
function linesOf(survey: Survey, text: string): string[] {
  // The source that a drawing carries has its hyphens escaped.
  const lines = text.replaceAll("&#45;", "-").split("\n").map(oneLine).filter(Boolean);
  const start = lines.findIndex((line) => /^``` ?text-mapper$/i.test(line));
  if (start < 0) return lines;
  const end = lines.indexOf("```", start) + 1 || lines.length + 1;
  for (const line of [...lines.slice(0, start), ...lines.slice(end)]) {
    survey.note("Text outside the map's code fence was left out", line);
  }
  return lines.slice(start + 1, end - 1);
}

export function readTextMapper(survey: Survey, text: string): void {
  const statements = linesOf(survey, text).flatMap((line) => {
    if (line.length > LONGEST_LINE && /^-?\d/.test(line)) {
      const message = `the line of ${line.slice(0, 9)} is longer than the limit of ${grouped(LONGEST_LINE)} characters.`;
      throw new HexwrightError({ message, place: { file: survey.file } });
    }
    const statement = readStatement(line);
    if (!statement) readOtherLine(survey, line);
    return statement ?? [];
  });
  const top = statements.reduce((least, { points }) => Math.min(least, points[0]?.level ?? 0), 99);
  const hexes = new Map<string, Statement[]>();
  for (const statement of statements) {
    const [point, ...more] = statement.points as [Point, ...Point[]];
    if (point.level !== top) survey.note("Only the map's first level was read, and not these", statement.line);
    else if (more.length > 0) readPath(survey, statement);
    else if (!hexes.get(spell(point))?.push(statement)) hexes.set(spell(point), [statement]);
  }
  const water: Plot[] = [];
  for (const lines of hexes.values()) readHex(survey, lines, water);
  floodShallows(survey, water);
  survey.drawn = true;
  if (hexes.size > 0) return;
  throw new HexwrightError({
    message: "no hexes were found in this file.",
    hint: 'A Text Mapper map has lines such as 0101 forest "Name"; a key is a CSV file with a column headed Hex.',
    place: { file: survey.file },
  });
}
