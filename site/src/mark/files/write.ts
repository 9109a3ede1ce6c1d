// The marked sheet as a file.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { strToU8, zipSync } from "fflate";
import type { Layout, Mark, SheetCalls } from "gistmark/internal";
import Papa from "papaparse";
import type { Sheet } from "../work.ts";
import { type Files, partsOf, unzip } from "./archive.ts";

export type Format = "xlsx" | "csv";

export async function writeSheet(
  { rows, separator, workbook }: Sheet,
  layout: Layout,
  marks: Mark[][],
  format: Format,
  calls: SheetCalls,
): Promise<Blob> {
  const marking = { rows, layout, marks };
  if (format === "csv") {
    // Without a byte order mark, Excel misreads UTF-8.
    const text = Papa.unparse(calls.markedRows(marking), { delimiter: separator });
    return new Blob(["\uFEFF", text, "\r\n"], { type: "text/csv;charset=utf-8" });
  }
  const files: Files = workbook ? await unzip(fromBase64(workbook.base64), calls) : new Map();
  const changed = Object.entries(calls.markedParts(marking, partsOf(files), workbook?.sheetName));
  const zipped = zipSync(Object.fromEntries([...files, ...changed.map(([name, xml]) => [name, strToU8(xml)])]));
  return new Blob([zipped as Uint8Array<ArrayBuffer>], {
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  });
}
