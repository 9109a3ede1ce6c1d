// The limits of core/sheet, which a file must meet before it is read.

const megabyte = 2 ** 20;

export const maxFileSize = 20 * megabyte;
export const maxUnpackedSize = 200 * megabyte;
export const maxRows = 2 ** 20;
export const maxColumns = 2 ** 14;
const maxCells = 20 * megabyte;
export const maxParts = 10_000;
export const maxOtherTags = 2_000_000;

export function checkFileSize(size: number): void {
  if (size > maxFileSize) throw new Error(`The file is over the limit of ${maxFileSize / megabyte} MB: split it.`);
}

export function checkUnpackedSize(size: number): void {
  if (size <= maxUnpackedSize) return;
  throw new Error(`The workbook unpacks to over the limit of ${maxUnpackedSize / megabyte} MB: split it.`);
}

export function checkStructure({ parts = 0, tags = 0 }: { parts?: number; tags?: number }): void {
  if (parts <= maxParts && tags <= maxOtherTags) return;
  throw new Error(
    `The workbook is over the limit of ${maxParts} parts, or of ${maxOtherTags} XML tags beside its cells: ` +
      "save the sheet with the answers as CSV UTF-8.",
  );
}

export function checkCells(rows: number, columns: number): void {
  if (rows <= maxRows && columns <= maxColumns && rows * columns <= maxCells) return;
  throw new Error(
    `The sheet spans ${rows} rows by ${columns} columns, over the limit of ${maxRows} rows, ${maxColumns} columns ` +
      `or ${maxCells} cells: delete any stray cells far from the answers, or split it.`,
  );
}

export function checkCellsOfAllSheets(cells: number): void {
  if (cells <= maxCells) return;
  throw new Error(`The sheets together span over the limit of ${maxCells} cells: save the one with the answers alone.`);
}

export function unreadable(reason: string, cause?: unknown): Error {
  return new Error(`${reason}: save it as XLSX or as CSV UTF-8.`, { cause });
}
