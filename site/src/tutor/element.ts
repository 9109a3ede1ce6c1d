import type { Grader, Lesson } from "../../../wasm/js/api.ts";
import { GistmarkTutor } from "../../../wasm/js/element.ts";

/** A tutor that carries on after a reload. Its place is kept for the tab alone, since pupils share computers. */
export function createTutor(lesson: Lesson, grader: Grader): GistmarkTutor {
  const key = placeKey(lesson);
  const tutor = Object.assign(new GistmarkTutor(), { lesson, grader });
  withStorage((storage) => {
    const state = JSON.parse(storage.getItem(key) ?? "null");
    grader.tutor(lesson, state); // throws if the lesson has changed since
    tutor.state = state;
  });
  tutor.addEventListener("gistmark-verdict", ({ detail }) =>
    withStorage((storage) => storage.setItem(key, JSON.stringify(detail.state))),
  );
  tutor.addEventListener("gistmark-done", () => forgetPlace(lesson));
  return tutor;
}

export function forgetPlace(lesson: Lesson): void {
  withStorage((storage) => storage.removeItem(placeKey(lesson)));
}

function placeKey({ title }: Lesson): string {
  return `gistmark-tutor ${title}`;
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // The lesson starts from its beginning.
  }
}
