// The answers that the benchmarks mark.

import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import Papa from "papaparse";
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

/** A class of so many different answers, up to thirty to a question, each of which has one model answer. */
export function classRows(size: number): Row[] {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
  const questions = byItem(timingRows()).flatMap((rows) => {
    const { question, references: [reference] = [] } = (rows[0] as Row).item;
    if (!question || !reference) return [];
    const item = { question: oneLine(question), references: [oneLine(reference)] };
    const answers = [...new Set(rows.map(({ answer }) => oneLine(answer)))].filter(Boolean).slice(0, 30);
    return [answers.map((answer, i) => ({ id: `Pupil ${i + 1}`, item, answer }))];
  });
  // Every thirty-first question, round and round, so that they come from all of the sets.
  const spread = questions.map((rows, i) => ({ rows, turn: i % 31 })).sort((a, b) => a.turn - b.turn);
  return spread.flatMap(({ rows }) => rows).slice(0, size);
}

/** The rows as a teacher's sheet, with tabs between its cells. */
export function classSheet(rows: Row[]): string {
  const cells = rows.map(({ id, item, answer }) => [id, item.question, item.references?.[0], answer]);
  return Papa.unparse([["Name", "Question", "Model answer", "Answer"], ...cells], { delimiter: "\t" });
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
