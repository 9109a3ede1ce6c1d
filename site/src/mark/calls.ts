// Everything slow that the page does. It runs in the worker.

import {
  type Layout,
  type Mark,
  type Question,
  type Rows,
  type SheetCalls,
  sheetCalls,
} from "../../../wasm/js/calls/sheet.ts";
import type { Engine } from "../../../wasm/js/engine.ts";
import type { Grader } from "../../../wasm/js/grader.ts";
import type { Item } from "../../../wasm/js/types.ts";
import { firstSlice } from "../marker/slice.ts";
import { readPasted, readSheets } from "./files/read.ts";
import { writeText } from "./files/text.ts";
import { writeWorkbook } from "./files/workbook.ts";
import { maxCompared, type Sheet } from "./work.ts";

export type Format = "xlsx" | "csv";

export interface ClassCalls extends Pick<SheetCalls, "detect" | "questions" | "pair"> {
  /** The marks of as many of the first answers as a slice has time for. */
  markSome(item: Item, answers: string[]): Mark[];
  read(file: File): Promise<Sheet[]>;
  paste(text: string): Sheet;
  write(sheet: Sheet, layout: Layout, marks: Mark[][], format: Format): Promise<Blob>;
  /** The index of the answer whose mark would teach the most, among the candidates. */
  next(item: Item, question: Question, candidates: number[]): number | undefined;
  /** Gathers the candidates that say the same thing, by their indexes. */
  group(item: Item, question: Question, candidates: number[]): number[][];
}

export function classCalls(grader: Grader, engine: Engine): ClassCalls {
  const calls = sheetCalls(engine);
  const texts = (question: Question, indexes: number[]): string[] =>
    indexes.map((index) => question.answers[index] ?? "");
  return {
    detect: calls.detect,
    questions: calls.questions,
    pair: calls.pair,
    markSome: (item, answers) => firstSlice(answers, (some) => calls.mark(item, some)),
    read: (file) => readSheets(file, calls),
    paste: readPasted,

    async write({ rows, separator }, layout, marks, format) {
      const annotated: Rows = calls.annotate(rows, layout, marks, format === "csv");
      return format === "csv" ? writeText(annotated, separator) : writeWorkbook(annotated);
    },

    next(item, question, candidates) {
      // An answer that many gave is worth more, so each counts as often as it was given, where there is room.
      const repeated = candidates.flatMap((index) => Array<number>(question.counts[index] ?? 1).fill(index));
      const pool = repeated.length <= maxCompared ? repeated : candidates;
      return pool[grader.nextToMark(item, texts(question, pool)) ?? -1];
    },

    group: (item, question, candidates) =>
      grader.group(item, texts(question, candidates)).map((group) => group.map((member) => candidates[member] ?? -1)),
  };
}
