import type { Engine } from "../engine.ts";
import { GistmarkError } from "../errors.ts";
import type { Lesson, Verdict } from "../types.ts";
import { checkedAnswer } from "./answers.ts";

/** Where a dialogue stands: small JSON, with no text of the lesson or the student. Store it and pass it back as it is. */
export interface TutorState {
  readonly version: number;
  readonly [field: string]: unknown;
}

/** What the tutor says next. */
export interface TutorTurn {
  state: TutorState;
  /** The text of `messages`, with a blank line between them. */
  reply: string;
  messages: TutorMessage[];
  done: boolean;
  title: string;
  /** How many items are over, of `total`. */
  finished: number;
  total: number;
  /** The share of the whole lesson's credit that the finished items have earned, from 0 to 1. For practice only. */
  score: number;
  /** Present when an answer was marked. */
  mark?: TutorMark;
  /** An entry for each item, once `done`. */
  summary?: TutorItemSummary[];
}

export interface TutorMessage {
  /** "context", "question", "right", "partial", "wrong", "note", "prompt", "hint", "answer" or "summary"; more may come. */
  kind: string;
  text: string;
}

/** The tutor's judgement on one answer. */
export interface TutorMark {
  itemId: string;
  /** "correct" for a faultless answer that supplies the last point needed. */
  verdict: Verdict;
  /** The tutor was unsure, and neither praised nor blamed. */
  review: boolean;
  /** The index of the item's misconception that the answer states. */
  misconception?: number;
  /** The item's points after all its turns so far: "met" by the student, or "told" by the tutor. */
  points: { id?: string; status: "missing" | "met" | "told" }[];
}

export interface TutorItemSummary {
  itemId: string;
  question: string;
  score: number;
  /** How many hints were given. */
  hints: number;
  /** How many points the tutor had to state. */
  told: number;
}

export interface TutorCalls {
  /** Takes a dialogue one turn on. A null state starts the lesson. Without an answer, it repeats where things stand. */
  tutor(lesson: Lesson, state: TutorState | null, answer?: string): TutorTurn;
}

export function tutorCalls(engine: Engine): TutorCalls {
  return {
    tutor: (lesson, state, answer) =>
      engine.call("tutor", {
        lesson: withoutMeta(lesson),
        state,
        answer: answer == null ? undefined : checkedAnswer(answer),
      }),
  };
}

/** `meta` stays behind: it is ignored, and may be large or have no JSON form. */
export function withoutMeta(lesson: Lesson): Lesson {
  if (typeof lesson !== "object" || lesson === null || Array.isArray(lesson)) {
    throw new GistmarkError("invalid_lesson", "the lesson must be an object with a version, a title and items");
  }
  const items = Array.isArray(lesson.items)
    ? lesson.items.map((item) => (item?.meta === undefined ? item : { ...item, meta: undefined }))
    : lesson.items;
  return { ...lesson, items, meta: undefined };
}
