// What a class missed and got wrong in one question, and who.

import type { Mark, Question } from "gistmark/internal";

/** A whole point, misconception or answer, and the labels of the students that it holds for. */
export interface Finding {
  text: string;
  students: string[];
}

const longestRanking = 5;

function ranked(findings: Finding[]): Finding[] {
  return findings.sort((a, b) => b.students.length - a.students.length).slice(0, longestRanking);
}

/** `writers` has the students who gave each answer. */
function gathered(marks: Mark[], writers: string[][], textsOf: (mark: Mark) => string[]): Finding[] {
  const answers = new Map<string, number[]>();
  marks.forEach((mark, index) => {
    for (const text of textsOf(mark)) (answers.get(text) ?? answers.set(text, []).get(text))?.push(index);
  });
  return [...answers].map(([text, some]) => ({ text, students: some.flatMap((index) => writers[index] ?? []) }));
}

export function mostMissed(marks: Mark[], writers: string[][]): Finding[] {
  return ranked(gathered(marks, writers, ({ missed = [] }) => missed));
}

/**
 * The misconceptions that the item expects, and the groups of other surely wrong answers, each under its commonest
 * wording. A lone answer appears only if nothing is shared.
 */
export function misconceptions(
  { answers }: Question,
  marks: Mark[],
  writers: string[][],
  groups: number[][],
): Finding[] {
  const expected = gathered(marks, writers, ({ misconception }) => (misconception ? [misconception] : []));
  const writersOf = (index: number): string[] => writers[index] ?? [];
  const isWrong = (mark?: Mark): boolean =>
    (mark?.verdict === "incorrect" || mark?.verdict === "contradictory") && !mark.review && !mark.misconception;
  const others = groups.flatMap((group) => {
    const wrong = group
      .filter((index) => isWrong(marks[index]))
      .sort((a, b) => writersOf(b).length - writersOf(a).length);
    const text = answers[wrong[0] ?? -1];
    return text === undefined ? [] : { text, students: wrong.flatMap(writersOf) };
  });
  const shared = [...expected, ...others.filter(({ students }) => students.length > 1)];
  return ranked(shared.length > 0 ? shared : others);
}
