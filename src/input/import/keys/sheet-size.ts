import { Parser } from "htmlparser2";
import { HexwrightError } from "../../../base/problems/problem.ts";
import { grouped } from "../../../base/text/words.ts";
import { MOST_COLUMNS, MOST_ROWS } from "./csv.ts";
import { columnOfLetters } from "./ids.ts";

/** In a whole workbook. The library fills each sheet's block from A1 to the last cell. */
export const MOST_SHEET_CELLS = 5_000_000;
/** Empty rows may be saved down to this one, and the library makes them all. */
const LAST_ROW = 1_048_576;

/** The cells that a sheet takes, which must be within `room`. Throws a plain error for an impossible address. */
function sizeOf({ name, xml }: { name: string; xml: string }, room: number, file: string): number {
  let [columns, rows, lastRow, cell] = [0, 0, 0, ""];
  const onopentag = (tag: string, { r }: Record<string, string | undefined>): void => {
    const local = tag.slice(tag.indexOf(":") + 1);
    if (local === "row") lastRow = Math.max(lastRow + 1, Number(r ?? 0));
    else if (local === "c") cell = r ?? "";
    const [, letters = "", row = "0"] = /^([A-Z]{1,3})(\d{1,7})$/.exec(cell) ?? [];
    if (!(Math.max(lastRow, Number(row)) <= LAST_ROW) || (cell && !letters)) throw new Error("no such cell");
    lastRow = Math.max(lastRow, Number(row));
    if (local === "v" || local === "is") [columns, rows] = [Math.max(columns, columnOfLetters(letters)), lastRow];
    if (columns <= MOST_COLUMNS && rows <= MOST_ROWS && columns * rows <= room) return;
    const message = `cell ${cell} of the sheet "${name}" is past the limit of ${grouped(MOST_ROWS)} rows, ${MOST_COLUMNS} columns or ${grouped(MOST_SHEET_CELLS)} cells.`;
    throw new HexwrightError({ code: "over-limit", message, place: { file } });
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return columns * rows;
}

/** Refuses a workbook that the library would run out of memory on. Any of its parts may be taken for a sheet. */
export function refuseIfVast(parts: { name: string; xml: string }[], file: string): void {
  let room = MOST_SHEET_CELLS;
  for (const part of parts) if (part.xml.includes("sheetData")) room -= sizeOf(part, room, file);
}
