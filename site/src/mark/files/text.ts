// CSV, TSV and pasted text.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import isUtf8 from "isutf8";
import Papa from "papaparse";
import type { Rows, SheetCalls } from "../../../../wasm/js/calls/sheet.ts";
import { widthOf } from "./grid.ts";
import { checkCells, maxColumns, maxRows, unreadable } from "./limits.ts";

/** The tab comes first, since it leaves a plain list of answers whole. */
const separators = ["\t", ",", ";", ", ", "; "];

/** How many rows the choice of a separator looks at. */
const sampleRows = 200;

/** A line for Excel, and no part of the sheet. */
const separatorHint = /^"?sep=."?\n/i;

/** Spaces between a separator and a quoted cell, which would hide the quoting from the parser. */
const paddingBeforeQuote = /(?<=[,;]) +(?="(?!"[^,;\n]))/g;

/** What no text file holds: NULs between other characters, or the start of a PDF. */
const binary = /^%PDF-|\0.?\0.?\0/;

/**
 * Reads the encodings that spreadsheets save: Unicode, and else Windows-1252.
 * Statistical detectors will not do: they take UTF-8 with only a few accents for Latin-1.
 */
export function decode(bytes: Uint8Array<ArrayBuffer>): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (binary.test(text.slice(0, 4096))) throw unreadable("The file is neither a workbook nor text in a known encoding");
  return text;
}

/** Returns the rows before any broken quoting, and whether there is some. */
function split(text: string, separator: string, preview: number): { rows: Rows; broken: boolean } {
  const padded = separator.endsWith(" ");
  const { data, errors } = Papa.parse<string[]>(padded ? text.replace(paddingBeforeQuote, "") : text, {
    delimiter: separator.charAt(0),
    newline: "\n",
    preview,
    transform: padded ? (cell) => cell.trimStart() : undefined,
  });
  return { rows: data.slice(0, errors[0]?.row), broken: errors.length > 0 };
}

export function readText(content: string, calls: Pick<SheetCalls, "bestSplit">): { rows: Rows; separator: string } {
  const text = content.replace(/\r\n?/g, "\n").replace(separatorHint, "").replace(/\n$/, "");
  const splits = separators.map((separator) => ({
    separator,
    rows: split(text, separator, sampleRows).rows.map((row) => row.slice(0, maxColumns)),
  }));
  const separator = separators[calls.bestSplit(splits)] ?? "\t";
  const { rows, broken } = split(text, separator, maxRows + 1);
  checkCells(rows.length, widthOf(rows));
  // The quotation marks in a typed list belong to the answers.
  if (widthOf(rows) <= 1) return { rows: broken ? text.split("\n").map((line) => [line]) : rows, separator: "," };
  if (broken) {
    throw new Error(
      `Row ${rows.length + 1} has a quotation mark that does not close its cell: ` +
        "correct it, or save the file again from a spreadsheet program.",
    );
  }
  return { rows, separator: separator.startsWith(";") ? ";" : "," };
}

/** Starts with a byte order mark, without which Excel misreads UTF-8. */
export function writeText(rows: Rows, delimiter: string): Blob {
  return new Blob(["\uFEFF", Papa.unparse(rows, { delimiter }), "\r\n"], { type: "text/csv;charset=utf-8" });
}
