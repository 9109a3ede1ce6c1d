import type { TutorMarker } from "gistmark/internal";
import { createTutor } from "../tutor/element.ts";
import { showHomework } from "./frame.ts";
import type { Practice } from "./link.ts";

/** Shows the tutor, and notes each try for the hand-in. Returns what to call once it is gone. */
export function showPractice(
  holder: HTMLElement,
  { lesson, tags }: Omit<Practice, "version">,
  marker: TutorMarker,
): () => void {
  return showHomework(holder, { kind: "practice", title: String(lesson.title), tags }, (sitting) => {
    // The place is kept with the tries, so that neither can outlive the other.
    const tutor = Object.assign(createTutor(lesson, marker), { remember: false, state: sitting.work.state ?? null });
    tutor.addEventListener("gistmark-verdict", ({ detail: { itemId, intent, answer, state } }) => {
      const question = lesson.items.findIndex(({ id }) => id === itemId);
      const isTry = intent === "answer" || intent === "guess";
      if (isTry) sitting.setTries(question, [...(sitting.work.tries[question] ?? []), answer]);
      sitting.change({ state });
    });
    return [tutor];
  });
}
