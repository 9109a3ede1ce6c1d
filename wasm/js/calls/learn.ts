import type { Engine } from "../engine.ts";
import { GistmarkError } from "../errors.ts";
import type { Item } from "../types.ts";
import { bounded, checkList } from "./answers.ts";

export interface LearnCalls {
  /**
   * The index of the answer, of up to 5,000, whose mark would teach the marker most about the others,
   * or `null` if `item.marked` has them all. An answer that was given several times counts that often.
   */
  nextToMark(item: Item, answers: readonly string[]): number | null;
  /** Gathers up to 5,000 answers into groups that say the same thing. Each index is in one group; the largest is first. */
  group(item: Item, answers: readonly string[]): number[][];
}

const mostAnswers = 5_000;

/** Refuses a class that is too large before it is copied into wasm memory. */
function checkedClass(answers: readonly string[]): { answers: string[] } {
  checkList(answers);
  if (answers.length > mostAnswers) {
    const message = `the call has ${answers.length} answers, over the limit of ${mostAnswers}: send them in smaller batches`;
    throw new GistmarkError("too_many_answers", message);
  }
  return {
    answers: Array.from(answers, (answer, index) => {
      if (typeof answer !== "string") throw new GistmarkError("invalid_answer", `answers[${index}] must be a string`);
      return bounded(answer);
    }),
  };
}

export function learnCalls(engine: Engine): LearnCalls {
  return {
    nextToMark: (item, answers) => engine.call("nextToMark", checkedClass(answers), item),
    group: (item, answers) => engine.call("group", checkedClass(answers), item),
  };
}
