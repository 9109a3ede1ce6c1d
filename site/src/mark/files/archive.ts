// What a workbook must pass before the XLSX reader sees it. That reader trusts the sizes that a zip declares, checks no
// checksum, and fills in every row and column up to the last one named.

import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { zipSync } from "fflate";
import { checkCells, checkCellsOfAllSheets, checkStructure, checkUnpackedSize, unreadable } from "./limits.ts";

type Parts = Record<string, Uint8Array>;

/** Returns a workbook's XML parts in a new zip, without compression, or throws if it is damaged or over a limit. */
export async function checkedArchive(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const parts = await unpack(bytes);
  let cells = 0;
  let tags = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = new TextDecoder().decode(part);
    if (!/worksheets\/[^/]+$|sharedStrings/i.test(name)) tags += countTags(xml);
    checkStructure({ tags });
    if (/workbook\.xml/.test(name) && listsASheetTwice(xml)) damaged();
    cells += checkedExtent(xml);
    checkCellsOfAllSheets(cells);
  }
  return zipSync(parts, { level: 0 });
}

function damaged(cause?: unknown): never {
  throw unreadable("The workbook is damaged or cut short", cause);
}

/** Unpacking holds each part to its checksum, and stops as soon as it passes the size that it declares. */
async function unpack(bytes: Uint8Array): Promise<Parts> {
  const archive = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const files: FileEntry[] = [];
  const entries = archive.getEntriesGenerator();
  for (let count = 1, size = 0; ; count++) {
    const { done, value: entry } = await entries.next().catch(damaged);
    if (done) break;
    size += entry.uncompressedSize;
    checkUnpackedSize(size);
    checkStructure({ parts: count });
    if (!entry.directory) files.push(entry);
  }
  const parts: Parts = {};
  for (const file of files) {
    if (/\.(xml|rels)$/.test(file.filename))
      parts[file.filename] = await file.getData(new Uint8ArrayWriter()).catch(damaged);
    else await file.getData(new WritableStream()).catch(damaged);
  }
  return parts;
}

function countTags(xml: string): number {
  let count = 0;
  for (let at = xml.indexOf("<"); at >= 0; at = xml.indexOf("<", at + 1)) count++;
  return count;
}

/** A part that serves as many sheets would be counted once and read many times. */
function listsASheetTwice(xml: string): boolean {
  const ids = /[<:]sheet\s[^<]*?[\s:]id\s*=\s*["']([^"']*)/g;
  const paths = /[<:]Relationship(?=\s[^<]*\/worksheet["'])[^<]*?\sTarget\s*=\s*["'](?:\/xl\/)?([^"']*)/g;
  return [ids, paths].some((pattern) => {
    const found = Array.from(xml.matchAll(pattern), ([, value]) => value);
    return new Set(found).size < found.length;
  });
}

/** Counts the cells that a sheet spans. One stray cell could take all the memory there is. */
function checkedExtent(xml: string): number {
  let rows = 0;
  let columns = 0;
  let lastRow = 0;
  const places = /[<:](c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<\d]*)([^"'<]*)["'][^<>]*>/g;
  for (const [tag, name, letters = "", digits] of xml.matchAll(places)) {
    const row = Number(digits);
    if (name === "row" && letters) damaged();
    if (name === "row") lastRow = row;
    checkCells(row, 1);
    if (name === "row" || tag.endsWith("/>")) continue; // it may hold only a format
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
    rows = Math.max(rows, row, lastRow);
  }
  checkCells(rows, columns);
  return rows * columns;
}
