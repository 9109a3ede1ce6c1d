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
import { graderOn } from "../../../wasm/js/grader.ts";
import type { Item, Lesson, Result } from "../../../wasm/js/types.ts";
import { readPasted, readSheets } from "./files/read.ts";
import { writeText } from "./files/text.ts";
import { writeWorkbook } from "./files/workbook.ts";
import { maxCompared } from "./offers.ts";
import type { Sheet } from "./work.ts";

export type Format = "xlsx" | "csv";

export interface Marker extends Omit<SheetCalls, "bestSplit" | "withAnswers" | "annotate"> {
  read(file: File): Promise<Sheet[]>;
  paste(text: string): Sheet;
  write(sheet: Sheet, layout: Layout, marks: Mark[][], format: Format): Promise<Blob>;
  checkLesson(lesson: Lesson): void;
  grade(item: Item, answer: string): Result;
  /** The index of the answer whose mark would teach the most, among the candidates. */
  next(item: Item, question: Question, candidates: number[]): number | undefined;
  /** Gathers the candidates that say the same thing, by their indexes. */
  group(item: Item, question: Question, candidates: number[]): number[][];
}

export function markerOn(engine: Engine): Marker {
  const calls = sheetCalls(engine);
  const grader = graderOn(engine);
  const texts = (question: Question, indexes: number[]): string[] =>
    indexes.map((index) => question.answers[index] ?? "");
  return {
    detect: calls.detect,
    questions: calls.questions,
    pair: calls.pair,
    mark: calls.mark,
    grade: (item, answer) => grader.grade(item, answer),
    read: (file) => readSheets(file, calls),
    paste: readPasted,
    checkLesson: (lesson) => void engine.call("lesson.parse", lesson),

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
