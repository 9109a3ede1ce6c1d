// A teacher's marking work: what the browser stores, and what "Save your work" writes.

import type { Column, Item, Layout, Lesson, Question, Rows, Verdict } from "gistmark/internal";

/** The most answers that `nextToMark` and `group` take. */
export const maxCompared = 5000;

/** The most characters that the marker takes. A teacher's mark for that much of an answer stands for the whole. */
export const longestAnswer = 10_000;

export interface Sheet {
  name: string;
  rows: Rows;
  /** What a CSV file of the marks is written with. */
  separator: string;
  /** The XLSX file that the rows are from, which the marks are added to. */
  workbook?: { base64: string; sheetName: string };
}

/** What one question is marked against. */
export interface Key {
  included: boolean;
  question: string;
  /** One a line: ways to say the answer or, with `asPoints`, points that are all needed. */
  modelAnswers: string;
  asPoints: boolean;
  /** The lesson's item, which takes the place of the three above; empty for none. */
  itemId: string;
  /** In place of what the lesson or the sheet says. */
  worth?: number;
  /** The model answer is to be read neither as a mark scheme nor, unless a lesson says how, as a value. */
  asWritten?: boolean;
}

/** One act of marking, which Undo takes back. */
export interface Decision {
  /** A `questionId`. */
  question: string;
  answers: string[];
  verdict: Verdict;
  /** What gistmark would have said, if it offered the answer and had a view of it. */
  predicted?: Verdict;
}

export interface Work {
  format: typeof workFormat;
  version: typeof workVersion;
  sheet: Sheet;
  layout: Layout;
  lesson?: Lesson;
  /** The tag of each question, if the sheet was made of hand-ins. */
  homework?: string[];
  /** By `questionId`. A question that is absent has the sheet's own key. */
  keys: Record<string, Key>;
  decisions: Decision[];
  /** What a partly right answer earns of its question's worth, where no rubric says. */
  partialShare: number;
}

export const workFormat = "gistmark-marking";
export const workVersion = 2;

const usualShare = 0.5;

export const verdicts: readonly Verdict[] = ["correct", "partial", "incorrect", "contradictory", "non_answer"];

export function newWork(sheet: Sheet, layout: Layout): Work {
  return { format: workFormat, version: workVersion, sheet, layout, keys: {}, decisions: [], partialShare: usualShare };
}

/** Names a question in a way that survives changes to the other columns. */
export function questionId({ column, name, key }: Question): string {
  return JSON.stringify([column, name, key]);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

export function keyOf(work: Work, question: Question): Key {
  const own = { included: true, question: question.text, modelAnswers: oneLine(question.key) };
  return work.keys[questionId(question)] ?? { ...own, asPoints: false, itemId: "" };
}

/** A question's item before this class's marks. It may have nothing to mark against. */
export function baseItem(work: Work, question: Question): Item {
  const key = keyOf(work, question);
  const item = {
    ...keyedItem(work, key),
    ...(key.asWritten && { literal: true, ...(!key.itemId && { prose: true }) }),
  };
  const worth = key.worth ?? item.worth ?? question.worth;
  return worth === undefined ? item : { ...item, worth };
}

/** What a question is worth unless the teacher says otherwise here. */
export function usualWorth(work: Work, question: Question): number {
  return keyedItem(work, keyOf(work, question)).worth ?? question.worth ?? 1;
}

function keyedItem(work: Work, key: Key): Item {
  const fromLesson = work.lesson?.items.find(({ id }) => id === key.itemId);
  if (fromLesson) return fromLesson;
  const item: Item = key.question.trim() ? { question: key.question } : {};
  const lines = key.modelAnswers.split("\n").flatMap((line) => line.trim() || []);
  if (lines.length === 0) return item;
  return {
    ...item,
    ...(key.asPoints ? { points: lines.map((line) => ({ references: [line] })) } : { references: lines }),
  };
}

export function decisionsOn(work: Work, question: Question): Decision[] {
  const id = questionId(question);
  return work.decisions.filter((decision) => decision.question === id);
}

/** A question's item with the teacher's latest mark for each answer, or nothing if there is nothing to mark against. */
export function taughtItem(work: Work, question: Question): Item | undefined {
  const item = baseItem(work, question);
  const marks = new Map([...(item.marked ?? []), ...(question.marked ?? [])].map((mark) => [mark.answer, mark]));
  for (const { answers, verdict } of decisionsOn(work, question)) {
    for (const whole of answers) {
      const answer = whole.length > longestAnswer ? [...whole].slice(0, longestAnswer).join("") : whole;
      marks.delete(answer);
      marks.set(answer, { answer, verdict });
    }
  }
  if (marks.size > 0) return { ...item, marked: [...marks.values()] };
  return item.references || item.points ? item : undefined;
}

/** The lesson that was opened, or a new one, with every question's key and marks in it. */
export function taughtLesson(work: Work, questions: Question[]): Lesson {
  const items = [...(work.lesson?.items ?? [])];
  for (const question of questions) {
    const item = taughtItem(work, question);
    if (!item) continue;
    const index = items.findIndex(({ id }) => id === item.id);
    const earlier = items[index];
    if (earlier) {
      const marks = new Map([...(earlier.marked ?? []), ...(item.marked ?? [])].map((mark) => [mark.answer, mark]));
      items[index] = marks.size > 0 ? { ...item, marked: [...marks.values()] } : item;
      continue;
    }
    // Where the sheet has no wording, only its heading can pair the item with that sheet again.
    let number = items.length;
    let id = question.text ? `q${++number}` : question.name;
    while (items.some((other) => other.id === id)) id = `q${++number}`;
    items.push({ id, ...item });
  }
  return { version: 1, title: work.sheet.name.trim() || "Lesson", ...work.lesson, items };
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isFlag: Check = (value) => typeof value === "boolean";
const isVerdict: Check = (value) => verdicts.includes(value as Verdict);
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function shaped<Shape>(fields: Record<keyof Shape, Check>): Check {
  return (value) => isObject(value) && Object.entries<Check>(fields).every(([name, check]) => check(value[name]));
}

const isKey = shaped<Key>({
  included: isFlag,
  question: isText,
  modelAnswers: isText,
  asPoints: isFlag,
  itemId: isText,
  worth: optional(Number.isFinite),
  asWritten: optional(isFlag),
});

const parts: Record<string, Check> = {
  sheet: shaped<Sheet>({
    name: isText,
    rows: listOf(listOf(isText)),
    separator: (value) => value === "," || value === ";",
    workbook: optional(shaped<Sheet["workbook"] & object>({ base64: isText, sheetName: isText })),
  }),
  layout: shaped<Layout>({
    header: Number.isInteger,
    columns: listOf(shaped<Column>({ answer: Number.isInteger, question: Number.isInteger, key: Number.isInteger })),
  }),
  homework: optional(listOf(isText)),
  keys: (value) => isObject(value) && Object.values(value).every(isKey),
  decisions: listOf(
    shaped<Decision>({
      question: isText,
      answers: listOf(isText),
      verdict: isVerdict,
      predicted: optional(isVerdict),
    }),
  ),
  partialShare: (value) => typeof value === "number" && value >= 0 && value <= 1,
};

/** Checks stored or opened work, all but its lesson and whether the layout fits, which the marker checks. */
export function checkedWork(value: unknown): Work {
  if (!isObject(value) || value.format !== workFormat) {
    throw new Error("This is not saved marking work. If it is a lesson, open the class's answers first, then add it.");
  }
  if (typeof value.version === "number" && value.version > workVersion) {
    throw new Error(
      `This work is version ${value.version}, and this page reads up to version ${workVersion}: use a newer gistmark.`,
    );
  }
  // Version 1 kept no workbook and had no points.
  const work: Record<string, unknown> =
    value.version === 1 ? { ...value, version: workVersion, partialShare: usualShare } : value;
  const damaged =
    work.version === workVersion ? Object.entries(parts).find(([name, check]) => !check(work[name]))?.[0] : "version";
  if (damaged) throw new Error(`The saved work is damaged in its "${damaged}": open another copy.`);
  return work as unknown as Work;
}
