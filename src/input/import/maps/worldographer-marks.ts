import { compile } from "html-to-text";
import { spiral } from "../../../base/hex/axial.ts";
import { toAxial, toOffset } from "../../../base/hex/grid.ts";
import { type CourseKind, type Path, type SurveyedHex, siteIn, sourceHexId } from "../survey.ts";
import { terrainOf } from "../terrain-words.ts";
import { labelled, linesAsParagraphs, oneLine, plainText } from "../tidy.ts";
import { courseKindOf, siteOf } from "./icon-words.ts";
import { pointOf, type WorldographerGrid } from "./worldographer-sheet.ts";
import { below, type XmlElement } from "./xml.ts";

/** An icon's set and group, as in `Classic/Building Church`. */
const ICON_GROUP = /^(.*\/)?((Settlement|Building|Military|Symbol|Natural|Structure|Other) )?/;
const DECORATION = /edge|border|compass|scale|frame/i;
const MARKS = [
  ["features", "feature"],
  ["features", "feature", "label"],
  ["labels", "label"],
  ["shapes", "shape"],
];
const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
    ...["tr", "td", "th"].map((selector) => ({ selector, format: "block" })),
    { selector: "img", format: "skip" },
  ],
});

/** The library looks a tag's name up in a plain object, where this one is always found. */
const FATAL_TAG = /(?<=<\/?)constructor/gi;

export const proseOfHtml = (html: string): string =>
  linesAsParagraphs(plainText(htmlToText(html.replace(FATAL_TAG, "span"))));
const lineOf = (text = ""): string => oneLine(plainText(text));
const isHidden = (element?: XmlElement): boolean => element?.attributes.isGMOnly === "true";

/** The hex that a feature, label or note stands in. If there is none, `what` is listed as left out. */
function plotOf(sheet: WorldographerGrid, element: XmlElement, what: string): SurveyedHex | undefined {
  const [keyLevel, x, y] = element.attributes.key?.split(",") ?? [];
  const { attributes } = below(element, "location")[0] ?? element;
  const point = pointOf({ ...element, attributes: { x, y, ...attributes } });
  const level = attributes.viewLevel ?? keyLevel ?? sheet.level;
  const plot = point && level === sheet.level ? sheet.survey.find(sheet.hexAt(point)) : undefined;
  if (!plot) sheet.survey.note("These lie off the map, or on another of its levels", what);
  return plot;
}

function readFeature(sheet: WorldographerGrid, feature: XmlElement): void {
  const type = lineOf(feature.attributes.type);
  const [label] = below(feature, "label");
  const name = lineOf(label?.text) || undefined;
  const site = siteOf(type.replace(ICON_GROUP, ""));
  const isScenery = !name && !site.kind && !site.size && Boolean(DECORATION.test(type) || terrainOf(type));
  const plot = plotOf(sheet, feature, name ?? type);
  if (!plot) return;
  if (isScenery) {
    sheet.survey.note("Unlabelled scenery was left out", `${type} in ${sourceHexId(plot)}`);
    return;
  }
  const hidden = isHidden(feature);
  const isNameSecret = name && !hidden && isHidden(label);
  plot.sites.push(isNameSecret ? { ...site, secrets: [name] } : { ...site, name, hidden });
  if (!hidden && !isNameSecret) plot.name ??= name;
}

function kindOf({ attributes }: XmlElement): { kind?: CourseKind; byColour: boolean } {
  if (attributes.type !== "Path" || attributes.isGMOnly === "true") return { byColour: false };
  const kind = courseKindOf(`${attributes.tags} ${attributes.mapLayer} ${attributes.strokeTexture}`);
  if (kind || attributes.tags?.trim()) return { kind, byColour: false };
  const [red = 0, green = 0, blue = 0] = (attributes.strokeColor ?? "").split(",").map(Number);
  return blue > red + 0.2 && blue >= green ? { kind: "river", byColour: true } : { byColour: false };
}

function readShape(sheet: WorldographerGrid, shape: XmlElement): void {
  const { survey } = sheet;
  const { kind, byColour } = kindOf(shape);
  const { type = "Shape", tags, currentShapeViewLevel: level = sheet.level } = shape.attributes;
  const points = below(shape, "p");
  const start = points[0] && pointOf(points[0]);
  const where = start ? ` from ${sourceHexId(sheet.hexAt(start))}` : "";
  const what = lineOf(`${isHidden(shape) ? "GM-only " : ""}${tags ?? ""} ${type.toLowerCase()}${where}`);
  if (level !== sheet.level) survey.note("These lie off the map, or on another of its levels", what);
  else if (!kind)
    survey.note('Shapes were left out, unless players see them and they are tagged "river" or "road"', what);
  else for (const cells of sheet.strokes(points)) survey.paths.push({ kind, cells });
  if (byColour) survey.note("Blue lines with no tag were taken for rivers", what);
}

/** A label such as "Old Road" names a road that passes through its hex or the next. */
function courseNamed(
  sheet: WorldographerGrid,
  passing: Map<string, Path>,
  plot: SurveyedHex,
  text: string,
): Path | undefined {
  const { layout } = sheet.survey;
  const kind = courseKindOf(text);
  const near = spiral(toAxial(plot, layout), 1).map((cell) =>
    passing.get(`${kind} ${sourceHexId(toOffset(cell, layout))}`),
  );
  return near.find((path) => path && (path.name ?? text) === text);
}

function readLabel(sheet: WorldographerGrid, passing: Map<string, Path>, label: XmlElement): void {
  const text = lineOf(label.text);
  const plot = text && plotOf(sheet, label, text);
  if (!plot || plot.name === text) return;
  const course = courseNamed(sheet, passing, plot, text);
  if (isHidden(label)) plot.secrets.push(text);
  else if (course) course.name = text;
  else if (plot.name) plot.texts.push(text);
  else {
    plot.name = text;
    const town = siteIn(plot, ({ size }) => size);
    if (town) town.name ??= text;
  }
}

function readNote(sheet: WorldographerGrid, note: XmlElement): void {
  const title = lineOf(note.attributes.title);
  const html = below(note, "notetext")[0]?.text ?? "";
  const text = proseOfHtml(html);
  if (!title && !text) return;
  const plot = plotOf(sheet, note, `the place of the note "${title}"`);
  if (!plot) {
    sheet.survey.setAside(labelled(title, text), title || oneLine(text));
    return;
  }
  plot.keyed = true;
  const site = siteIn(plot, ({ name }) => name === title);
  if (site) site.details.push(text);
  else plot.details.push(labelled(title, text));
  if (/<img\b/i.test(html) || note.attributes.filename) {
    sheet.survey.note("Pictures and files in notes were left out", sourceHexId(plot));
  }
}

/** A referee may keep secrets on a layer that is switched off. */
function hideUnseenLayers({ survey }: WorldographerGrid, map: XmlElement): void {
  const unseen = below(map, "maplayer").filter(({ attributes }) => attributes.isVisible === "false");
  const names = new Set(unseen.map(({ attributes }) => attributes.name));
  for (const path of MARKS) {
    for (const { attributes } of below(map, ...path).filter((mark) => names.has(mark.attributes.mapLayer))) {
      attributes.isGMOnly = "true";
      survey.note("What is on hidden layers was taken for GM-only", lineOf(attributes.mapLayer));
    }
  }
}

/** Reads all that is drawn over the terrain. */
export function readMarks(sheet: WorldographerGrid, map: XmlElement): void {
  hideUnseenLayers(sheet, map);
  for (const feature of below(map, "features", "feature")) readFeature(sheet, feature);
  for (const shape of below(map, "shapes", "shape")) readShape(sheet, shape);
  const passing = new Map(
    sheet.survey.paths.flatMap((path) =>
      path.cells.map((cell) => [`${path.kind} ${sourceHexId(cell)}`, path] as const),
    ),
  );
  for (const label of below(map, "labels", "label")) readLabel(sheet, passing, label);
  for (const note of below(map, "notes", "note")) readNote(sheet, note);
}
