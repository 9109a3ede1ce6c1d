// The calls onto core/sheet, which documents them. They serve the site and are no part of the package's API.

import type { Engine } from "../engine.ts";
import type { Item, Verdict } from "../types.ts";

export type Rows = string[][];

/** Stands for a row, column or item that there is not. */
export const none = -1;

export interface Column {
  answer: number;
  question: number;
  key: number;
}

export interface Layout {
  header: number;
  columns: Column[];
}

export interface Question {
  name: string;
  text: string;
  key: string;
  column: number;
  /** The different answers, and how often each was given. */
  answers: string[];
  counts: number[];
}

export interface Mark {
  /** Empty if the answer was refused; `feedback` then says why. */
  verdict: Verdict | "";
  score: number;
  confidence: number;
  feedback: string;
  review: boolean;
  teacher: boolean;
  missed?: string[];
}

export interface SheetCalls {
  bestSplit(splits: { separator: string; rows: Rows }[]): number;
  withAnswers(sheets: Rows[]): number[];
  detect(rows: Rows, expected: string[], header?: number): Layout;
  questions(rows: Rows, layout: Layout): Question[];
  /** The index of each question's item; negative where there is none, or no telling which. */
  pair(questions: Question[], items: Item[]): number[];
  mark(item: Item, answers: string[]): Mark[];
  annotate(rows: Rows, layout: Layout, marks: Mark[][], forCSV: boolean): Rows;
}

export function sheetCalls(engine: Engine): SheetCalls {
  return {
    bestSplit: (splits) => engine.call("sheet.bestSplit", { splits }),
    withAnswers: (sheets) => engine.call("sheet.withAnswers", { sheets }),
    detect: (rows, expected, header) => engine.call("sheet.detect", { rows, expected, header }),
    questions: (rows, layout) => engine.call("sheet.questions", { rows, layout }),
    pair: (questions, items) =>
      engine.call("sheet.pair", {
        questions: questions.map(({ name, text, key }) => ({ name, text, key })),
        items: items.map(({ id, question, references }) => ({ id, question, references })),
      }),
    mark: (item, answers) => engine.call("sheet.mark", { answers }, item),
    annotate: (rows, layout, marks, forCSV) => engine.call("sheet.annotate", { rows, layout, marks, forCSV }),
  };
}
