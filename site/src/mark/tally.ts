// Counts for the meters and charts.

import type { Mark, Question, Verdict } from "gistmark/internal";
import type { Decision } from "./work.ts";

export interface Tally {
  answers: number;
  /** Answers that need no review, those that the teacher marked among them. */
  sure: number;
  byTeacher: number;
  verdicts: Record<Verdict, number>;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function tally({ counts }: Question, marks: Mark[] = []): Tally {
  const verdicts = { correct: 0, partial: 0, incorrect: 0, contradictory: 0, non_answer: 0 };
  const total: Tally = { answers: sum(counts), sure: 0, byTeacher: 0, verdicts };
  marks.forEach((mark, index) => {
    const count = counts[index] ?? 0;
    if (mark.verdict) verdicts[mark.verdict] += count;
    if (!mark.review) total.sure += count;
    if (mark.teacher) total.byTeacher += count;
  });
  return total;
}

/** How many answers gistmark marks otherwise than it did. */
export function moved({ counts }: Question, before: Mark[], after: Mark[]): number {
  const hasMoved = (old?: Mark, now?: Mark): boolean => !old?.teacher && !now?.teacher && old?.verdict !== now?.verdict;
  return sum(counts.filter((_, index) => hasMoved(before[index], after[index])));
}

/** Whether gistmark agreed with the teacher on correct or not, for each answer that it offered, oldest first. */
export function predictions(decisions: Decision[]): boolean[] {
  return decisions.flatMap(({ predicted, verdict }) =>
    predicted ? (predicted === "correct") === (verdict === "correct") : [],
  );
}
