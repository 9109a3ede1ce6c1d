// All that the pages ask of the marker. It runs in the worker.

import type { Engine, Grader, Item, Lesson, Warning } from "gistmark/internal";
import { type TeachersCalls, teachersCalls } from "../homework/calls.ts";
import { type ClassCalls, classCalls } from "../mark/calls.ts";
import { type Attempt, attempt } from "../parts/attempt.ts";
import { firstSlice } from "./slice.ts";

export interface SiteCalls
  extends ClassCalls,
    TeachersCalls,
    Pick<Grader, "grade" | "similarity" | "concepts" | "tutor"> {
  /** The warnings of as many of the first items as a slice has time for. */
  lintSome(items: Item[]): Attempt<Warning[]>[];
  /** Throws if the JSON is not a sound lesson. */
  parseLesson(json: string): Lesson;
  /** Like `parseLesson`, but gives JSON, in which the numbers of `meta` keep all their digits. */
  lessonText(json: string): string;
  /** Like `lessonText`, for a lesson with blanks and mistakes. */
  draftText(json: string): string;
  stockPhrases(): Record<string, string>;
}

export function siteCalls({ grader, engine }: { grader: Grader; engine: Engine }): SiteCalls {
  const { grade, similarity, concepts, tutor } = grader;
  return {
    ...classCalls(grader, engine),
    ...teachersCalls(engine),
    grade,
    similarity,
    concepts,
    tutor,
    lintSome: (items) => firstSlice(items, (some) => some.map((item) => attempt(() => grader.lint(item)))),
    parseLesson: (json) => engine.callWithText("lesson.parse", json),
    lessonText: (json) => engine.callWithText("lesson.text", json),
    draftText: (json) => engine.callWithText("lesson.draft", json),
    stockPhrases: () => engine.call("tutor.phrases", {}),
  };
}
