// The calls onto core/sheet, which documents them. They serve the site and are no part of the package's API.

import type { Engine } from "../engine.ts";
import type { Item, Verdict } from "../types.ts";

export type Rows = string[][];

/** A workbook's XML files, by their names in the archive. */
export type Parts = Record<string, string>;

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
  worth?: number;
  column: number;
  /** The different answers, and how often each was given. */
  answers: string[];
  counts: number[];
  /** The teacher's marks in a sheet that was marked before. */
  marked?: Item["marked"];
}

/** One student's attempt. */
export interface Student {
  name: string;
  email?: string;
  username?: string;
  /** The school's own number for the student. */
  number?: string;
  canvasId?: string;
  section?: string;
  attempt?: string;
  /** `question` indexes the class's questions, and `answer` that question's answers. The rest is its cell. */
  responses: { question: number; answer: number; row: number; column: number }[];
}

/** Who answered what. */
export interface Class {
  questions: Question[];
  students: Student[];
  warnings: string[];
  otherColumns: string[];
  otherRows: string[];
}

export interface Mark {
  /** Empty if the answer was refused; `feedback` then says why. */
  verdict: Verdict | "";
  share: number;
  earned: number;
  worth: number;
  confidence: number;
  feedback: string;
  review: boolean;
  teacher: boolean;
  missed?: string[];
  misconception?: string;
}

export interface Marked {
  marks: Mark[];
  /** One for each time that the language model had to run. */
  readings: string[];
}

export interface Marking {
  rows: Rows;
  layout: Layout;
  marks: Mark[][];
}

export interface SheetCalls {
  /** Throws if a file, or what an archive unpacks to, is over a limit. */
  checkFile(sizes: { size?: number; unpacked?: number; files?: number }): void;
  readText(text: string): { rows: Rows; separator: string };
  readPasted(text: string): { rows: Rows; separator: string };
  /** The sheets that may hold answers. */
  readWorkbook(parts: Parts): { name: string; rows: Rows }[];
  detect(rows: Rows, expected: string[], header?: number): Layout;
  readClass(rows: Rows, layout: Layout): Class;
  /** The index of each question's item; negative where there is none, or no telling which. */
  pair(questions: Question[], items: Item[]): number[];
  mark(item: Item, answers: string[], partialShare: number): Marked;
  /** Spares the language model the runs that another marker has made. */
  remember(readings: string[]): void;
  /** The marked sheet, for a CSV file. */
  markedRows(marking: Marking): Rows;
  /** The parts of a workbook that the marks change or, given none, all those of a new one. */
  markedParts(marking: Marking, parts?: Parts, sheetName?: string): Parts;
}

function withParts(args: object, parts: Parts): string {
  const attached = Object.entries(parts).flat();
  return [JSON.stringify(args), ...attached.map((text) => text.replaceAll("\0", "\uFFFD"))].join("\0");
}

export function sheetCalls(engine: Engine): SheetCalls {
  return {
    checkFile: (sizes) => engine.call("sheet.checkFile", sizes),
    readText: (text) => engine.callWithText("sheet.readText", text),
    readPasted: (text) => engine.callWithText("sheet.readPasted", text),
    readWorkbook: (parts) => engine.callWithText("sheet.readWorkbook", withParts({}, parts)),
    detect: (rows, expected, header) => engine.call("sheet.detect", { rows, expected, header }),
    readClass: (rows, layout) => engine.call("sheet.class", { rows, layout }),
    pair: (questions, items) =>
      engine.call("sheet.pair", {
        questions: questions.map(({ name, text, key }) => ({ name, text, key })),
        items: items.map(({ id, question, references }) => ({ id, question, references })),
      }),
    mark: (item, answers, partialShare) => engine.call("sheet.mark", { answers, partialShare }, item),
    remember: (readings) => engine.call("sheet.remember", { readings }),
    markedRows: (marking) => engine.call("sheet.markedRows", marking),
    markedParts: (marking, parts = {}, sheetName) =>
      engine.callWithText("sheet.markedParts", withParts({ ...marking, sheetName }, parts)),
  };
}
