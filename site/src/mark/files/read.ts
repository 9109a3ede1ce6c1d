// Unzips and decodes a class's file for core/sheet, as the command's sheetfile does.

import { toBase64 } from "@exodus/bytes/base64.js";
import type { SheetCalls } from "gistmark/internal";
import type { Sheet } from "../work.ts";
import { onlyText, partsOf, unreadable, unzip } from "./archive.ts";
import { decode, zipSignature } from "./contents.ts";

const oldOfficeSignature = "208,207,17,224";

/** Reads a file, whose content tells its format. A workbook gives each of its sheets that holds answers. */
export async function readSheets(file: File, calls: SheetCalls): Promise<Sheet[]> {
  calls.checkFile({ size: file.size });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const name = file.name.replace(/(\.csv)?\.\w+$/i, "");
  const signature = bytes.subarray(0, 4).join();
  if (signature === oldOfficeSignature) throw unreadable("the file is an old .xls workbook, or has a password");
  if (signature !== zipSignature) return [readText(name, bytes, calls)];

  const files = await unzip(bytes, calls);
  const parts = partsOf(files);
  const text = Object.keys(parts).length === 0 && onlyText(files);
  if (text) return [readText(name, text, calls)];
  const sheets = calls.readWorkbook(parts);
  const base64 = toBase64(bytes);
  return sheets.map(({ name: sheetName, rows }) => ({
    name: sheets.length > 1 ? `${name} - ${sheetName}` : name,
    rows,
    separator: ",",
    workbook: { base64, sheetName },
  }));
}

function readText(name: string, bytes: Uint8Array<ArrayBuffer>, calls: SheetCalls): Sheet {
  calls.checkFile({ size: bytes.length });
  return { name, ...calls.readText(decode(bytes)) };
}

export function readPasted(text: string, calls: SheetCalls): Sheet {
  calls.checkFile({ size: new Blob([text]).size });
  return { name: "Pasted answers", ...calls.readPasted(text) };
}
