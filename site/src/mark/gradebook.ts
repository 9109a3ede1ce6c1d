// Students by questions, with points and totals. It knows nothing of the file that the class came from.

import type { Class, Mark, Question, Student } from "gistmark/internal";
import { sum } from "./tally.ts";

export interface Total {
  earned: number;
  possible: number;
  /** How many of its marks still wait for the teacher. */
  flagged: number;
}

/** One student's answer to one question. */
export interface Entry {
  question: Question;
  /** Indexes the question's answers. */
  answer: number;
  /** Absent until the question is marked. */
  mark?: Mark;
}

export interface Line {
  student: Student;
  /** The name, and which attempt it is if there are several. */
  label: string;
  /** For each question: none if it was not put to the student, and several if it was put again. */
  entries: Entry[][];
  total: Total;
}

export interface Gradebook {
  questions: Question[];
  lines: Line[];
  /** For each question. */
  totals: Total[];
  total: Total;
}

export function hundredths(number: number): number {
  return Math.round(number * 100) / 100;
}

function totalOf(entries: Entry[]): Total {
  const marks = entries.flatMap(({ mark }) => mark ?? []);
  return {
    earned: hundredths(sum(marks.map(({ earned }) => earned))),
    possible: hundredths(sum(marks.map(({ worth }) => worth))),
    flagged: marks.filter(({ review }) => review).length,
  };
}

export function shareOf({ earned, possible }: Total): number {
  return possible > 0 ? earned / possible : 0;
}

/** `marked` has the questions to show, in order, with the marks of their answers as far as they are known. */
export function gradebookOf(
  { questions: all, students }: Pick<Class, "questions" | "students">,
  marked: Map<Question, Mark[] | undefined>,
): Gradebook {
  const questions = [...marked.keys()];
  const places = new Map(questions.map((question, place) => [question, place]));
  const labels = labelsOf(students);
  const lines = students.map((student, index): Line => {
    const entries = questions.map((): Entry[] => []);
    for (const response of student.responses) {
      const question = all[response.question] as Question;
      const { answer } = response;
      entries[places.get(question) ?? -1]?.push({ question, answer, mark: marked.get(question)?.[answer] });
    }
    return { student, label: labels[index] ?? "", entries, total: totalOf(entries.flat()) };
  });
  return {
    questions,
    lines,
    totals: questions.map((_, place) => totalOf(lines.flatMap(({ entries }) => entries[place] ?? []))),
    total: totalOf(lines.flatMap(({ entries }) => entries.flat())),
  };
}

function labelsOf(students: Student[]): string[] {
  const uses = new Map<string, number>();
  const turns = students.map(({ name }) => uses.set(name, (uses.get(name) ?? 0) + 1).get(name));
  return students.map(({ name, attempt }, index) =>
    uses.get(name) === 1
      ? name
      : `${name} (${attempt ? `attempt ${attempt}` : `${turns[index]} of ${uses.get(name)}`})`,
  );
}

/** The labels of the students who gave each of a question's answers. */
export function writersOf({ questions, lines }: Gradebook, question: Question): string[][] {
  const place = questions.indexOf(question);
  const writers = question.answers.map((): string[] => []);
  for (const { label, entries } of lines) for (const { answer } of entries[place] ?? []) writers[answer]?.push(label);
  return writers;
}
