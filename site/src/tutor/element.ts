import { type Lesson, TutorElement, type TutorMarker } from "gistmark/internal";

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

/** A tutor that carries on after a reload or a closed tab. */
export function createTutor(lesson: Lesson, marker: TutorMarker): TutorElement {
  const tutor = Object.assign(new SiteTutor(marker), { lesson, remember: true });
  adoptTabsPlace(tutor, `gistmark-tutor ${lesson.title}`);
  return tutor;
}

/** Release 0.1 kept a bare state for the tab. It serves until the element has kept one of its own. */
function adoptTabsPlace(tutor: TutorElement, key: string): void {
  const forget = (): void => withStorage((storage) => storage.removeItem(key));
  withStorage((storage) => {
    tutor.state = JSON.parse(storage.getItem(key) ?? "null");
  });
  if (!tutor.state) return;
  tutor.addEventListener("gistmark-verdict", forget);
  tutor.addEventListener("gistmark-error", ({ detail }) => {
    if (!lostPlaceCodes.includes(detail.code)) return;
    forget();
    tutor.state = null;
  });
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // The lesson starts from its beginning.
  }
}
