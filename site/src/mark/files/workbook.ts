// XLSX files.

import readWorkbookFile from "read-excel-file/universal";
import writeWorkbookFile, { type Cell } from "write-excel-file/universal";
import type { Rows } from "../../../../wasm/js/calls/sheet.ts";
import { checkedArchive } from "./archive.ts";
import { columnLetter } from "./grid.ts";
import { checkUnpackedSize, unreadable } from "./limits.ts";

export interface Worksheet {
  name: string;
  rows: Rows;
}

export async function readWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Worksheet[]> {
  const sheets = await readSheets(await checkedArchive(bytes));
  // A workbook stores a repeated text once, so its cells can hold far more than its parts do.
  let characters = 0;
  for (const { rows } of sheets) for (const row of rows) for (const cell of row) characters += cell.length;
  checkUnpackedSize(characters);
  return sheets;
}

async function readSheets(bytes: Uint8Array<ArrayBuffer>): Promise<Worksheet[]> {
  try {
    const sheets = await readWorkbookFile(bytes.buffer, { trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (cause) {
    throw unreadable("The file is not an XLSX workbook, or is damaged", cause);
  }
}

const day = 86_400_000;

/** Excel's day zero, on which a time of day without a date falls. */
const dayZero = Date.UTC(1899, 11, 30);

function cellText(value: unknown): string {
  if (value instanceof Date) {
    const time = Math.round(value.getTime() / 1000) * 1000;
    const [date = "", clock = ""] = new Date(time).toISOString().split(/[T.]/);
    if (time >= dayZero && time < dayZero + day) return clock;
    return time % day === 0 ? date : `${date} ${clock}`;
  }
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

/** How many characters of a number Excel shows unchanged. */
const longestNumber = 11;
const longestCell = 32_767;

/** The control characters that XML cannot hold, and text that looks like XLSX's escape for them. */
const needsEscape = /[^\P{Cc}\t\n]|_(?=x[\dA-Fa-f]{4}_)/gu;

function escaped(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
}

/** Stores a number or a date as one if it will read the same, which "007" and "1.50" will not, and all else as text. */
function cellOf(text: string, column: number, row: number): Cell {
  if (text.length > longestCell) {
    const name = `${columnLetter(column)}${row + 1}`;
    throw new Error(`Cell ${name} has more than the ${longestCell} characters that XLSX allows: download CSV instead.`);
  }
  // Excel's calendar is wrong before March 1900.
  const date =
    /^(19[1-9]|20\d)\d-\d\d-\d\d( \d\d:\d\d:\d\d)?$/.test(text) &&
    new Date(`${text.slice(0, 10)}T${text.slice(11) || "00:00:00"}Z`);
  if (date && !Number.isNaN(date.getTime()) && cellText(date) === text) {
    return { type: Date, value: date, format: "yyyy-mm-dd hh:mm:ss".slice(0, text.length) };
  }
  const isNumber = text.length <= longestNumber && /^-?[\d.]+$/.test(text) && String(Number(text)) === text;
  return isNumber ? Number(text) : text.replace(needsEscape, escaped) || null;
}

export function writeWorkbook(rows: Rows): Promise<Blob> {
  const cells = rows.map((texts, row) => texts.map((text, column) => cellOf(text, column, row)));
  const columns = rows[0]?.map(() => ({ width: 20 }));
  return writeWorkbookFile(cells, { sheet: "Marks", columns }).toBlob();
}
