import { strFromU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { HexwrightError } from "../../../base/problems/problem.ts";
import { below, parseXml, type XmlElement } from "../maps/xml.ts";
import { plainText } from "../tidy.ts";
import { MOST_UNPACKED_BYTES, tooLargeUnpacked } from "../unpack.ts";
import { columnOfLetters } from "./ids.ts";
import type { Row } from "./key-columns.ts";
import { MOST_SHEET_CELLS, refuseIfVast } from "./sheet-size.ts";
import type { Worksheet } from "./sheets.ts";

type Parts = Record<string, Uint8Array>;

const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!\/)>/g;
const MERGED = /<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"/g;

function unzipped(bytes: Uint8Array, file: string): Parts {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isWanted = /\.(xml|rels)$/.test(name);
      size += isWanted ? originalSize : 0;
      if (size > MOST_UNPACKED_BYTES) throw tooLargeUnpacked(file);
      return isWanted;
    },
  });
}

const textOf = (parts: Parts, path: string): string =>
  Object.hasOwn(parts, path) ? strFromU8(parts[path] as Uint8Array) : "";
const rootOf = (parts: Parts, path: string, file: string): XmlElement | undefined =>
  parseXml(textOf(parts, path), file).children[0];
const isCalled = ({ name }: XmlElement, wanted: string): boolean => name === wanted || name.endsWith(`:${wanted}`);

function within(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.flatMap((child) => (isCalled(child, name) ? child : within(child, name))) ?? [];
}

/** The paths of the parts that one part refers to, by their ids. */
function relatedTo(parts: Parts, path: string, file: string): Map<string, string> {
  const root = rootOf(parts, path.replace(/[^/]*$/, "_rels/$&.rels"), file);
  const links = (root ? below(root, "Relationship") : []).filter(({ attributes }) => !attributes.TargetMode);
  return new Map(
    links.map(({ attributes: { Id = "", Target = "" } }) => [Id, new URL(Target, `file:///${path}`).pathname.slice(1)]),
  );
}

/** The words that lie outside a sheet's cells, which the library does not read: comments by row, and text boxes. */
function remarksOn(parts: Parts, path: string, file: string): [row: number, text: string][] {
  const wordsIn = (element: XmlElement): string =>
    within(element, "t")
      .map(({ text }) => text)
      .join("");
  return [...relatedTo(parts, path, file).values()].flatMap((part) => {
    const root = /comment|drawing/i.test(part) ? rootOf(parts, part, file) : undefined;
    const rowOf = ({ attributes }: XmlElement): number => Number(attributes.ref?.replace(/\D/g, ""));
    return [
      // A thread is saved twice: also as a plain comment, with a notice for old programs.
      ...within(root, "comment").map((comment): [number, string] => [
        rowOf(comment),
        wordsIn(comment).replace(/^\[Threaded comment\][\s\S]*?\nComment:/, ""),
      ]),
      ...within(root, "txBody").map((box): [number, string] => [0, within(box, "p").map(wordsIn).join("\n")]),
    ];
  });
}

/** The numbers of the styles that show a cell as a per cent. Formats 9 and 10 are built in. */
function percentStyles(parts: Parts, file: string): Set<string> {
  const styles = rootOf(parts, "xl/styles.xml", file);
  const own = within(styles, "numFmt").filter(({ attributes }) => /[0#] ?%/.test(attributes.formatCode ?? ""));
  const formats = new Set(["9", "10", ...own.map(({ attributes }) => attributes.numFmtId)]);
  const all = within(within(styles, "cellXfs")[0], "xf");
  return new Set(all.flatMap(({ attributes }, number) => (formats.has(attributes.numFmtId) ? String(number) : [])));
}

/** The library gives 25% as 0.25. */
function restorePercents(data: unknown[][], xml: string, styles: Set<string>): void {
  for (const [tag, letters = "", row] of styles.size > 0 ? xml.matchAll(FILLED_CELL) : []) {
    const [cells = [], column] = [data[Number(row) - 1], columnOfLetters(letters) - 1];
    const value = cells[column];
    if (typeof value === "number" && styles.has(/ s="(\d+)"/.exec(tag)?.[1] ?? "0"))
      cells[column] = `${cellText(value * 100)}%`;
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date)
    return value
      .toISOString()
      .replace(/T00:00:00.000Z|:00.000Z/, "")
      .replace("T", " ");
  // Excel shows 15 figures, and saves the noise beyond them.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return plainText(String(value ?? "")).trim();
}

function rowsOf(data: unknown[][], xml: string, remarks: [number, string][]): Row[] {
  const rows = data.map((cells, index): Row => ({ cells: cells.map(cellText), number: index + 1 }));
  const spans = [...xml.matchAll(MERGED)];
  let budget = MOST_SHEET_CELLS;
  for (const [, letters = "", from, to] of spans) {
    const column = columnOfLetters(letters) - 1;
    const value = rows[Number(from) - 1]?.cells[column];
    for (let row = Number(from); value && row < Math.min(Number(to), rows.length) && budget-- > 0; row++)
      (rows[row] as Row).cells[column] ||= value;
  }
  for (const [number, typed] of remarks) {
    const [row, text] = [rows[number - 1], plainText(typed).trim()];
    if (row?.number === number) row.remarks = [...(row.remarks ?? []), text];
    else rows.push({ cells: [], number: rows.length + 1, remarks: [text] });
  }
  return rows.filter(({ cells, remarks = [] }) => [...cells, ...remarks].some(Boolean));
}

/** The sheets of an .xlsx workbook, hidden ones too, with every cell as text. */
export async function sheetsOf(bytes: Uint8Array, file: string): Promise<Worksheet[]> {
  try {
    const parts = unzipped(bytes, file);
    const related = relatedTo(parts, "xl/workbook.xml", file);
    const paths = new Map(
      within(rootOf(parts, "xl/workbook.xml", file), "sheet").map(({ attributes }) => {
        const [, id = ""] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
        return [attributes.name ?? "", related.get(id) ?? ""];
      }),
    );
    const names = new Map([...paths].map(([name, path]) => [path, name]));
    refuseIfVast(
      Object.keys(parts).map((path) => ({ name: names.get(path) ?? path, xml: textOf(parts, path) })),
      file,
    );
    // Handed over unpacked, since the library would unpack it again with no limit.
    const sheets = await readExcelFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    const percents = percentStyles(parts, file);
    return sheets.map(({ sheet, data }) => {
      const path = paths.get(sheet) ?? "";
      restorePercents(data, textOf(parts, path), percents);
      return { name: plainText(sheet), rows: rowsOf(data, textOf(parts, path), remarksOn(parts, path, file)) };
    });
  } catch (error) {
    if (error instanceof HexwrightError) throw error;
    const hint = "Open it in a spreadsheet, and save it again as .xlsx.";
    throw new HexwrightError({
      code: "damaged-file",
      message: "this workbook is damaged, and cannot be read.",
      hint,
      place: { file },
    });
  }
}
