import type { TutorItemSummary, TutorMark, TutorState } from "../calls/tutor.ts";
import { GistmarkError } from "../errors.ts";
import type { Grader } from "../grader.ts";
import type { Lesson } from "../types.ts";
import { Conversation, staleStateCodes } from "./conversation.ts";
import { Memory } from "./memory.ts";
import { previewOf } from "./preview.ts";
import { connect, namesLesson, namesOf, type Step, type TutorMarker } from "./source.ts";
import { View } from "./view.ts";
import { statementsOf, type XapiActor, type XapiStatement } from "./xapi.ts";

/** The element's events. They bubble, also out of shadow trees. */
export interface TutorEvents {
  /** An answer was marked. Store `state` to let the student go on later. */
  "gistmark-verdict": CustomEvent<TutorMark & { answer: string; state: TutorState }>;
  /** The last item is over. */
  "gistmark-done": CustomEvent<{ score: number; summary: TutorItemSummary[]; state: TutorState }>;
  /** A statement for the page to pass on to its record store. The element sends nothing. */
  "gistmark-xapi": CustomEvent<XapiStatement>;
  "gistmark-error": CustomEvent<{ code: string; message: string }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends TutorEvents {}
}

interface Session {
  /** Present once the dialogue is open. */
  step?: Step;
  memory?: Memory;
  busy?: boolean;
  hasFailed?: boolean;
  /** An answer that was sent before the dialogue was open. */
  early?: string;
}

const properties = ["src", "endpoint", "lessonId", "wasm", "model", "remember", "lesson", "grader", "state"] as const;

// A server that renders the page imports this module too.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** All of `<gistmark-tutor>` but its marker, which the package and the site each supply. */
export abstract class TutorElement extends Base {
  static readonly observedAttributes = ["src", "endpoint", "lesson-id", "wasm", "model", "remember"];

  readonly #view = new View(this.attachShadow({ mode: "open" }), {
    answer: (text) => this.#answer(text),
    type: () => this.#keepTyped(),
    restart: () => this.restart(),
    retry: () => this.#reopen(this.#session.early),
  });
  /** Whom the xAPI statements are about. Default: an account named "anonymous". */
  declare actor?: XapiActor | null;
  #lesson: Lesson | null = null;
  #grader: Grader | Promise<Grader> | null = null;
  #conversation = new Conversation();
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

  /** Whether the conversation and a half-typed answer are kept in this browser, to go on with after a reload. */
  get remember(): boolean {
    return (this.getAttribute("remember") ?? "false") !== "false";
  }
  set remember(value: boolean | "") {
    if (value || value === "") this.setAttribute("remember", "");
    else this.removeAttribute("remember");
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
    return this.#conversation.state;
  }
  set state(value: TutorState | null) {
    if (isEqual(value ?? null, this.state)) return;
    this.#conversation = new Conversation(value ?? null);
    this.#stateIsNew = true;
    this.#reopen();
  }

  /** Starts the lesson again, and erases what is kept of it. */
  restart(): void {
    const { key } = this.#conversation;
    if (key) this.#session.memory?.forget(key);
    this.#view.typed = "";
    this.#keepTyped();
    this.#conversation = new Conversation(null, true);
    this.#reopen();
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of properties.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    addEventListener("storage", this.#followOtherTab);
    if (this.#needsOpening) this.#reopen();
  }

  disconnectedCallback(): void {
    removeEventListener("storage", this.#followOtherTab);
  }

  /** A tab that fell behind would write its older place over the newer. */
  readonly #followOtherTab = ({ key }: StorageEvent): void => {
    const own = this.#conversation.key;
    if (!key || !(own ? key === own : this.#session.memory?.has(key))) return;
    this.#conversation = new Conversation();
    this.#reopen();
  };

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after || (name !== "remember" && !before && !after)) return;
    if (name === "src" || name === "lesson-id") this.#changeLesson();
    else this.#reopen();
  }

  #changeLesson(): void {
    if (!this.#stateIsNew) this.#conversation = new Conversation();
    if (this.#session.memory) this.#view.typed = ""; // it is kept with its own lesson
    this.#reopen();
  }

  /** Waits a microtask, so that settings which are made together open the dialogue once. */
  #reopen(early?: string): void {
    const session = { early, memory: this.#session.memory };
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
    let taught: Lesson | undefined;
    const conversation = this.#conversation;
    try {
      session.memory = this.remember ? new Memory(namesOf(this)) : undefined;
      this.#view.typed ||= session.memory?.typed ?? "";
      step = await connect(this, () => this.marker(), {
        onLesson: (lesson) => {
          taught = lesson;
          if (session === this.#session) this.#preview(lesson);
        },
        onShare: (share) => session === this.#session && this.#view.showProgress(share),
      });
      const turn = await conversation.open(step, session.memory, () => session === this.#session);
      if (session !== this.#session) return;
      session.step = step;
      conversation.restorePictures(taught, turn);
      this.#view.showConversation(conversation.exchanges, turn);
      if (conversation.isRecalled) this.#view.showRecalled();
    } catch (cause) {
      if (session === this.#session) this.#failToOpen(cause, step ? "retry" : "reload");
      return;
    }
    if (session.early !== undefined) await this.#answer(session.early);
  }

  /** Only the tutor can tell which question a state stands at. */
  #preview(lesson: Lesson): void {
    const preview = this.#conversation.isAtStart(this.#session.memory) && previewOf(lesson);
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
    const isStale = staleStateCodes.includes(code) || (code === "unsupported_version" && this.state);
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
      const turn = await session.step(this.state, answer);
      if (session !== this.#session) return;
      const isKept = this.#conversation.add(answer, turn, session.memory);
      this.#view.showReply(answer, turn);
      if (!isKept) this.#view.showUnkept();
      this.#keepTyped();
      const { mark, state, score, summary } = turn;
      if (mark) this.#emit("gistmark-verdict", { ...mark, answer, state });
      if (summary) this.#emit("gistmark-done", { score, summary, state });
      const name = this.lessonId || this.lesson?.id || turn.title;
      for (const statement of statementsOf(turn, answer, name, this.actor ?? null))
        this.#emit("gistmark-xapi", statement);
    } catch (cause) {
      if (session !== this.#session) return;
      const error = this.#report(cause);
      this.#view.showBusy(false);
      this.#view.showProblem(error.message, staleStateCodes.includes(error.code) ? "restart" : "resend");
    } finally {
      session.busy = false;
    }
  }

  #keepTyped(): void {
    const { memory } = this.#session;
    if (memory) memory.typed = this.#view.typed;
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
