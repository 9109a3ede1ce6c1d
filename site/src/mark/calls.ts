// Everything slow that the page does. It runs in the worker.

import {
  type Engine,
  type Grader,
  type Item,
  type Layout,
  type Mark,
  type Marked,
  type Question,
  type SheetCalls,
  sheetCalls,
} from "gistmark/internal";
import { firstSlice } from "../marker/slice.ts";
import { readPasted, readSheets } from "./files/read.ts";
import { type Format, writeSheet } from "./files/write.ts";
import { maxCompared, type Sheet } from "./work.ts";

export interface ClassCalls extends Pick<SheetCalls, "detect" | "readClass" | "pair" | "remember"> {
  /** The marks of as many of the first answers as a slice has time for. */
  markSome(item: Item, answers: string[], partialShare: number): Marked;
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
    readClass: calls.readClass,
    pair: calls.pair,
    remember: calls.remember,
    read: (file) => readSheets(file, calls),
    paste: (text) => readPasted(text, calls),
    write: (sheet, layout, marks, format) => writeSheet(sheet, layout, marks, format, calls),

    markSome(item, answers, partialShare) {
      const readings: string[] = [];
      const marks = firstSlice(answers, (some) => {
        const marked = calls.mark(item, some, partialShare);
        readings.push(...marked.readings);
        return marked.marks;
      });
      return { marks, readings };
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
