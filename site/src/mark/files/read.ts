import type { SheetCalls } from "../../../../wasm/js/calls/sheet.ts";
import type { Sheet } from "../work.ts";
import { isFilled } from "./grid.ts";
import { checkFileSize, unreadable } from "./limits.ts";
import { decode, readText } from "./text.ts";
import { readWorkbook } from "./workbook.ts";

const zipSignature = "80,75,3,4";
const oldOfficeSignature = "208,207,17,224";

/** Reads a file, whose content tells its format. A workbook gives each of its sheets that holds answers. */
export async function readSheets(file: File, calls: SheetCalls): Promise<Sheet[]> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const signature = bytes.subarray(0, 4).join();
  if (signature === oldOfficeSignature) throw unreadable("The file is an old .xls workbook, or has a password");
  const name = file.name.replace(/\.\w+$/, "");
  const all = signature === zipSignature ? await readWorkbook(bytes) : [{ name, ...readText(decode(bytes), calls) }];
  const filled = all.filter(({ rows }) => rows.some(isFilled));
  if (filled.length === 0) throw new Error("The sheet is empty.");
  const found = filled.length > 1 ? calls.withAnswers(filled.map(({ rows }) => rows)) : [];
  const offered = found.length > 0 ? filled.filter((_, index) => found.includes(index)) : filled;
  return offered.map((sheet) => ({
    separator: ",",
    ...sheet,
    name: offered.length > 1 ? `${name} - ${sheet.name}` : name,
  }));
}

/** Spreadsheets copy cells with tabs between them, so a comma in pasted text is part of an answer. */
export function readPasted(text: string): Sheet {
  checkFileSize(new Blob([text]).size);
  return { name: "Pasted answers", ...readText(text, { bestSplit: () => 0 }) };
}
