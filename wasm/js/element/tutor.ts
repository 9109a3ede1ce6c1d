import type { TutorItemSummary, TutorMark, TutorState, TutorTurn } from "../calls/tutor.ts";
import { GistmarkError } from "../errors.ts";
import type { Grader } from "../grader.ts";
import type { Lesson } from "../types.ts";
import { previewOf } from "./preview.ts";
import { connect, namesLesson, type Step, type TutorMarker } from "./source.ts";
import { View } from "./view.ts";

/** The element's events. They bubble, also out of shadow trees. */
export interface TutorEvents {
  /** An answer was marked. Store `state` to let the student go on later. */
  "gistmark-verdict": CustomEvent<TutorMark & { answer: string; state: TutorState }>;
  /** The last item is over. */
  "gistmark-done": CustomEvent<{ score: number; summary: TutorItemSummary[]; state: TutorState }>;
  "gistmark-error": CustomEvent<{ code: string; message: string }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends TutorEvents {}
}

interface Session {
  /** Present once the dialogue is open. */
  step?: Step;
  busy?: boolean;
  hasFailed?: boolean;
  /** An answer that was sent before the dialogue was open. */
  early?: string;
}

const staleStateCodes = ["invalid_state", "lesson_changed"];
const properties = ["src", "endpoint", "lessonId", "wasm", "model", "lesson", "grader", "state"] as const;

// A server that renders the page imports this module too.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** All of `<gistmark-tutor>` but its marker, which the package and the site each supply. */
export abstract class TutorElement extends Base {
  static readonly observedAttributes = ["src", "endpoint", "lesson-id", "wasm", "model"];

  readonly #view = new View(this.attachShadow({ mode: "open" }), {
    answer: (text) => this.#answer(text),
    restart: () => this.restart(),
    retry: () => this.#reopen(this.#session.early),
  });
  #lesson: Lesson | null = null;
  #grader: Grader | Promise<Grader> | null = null;
  #state: TutorState | null = null;
  /** The page has set the state since the last opening, so a change of lesson is not to clear it. */
  #stateIsNew = false;
  #needsOpening = true;
  /** The dialogue in hand. Whatever arrives late for an earlier one is dropped. */
  #session: Session = {};

  /** Called when there is neither an `endpoint` nor a `grader`. */
  protected abstract marker(): TutorMarker;

  /** The URL of a lesson file. With `endpoint` it is not fetched, and its file's name is the default `lessonId`. */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }
  set src(value: string) {
    this.setAttribute("src", value ?? "");
  }

  /** The URL of a gistmark Worker, which then does the marking. */
  get endpoint(): string {
    return this.getAttribute("endpoint") ?? "";
  }
  set endpoint(value: string) {
    this.setAttribute("endpoint", value ?? "");
  }

  /** The id of one of the Worker's lessons. */
  get lessonId(): string {
    return this.getAttribute("lesson-id") ?? "";
  }
  set lessonId(value: string) {
    this.setAttribute("lesson-id", value ?? "");
  }

  /** The URL of the wasm file. Default: the one in the package. */
  get wasm(): string {
    return this.getAttribute("wasm") ?? "";
  }
  set wasm(value: string) {
    this.setAttribute("wasm", value ?? "");
  }

  /** The URL of the language model's file, or "false" for the matcher alone. Default: the one in the package. */
  get model(): string {
    return this.getAttribute("model") ?? "";
  }
  set model(value: string | boolean) {
    this.setAttribute("model", String(value ?? ""));
  }

  /** A lesson, in place of `src`. Setting an equal one keeps the dialogue. */
  get lesson(): Lesson | null {
    return this.#lesson;
  }
  set lesson(value: Lesson | null) {
    const isSame = isEqual(value ?? null, this.#lesson);
    this.#lesson = value ?? null;
    if (!isSame) this.#changeLesson();
  }

  /** A loaded grader, or the promise of one, in place of the element's own. It marks on the page's thread. */
  get grader(): Grader | Promise<Grader> | null {
    return this.#grader;
  }
  set grader(value: Grader | Promise<Grader> | null) {
    if ((value ?? null) === this.#grader) return;
    this.#grader = value ?? null;
    this.#reopen();
  }

  /** Where the dialogue stands. Set a stored one to go on from there. */
  get state(): TutorState | null {
    return this.#state;
  }
  set state(value: TutorState | null) {
    if (isEqual(value ?? null, this.#state)) return;
    this.#state = value ?? null;
    this.#stateIsNew = true;
    this.#reopen();
  }

  /** Starts the lesson again. */
  restart(): void {
    this.#state = null;
    this.#reopen();
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of properties.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#needsOpening) this.#reopen();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if ((before ?? "") === (after ?? "")) return;
    if (name === "src" || name === "lesson-id") this.#changeLesson();
    else this.#reopen();
  }

  #changeLesson(): void {
    if (!this.#stateIsNew) this.#state = null;
    this.#reopen();
  }

  /** Waits a microtask, so that settings which are made together open the dialogue once. */
  #reopen(early?: string): void {
    const session = { early };
    this.#session = session;
    this.#needsOpening = true;
    queueMicrotask(() => {
      if (session === this.#session && this.isConnected) this.#open();
    });
  }

  async #open(): Promise<void> {
    const session = this.#session;
    this.#needsOpening = false;
    if (!namesLesson(this)) return this.#view.showWaiting();
    this.#stateIsNew = false;
    this.#view.showLoading();
    let step: Step | undefined;
    try {
      step = await connect(this, () => this.marker(), {
        onLesson: (lesson) => session === this.#session && this.#preview(lesson),
        onShare: (share) => session === this.#session && this.#view.showProgress(share),
      });
      const turn = await step(this.#state);
      if (session !== this.#session) return;
      session.step = step;
      this.#show(turn);
    } catch (cause) {
      if (session === this.#session) this.#failToOpen(cause, step ? "retry" : "reload");
      return;
    }
    if (session.early !== undefined) await this.#answer(session.early);
  }

  /** Only the tutor can tell which question a state stands at. */
  #preview(lesson: Lesson): void {
    const preview = this.#state ? undefined : previewOf(lesson);
    if (!preview) return;
    this.#view.showPreview(preview);
    if (this.#session.early !== undefined) this.#view.showKept();
  }

  #failToOpen(cause: unknown, remedy: "retry" | "reload"): void {
    const session = this.#session;
    session.hasFailed = true;
    const { code, message } = this.#report(cause);
    if (session !== this.#session) return; // a listener has seen to it
    // With a state, a version that is too new may be the state's.
    const isStale = staleStateCodes.includes(code) || (code === "unsupported_version" && this.#state);
    this.#view.showProblem(message, isStale ? "restart" : remedy);
  }

  /** Holds an answer to the preview until the marker is ready. */
  #keep(answer: string): void {
    const session = this.#session;
    session.early ??= answer;
    if (session.hasFailed) this.#reopen(session.early);
    else this.#view.showKept();
  }

  async #answer(answer: string): Promise<void> {
    const session = this.#session;
    if (!session.step) return this.#keep(answer);
    if (session.busy) return;
    session.busy = true;
    this.#view.showBusy(true);
    try {
      const turn = await session.step(this.#state, answer);
      if (session !== this.#session) return;
      this.#show(turn, answer);
      const { mark, state, score, summary } = turn;
      if (mark) this.#emit("gistmark-verdict", { ...mark, answer, state });
      if (summary) this.#emit("gistmark-done", { score, summary, state });
    } catch (cause) {
      if (session !== this.#session) return;
      const error = this.#report(cause);
      this.#view.showBusy(false);
      this.#view.showProblem(error.message, staleStateCodes.includes(error.code) ? "restart" : "resend");
    } finally {
      session.busy = false;
    }
  }

  #show(turn: TutorTurn, answer?: string): void {
    this.#state = turn.state;
    this.#view.showTurn(turn, answer);
  }

  #report(cause: unknown): { code: string; message: string } {
    // A grader that the page hands in throws the errors of its own copy of the package.
    const { code, message } = cause instanceof Error ? (cause as GistmarkError) : new GistmarkError("", String(cause));
    const detail = { code: (typeof code === "string" && code) || "load_failed", message };
    this.#emit("gistmark-error", detail);
    return detail;
  }

  #emit<Name extends keyof TutorEvents>(name: Name, detail: TutorEvents[Name]["detail"]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

/** Frameworks hand over an equal object at each render. */
function isEqual(a: unknown, b: unknown): boolean {
  const skipMeta = (key: string, value: unknown): unknown => (key === "meta" ? undefined : value);
  return JSON.stringify(a, skipMeta) === JSON.stringify(b, skipMeta);
}
