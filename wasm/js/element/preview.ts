import type { TutorMessage, TutorTurn } from "../calls/tutor.ts";
import type { Lesson } from "../types.ts";

/** What the view needs of a turn. */
export type ShownTurn = Pick<TutorTurn, "title" | "messages" | "finished" | "total" | "done" | "summary">;

/**
 * The tutor's first turn, as far as the lesson alone tells, to show while the marker loads. Nothing has checked the
 * lesson yet, so one that has no plain first question gets no preview, nor does a test, which the tutor will refuse.
 */
export function previewOf(lesson: Lesson): ShownTurn | undefined {
  const { title, mode, items } = lesson ?? {};
  const { context, picture, question } = (Array.isArray(items) && items[0]) || {};
  if (mode === "test" || !isText(title) || !isText(question)) return undefined;
  const messages: TutorMessage[] = [{ kind: "question", text: question }];
  if (picture && isText(picture.alt)) messages.unshift({ kind: "picture", text: picture.alt, src: picture.src });
  if (isText(context)) messages.unshift({ kind: "context", text: context });
  return { title, messages, finished: 0, total: items.length, done: false };
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
