// Reads a file that need not be a spreadsheet, within a spreadsheet's limits, as the command's sheetfile does.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { SheetCalls } from "gistmark/internal";
import isUtf8 from "isutf8";
import { type Files, unzip } from "./archive.ts";

export const zipSignature = "80,75,3,4";

/** Takes the encodings that spreadsheets save: Unicode, and else Windows-1252. */
export function decode(bytes: Uint8Array<ArrayBuffer>): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/** A file's bytes, or a zip's files. */
export async function contentsOf(file: File, calls: SheetCalls): Promise<Uint8Array<ArrayBuffer> | Files> {
  calls.checkFile({ size: file.size });
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes.subarray(0, 4).join() !== zipSignature) return bytes;
  return unzip(bytes, calls).catch((error: Error) => {
    throw "code" in error ? error : new Error("the zip is damaged or cut short", { cause: error });
  });
}
