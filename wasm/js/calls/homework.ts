// The calls onto core/bank, core/homework and core/scorm, which document them. They serve the site and are no part of
// the package's API.

import type { Engine } from "../engine.ts";
import type { Item, Lesson } from "../types.ts";
import type { Layout, Rows } from "./sheet.ts";

export interface BankFile {
  name: string;
  text?: string;
  parts?: Record<string, string>;
  pictures?: Record<string, string>;
}

export interface BankNote {
  place: string;
  question: string;
  reason: string;
}

export interface Imported {
  lesson: Lesson;
  leftOut: BankNote[];
  changed: BankNote[];
  choices: number;
}

/** All that a quiz shows of an item. */
export interface SetQuestion {
  tag: string;
  text: string;
  context?: string;
  picture?: Item["picture"];
  worth: number;
}

export interface Source {
  name: string;
  text: string;
  problem?: string;
}

export interface Register {
  tags: string[];
  rows: Rows;
}

export interface Collection {
  added: number;
  leftOut: string[];
  doubts: string[];
  /** Of the first hand-in's lesson, in quotation marks; empty if there is none. */
  title: string;
  /** Indexes the lessons that were offered. */
  lesson: number;
  /** Absent if none was given, and no lesson fits. */
  register?: Register;
  layout: Layout;
}

export interface HomeworkCalls {
  importBank(file: BankFile, choices: boolean): Imported;
  questionsOf(lesson: Lesson): SetQuestion[];
  collect(sources: Source[], into: { lessons: Lesson[] } | { register: Register }): Collection;
  scormManifest(lesson: Lesson): string;
}

export function homeworkCalls(engine: Engine): HomeworkCalls {
  return {
    importBank: (file, choices) => engine.call("bank.read", { file, choices }),
    questionsOf: (lesson) => engine.call("homework.questions", lesson),
    collect(sources, into) {
      if ("register" in into) return engine.call("homework.collect", { sources, ...into });
      const lessons = into.lessons.map(({ items }) => ({
        items: items.map(({ id, question, context }) => ({ id, question, context })),
      }));
      return engine.call("homework.collect", { sources, lessons });
    },
    scormManifest: (lesson) => engine.call("scorm.manifest", lesson),
  };
}
