// The answers that the benchmarks mark.

import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { dataFolder, type Row, readRows, root } from "../test/support/project.ts";
import type { Batch } from "./page.ts";

export interface MarkedRow extends Row {
  accept?: boolean;
  score?: number;
}

export interface AnswerSet {
  name: string;
  rows: MarkedRow[];
}

function setsIn(folder: string): AnswerSet[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".jsonl")) : [];
  return files.sort().map((file) => ({ name: basename(file, ".jsonl"), rows: readRows(join(folder, file)) }));
}

/** Students' answers with human marks. None without the evaluation data. */
export const gradedSets = (): AnswerSet[] => setsIn(join(dataFolder, "graded"));

/** The behaviour cases: those of the evaluation data, and the project's own. */
export const caseSets = (): AnswerSet[] => [
  ...setsIn(join(dataFolder, "cases")),
  ...setsIn(join(root, "core/testdata/cases")),
];

/** The rows to time: students' answers, or the behaviour cases where there are none. */
export function timingRows(): Row[] {
  const graded = gradedSets();
  return (graded.length > 0 ? graded : caseSets()).flatMap((set) => set.rows);
}

/** Gathers rows by their item, in order of first appearance. */
export function byItem<R extends Row>(rows: R[]): R[][] {
  const groups = new Map<string, R[]>();
  for (const row of rows) {
    const item = JSON.stringify(row.item);
    groups.get(item)?.push(row) ?? groups.set(item, [row]);
  }
  return [...groups.values()];
}

/** The batch for rows of one item. */
export function batchOf(rows: Row[]): Batch {
  return { item: (rows[0] as Row).item, answers: rows.map((row) => row.answer) };
}
