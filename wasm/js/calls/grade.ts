import type { Engine } from "../engine.ts";
import type { Failure, Item, Result } from "../types.ts";
import { bounded, checkedAnswer, checkList } from "./answers.ts";

export interface GradeCalls {
  /** Marks one answer. */
  grade(item: Item, answer: string): Result;
  /** Marks up to 50,000 answers, in order. A bad item throws; a bad answer gives a `Failure` in its place. */
  gradeAll(item: Item, answers: readonly string[]): (Result | Failure)[];
}

/** A batch crosses in parts of this many answers, so that wasm memory does not grow with it. */
const partSize = 250;

export function gradeCalls(engine: Engine): GradeCalls {
  return {
    grade: (item, answer) => engine.callWithText("grade", checkedAnswer(answer), item),

    gradeAll(item, answers) {
      checkList(answers);
      const results: (Result | Failure)[] = [];
      do {
        const part = answers.slice(results.length, results.length + partSize);
        const texts = part.map((answer) => (typeof answer === "string" ? bounded(answer) : null));
        results.push(...engine.call<typeof results>("gradeAll", { answers: texts, total: answers.length }, item));
      } while (results.length < answers.length);
      return results;
    },
  };
}
