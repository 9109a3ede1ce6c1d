import { element } from "./dom.ts";
import { Log } from "./log.ts";
import type { Exchange } from "./memory.ts";
import type { ShownTurn } from "./preview.ts";
import { addStyles } from "./styles.ts";

export interface Actions {
  answer(text: string): void;
  type(text: string): void;
  restart(): void;
  retry(): void;
}

/** What a student can do about a problem. To resend, the form is enough. To reload is to retry with the preview kept. */
type Remedy = "retry" | "reload" | "restart" | "resend";

const dontKnow = "I don't know";
/** A second press within so many milliseconds is the same press. */
const doubleTap = 500;

function button(label: string, attributes: Record<string, string> = {}): HTMLButtonElement {
  return element("button", { type: "button", part: "button", ...attributes }, label);
}

/** The element's shadow tree. It shows what it is told, and decides nothing. */
export class View {
  readonly #root: ShadowRoot;
  readonly #title = element("p", { id: "title", part: "title" }, "Tutor");
  readonly #done = element("span", { "aria-hidden": "true" });
  readonly #finished = element("progress", { "aria-label": "Questions finished" });
  readonly #startOver = button("Start over", { class: "quiet" });
  readonly #header = element(
    "div",
    { class: "header", part: "header" },
    this.#title,
    this.#done,
    this.#startOver,
    this.#finished,
  );
  readonly #afresh = button("Not you? Start afresh", { class: "quiet" });
  readonly #notice = element("p", { class: "notice", part: "notice" });
  readonly #conversation = new Log();
  readonly #log = this.#conversation.element;
  readonly #status = element("p", { role: "status" });
  readonly #download = element("progress", { "aria-label": "Loading" });
  readonly #loading = element("div", { class: "loading", part: "loading" }, this.#status, this.#download);
  readonly #problem = element("p", { class: "problem", part: "problem", role: "alert" });
  readonly #input = element("textarea", {
    part: "input",
    rows: "2",
    dir: "auto",
    "aria-label": "Your answer",
    placeholder: "Answer in your own words",
    enterkeyhint: "send",
    autocomplete: "off",
    // A browser's spelling service may send the text away.
    spellcheck: "false",
  });
  readonly #giveUp = button(dontKnow);
  readonly #send = element("button", { class: "primary", part: "button send" }, "Send");
  readonly #form = element("form", { part: "form" }, this.#input, this.#giveUp, this.#send);
  readonly #retry = button("Try again", { class: "primary" });
  readonly #restart = button("Start again", { class: "primary" });
  readonly #print = button("Print");
  readonly #footer = element("div", { class: "footer" }, this.#retry, this.#restart, this.#print);
  readonly #cancel = button("Cancel", { autofocus: "" });
  readonly #erase = button("Erase and start over", { class: "primary" });
  readonly #question = element(
    "dialog",
    { part: "dialog", "aria-labelledby": "erasing" },
    element("p", { id: "erasing" }, "Start over? Your answers and your score so far will be erased."),
    element("div", { class: "choices" }, this.#cancel, this.#erase),
  );
  readonly #frame = element("div", { class: "frame", role: "group", "aria-labelledby": "title", tabindex: "-1" });
  /** The log holds a preview, which the first real turn replaces. */
  #isPreview = false;
  #isDone = false;
  #gaveUpAt = -Infinity;

  constructor(root: ShadowRoot, actions: Actions) {
    this.#root = root;
    addStyles(root);
    this.#frame.append(this.#header, this.#notice, this.#log, this.#loading, this.#problem, this.#form, this.#footer);
    root.append(this.#frame, this.#question);
    this.showWaiting();

    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#input.value.trim();
      if (text) actions.answer(text);
      else this.#input.focus();
    });
    this.#input.addEventListener("keydown", (event) => {
      // In Safari, only its code gives away an Enter that ends the composing of a word.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      this.#send.click();
    });
    this.#input.addEventListener("input", () => actions.type(this.#input.value));
    this.#giveUp.addEventListener("click", ({ timeStamp, detail }) => {
      const isRepeat = detail > 1 || timeStamp - this.#gaveUpAt < doubleTap;
      this.#gaveUpAt = timeStamp;
      if (!isRepeat) actions.answer(dontKnow);
    });
    this.#retry.addEventListener("click", actions.retry);
    this.#print.addEventListener("click", () => print());
    this.#afresh.addEventListener("click", actions.restart);
    this.#startOver.addEventListener("click", () => this.#question.showModal());
    this.#restart.addEventListener("click", () => (this.#isDone ? this.#question.showModal() : actions.restart()));
    this.#cancel.addEventListener("click", () => this.#question.close());
    this.#erase.addEventListener("click", ({ detail }) => {
      if (detail > 1) return; // the second half of the double click that opened the dialog
      this.#question.close();
      actions.restart();
    });
  }

  /** What is in the answer box. */
  get typed(): string {
    return this.#input.value;
  }
  set typed(text: string) {
    if (text !== this.#input.value) this.#input.value = text;
  }

  showWaiting(): void {
    this.#clear("No lesson has been chosen.");
    this.#showOnly(this.#loading);
  }

  showLoading(): void {
    this.#clear("Loading the lesson…");
    this.#download.removeAttribute("value");
    this.#showOnly(this.#loading, this.#download);
  }

  showProgress(share: number): void {
    this.#download.value = share;
  }

  /** Lets the student read and type while the marker loads. */
  showPreview(turn: ShownTurn): void {
    this.showConversation([{ turn }], turn);
    this.#startOver.hidden = true;
    this.#isPreview = true;
    this.#status.textContent = "Loading the marker. You can answer now.";
    this.#loading.hidden = this.#download.hidden = false;
  }

  showKept(): void {
    this.showBusy(true);
    this.#status.textContent = "Your answer will be marked when the marker has loaded.";
  }

  showBusy(busy: boolean): void {
    this.#input.readOnly = busy;
    // A button that is truly disabled would drop the focus.
    for (const button of [this.#send, this.#giveUp]) button.setAttribute("aria-disabled", String(busy));
  }

  /** Shows all that has been said, and where things now stand. */
  showConversation(exchanges: Exchange[], turn: ShownTurn): void {
    this.#showStanding(turn, () => this.#conversation.show(exchanges));
  }

  showReply(answer: string, turn: ShownTurn): void {
    if (answer === this.#input.value.trim()) this.#input.value = "";
    this.#showStanding(turn, () => this.#conversation.add({ answer, turn }));
  }

  /** Lets the next student on a shared computer start in one step. */
  showRecalled(): void {
    this.#notice.replaceChildren("Welcome back.", this.#afresh);
    this.#notice.hidden = false;
  }

  showUnkept(): void {
    this.#notice.replaceChildren("This browser is not keeping your answers, so leave the page open.");
    this.#notice.hidden = false;
  }

  #showStanding(turn: ShownTurn, fillLog: () => void): void {
    const hadFocus = this.#root.activeElement !== null;
    this.#title.textContent = turn.title;
    this.#done.textContent = `${turn.finished} of ${turn.total} done`;
    this.#finished.max = turn.total;
    this.#finished.value = turn.finished;
    this.#problem.textContent = "";
    this.#isPreview = false;
    this.#isDone = turn.done;
    this.showBusy(false);
    const controls = turn.done ? [this.#footer, this.#restart, this.#print] : [this.#form, this.#startOver];
    this.#showOnly(this.#header, this.#log, ...controls);
    fillLog();
    if (hadFocus && (turn.done || this.#root.activeElement !== this.#giveUp)) {
      (turn.done ? this.#log : this.#input).focus({ preventScroll: true });
    }
  }

  showProblem(message: string, remedy: Remedy): void {
    const keepsPreview = remedy === "reload" && this.#isPreview;
    const otherLead = keepsPreview ? "The marker did not load" : "The lesson cannot go on";
    const lead = remedy === "resend" ? "Your answer was not marked" : otherLead;
    this.#problem.replaceChildren(element("strong", {}, `${lead}: `), `${message}.`);
    if (remedy === "resend") return;
    if (keepsPreview) {
      this.#showOnly(this.#header, this.#log, this.#form, this.#footer, this.#retry);
      return;
    }
    if (this.#isPreview) this.#conversation.show([]);
    const hadFocus = this.#root.activeElement !== null;
    const way = remedy === "restart" ? this.#restart : this.#retry;
    this.#showOnly(this.#footer, way, ...(this.#log.hasChildNodes() ? [this.#header, this.#log] : []));
    if (hadFocus) way.focus();
  }

  #clear(status: string): void {
    // The focus waits on the frame while the control that has it is hidden.
    if (this.#root.activeElement) this.#frame.focus({ preventScroll: true });
    this.#status.textContent = status;
    this.#problem.textContent = "";
    this.#conversation.show([]);
    this.#isPreview = this.#isDone = false;
  }

  #showOnly(...shown: HTMLElement[]): void {
    const sections = [this.#header, this.#notice, this.#loading, this.#log, this.#form, this.#footer];
    const controls = [this.#download, this.#retry, this.#restart, this.#print, this.#startOver];
    for (const part of [...sections, ...controls]) part.hidden = !shown.includes(part);
  }
}
