import type { Rows } from "gistmark/internal";

export function widthOf(rows: Rows): number {
  return rows.reduce((width, row) => Math.max(width, row.length), 0);
}

export function isFilled(row: string[]): boolean {
  return row.some((cell) => cell.trim() !== "");
}

/** Names a column as spreadsheets do: A to Z, then AA. */
export function columnLetter(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetter(Math.floor(column / 26) - 1) + last;
}
