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
  /**
   * "context", "picture", "question", "right", "partial", "wrong", "note", "prompt", "hint", "gloss", "answer",
   * "explanation" or "summary"; more may come.
   */
  kind: string;
  /** It may hold LaTeX. For a "picture", the alternative text. */
  text: string;
  /** The data URL of a "picture". */
  src?: string;
}

/** The tutor's judgement on one answer. */
export interface TutorMark {
  itemId: string;
  /** What the student was doing: "answer", "help", "word", "guess", "give_up" or "chat". */
  intent: string;
  /** "correct" for a faultless answer that supplies the last point needed, and "non_answer" for a turn that is no try. */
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
    tutor(lesson, state, answer) {
      const pictures = new Map<string, string>();
      const turn: TutorTurn = engine.call("tutor", {
        lesson: withShortPictures(withoutMeta(lesson), pictures),
        state,
        answer: answer == null ? undefined : checkedAnswer(answer),
      });
      for (const message of turn.messages) if (message.src) message.src = pictures.get(message.src) ?? message.src;
      return turn;
    },
  };
}

/** Only a picture's start and its length are checked, so no turn need carry the rest into the module and out again. */
function withShortPictures(lesson: Lesson, pictures: Map<string, string>): Lesson {
  const [start, longest] = [40, 500_000];
  if (!Array.isArray(lesson.items)) return lesson;
  const items = lesson.items.map((item, index) => {
    const picture = item?.picture;
    if (typeof picture?.src !== "string" || picture.src.length > longest) return item;
    const src = `${picture.src.slice(0, start)} ${index}`;
    pictures.set(src, picture.src);
    return { ...item, picture: { ...picture, src } };
  });
  return { ...lesson, items };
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
