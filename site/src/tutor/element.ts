import type { Lesson } from "../../../wasm/js/api.ts";
import type { TutorMarker } from "../../../wasm/js/element/source.ts";
import { TutorElement } from "../../../wasm/js/element/tutor.ts";

/** The element, on a marker that the page has for its other work too. */
class SiteTutor extends TutorElement {
  readonly #marker: TutorMarker;

  constructor(marker: TutorMarker) {
    super();
    this.#marker = marker;
  }

  protected override marker(): TutorMarker {
    return this.#marker;
  }
}

customElements.define("gistmark-tutor", SiteTutor);

const lostPlaceCodes = ["lesson_changed", "invalid_state", "unsupported_version"];

/** A tutor that carries on after a reload. Its place is kept for the tab alone, since pupils share computers. */
export function createTutor(lesson: Lesson, marker: TutorMarker): TutorElement {
  const key = placeKey(lesson);
  const tutor = Object.assign(new SiteTutor(marker), { lesson });
  withStorage((storage) => {
    tutor.state = JSON.parse(storage.getItem(key) ?? "null");
  });
  tutor.addEventListener("gistmark-verdict", ({ detail }) =>
    withStorage((storage) => storage.setItem(key, JSON.stringify(detail.state))),
  );
  tutor.addEventListener("gistmark-done", () => forgetPlace(lesson));
  tutor.addEventListener("gistmark-error", ({ detail }) => {
    if (!tutor.state || !lostPlaceCodes.includes(detail.code)) return;
    forgetPlace(lesson);
    tutor.restart();
  });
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
