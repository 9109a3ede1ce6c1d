import { element } from "./dom.ts";
import { studentEntry, tutorEntries } from "./messages.ts";
import type { ShownTurn } from "./preview.ts";
import { styleSheet } from "./styles.ts";

export interface Actions {
  answer(text: string): void;
  restart(): void;
  retry(): void;
}

/** What a student can do about a problem. To resend, the form is enough. To reload is to retry with the preview kept. */
type Remedy = "retry" | "reload" | "restart" | "resend";

const dontKnow = "I don't know";

/** The element's shadow tree. It shows what it is told, and decides nothing. */
export class View {
  readonly #root: ShadowRoot;
  readonly #title = element("p", { id: "title", part: "title" }, "Tutor");
  readonly #done = element("span", { "aria-hidden": "true" });
  readonly #finished = element("progress", { "aria-label": "Questions finished" });
  readonly #header = element("div", { class: "header", part: "header" }, this.#title, this.#done, this.#finished);
  readonly #log = element("div", {
    class: "log",
    part: "log",
    role: "log",
    "aria-label": "Conversation",
    tabindex: "0",
  });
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
  readonly #giveUp = element("button", { type: "button", part: "button" }, dontKnow);
  readonly #send = element("button", { class: "primary", part: "button send" }, "Send");
  readonly #form = element("form", { part: "form" }, this.#input, this.#giveUp, this.#send);
  readonly #retry = element("button", { type: "button", class: "primary", part: "button" }, "Try again");
  readonly #restart = element("button", { type: "button", class: "primary", part: "button" }, "Start again");
  readonly #footer = element("div", { class: "footer" }, this.#retry, this.#restart);
  readonly #frame = element("div", { class: "frame", role: "group", "aria-labelledby": "title", tabindex: "-1" });
  /** The log holds a preview, which the first real turn replaces. */
  #isPreview = false;

  constructor(root: ShadowRoot, actions: Actions) {
    this.#root = root;
    root.adoptedStyleSheets = [styleSheet()];
    this.#frame.append(this.#header, this.#log, this.#loading, this.#problem, this.#form, this.#footer);
    root.append(this.#frame);
    this.showWaiting();

    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#input.value.trim();
      if (text) actions.answer(text);
      else this.#input.focus();
    });
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#form.requestSubmit();
    });
    this.#giveUp.addEventListener("click", () => actions.answer(dontKnow));
    this.#retry.addEventListener("click", actions.retry);
    this.#restart.addEventListener("click", actions.restart);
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
    this.showTurn(turn);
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

  showTurn(turn: ShownTurn, answer?: string): void {
    const hadFocus = this.#root.activeElement !== null;
    this.#title.textContent = turn.title;
    this.#done.textContent = `${turn.finished} of ${turn.total} done`;
    this.#finished.max = turn.total;
    this.#finished.value = turn.finished;
    this.#problem.textContent = "";
    if (answer === this.#input.value.trim()) this.#input.value = "";
    this.showBusy(false);
    this.#showOnly(this.#header, this.#log, ...(turn.done ? [this.#footer, this.#restart] : [this.#form]));

    const entries = [...(answer === undefined ? [] : [studentEntry(answer)]), ...tutorEntries(turn)];
    const wasPreview = this.#isPreview;
    this.#isPreview = false;
    // A preview that was right stays, so that the student's place in it is kept and a screen reader does not repeat it.
    if (wasPreview && this.#log.textContent === entries.map((entry) => entry.textContent).join("")) return;
    if (wasPreview) this.#log.replaceChildren();
    this.#log.append(...entries);
    // Of a turn that does not fit, the start of the reply is shown.
    const replyTop = entries[answer === undefined ? 0 : 1]?.offsetTop ?? 0;
    this.#log.scrollTop = replyTop - 12;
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
    if (this.#isPreview) this.#log.replaceChildren();
    const hadFocus = this.#root.activeElement !== null;
    const button = remedy === "restart" ? this.#restart : this.#retry;
    this.#showOnly(this.#footer, button, ...(this.#log.hasChildNodes() ? [this.#header, this.#log] : []));
    if (hadFocus) button.focus();
  }

  #clear(status: string): void {
    // The focus waits on the frame while the control that has it is hidden.
    if (this.#root.activeElement) this.#frame.focus({ preventScroll: true });
    this.#status.textContent = status;
    this.#problem.textContent = "";
    this.#log.replaceChildren();
    this.#isPreview = false;
  }

  #showOnly(...shown: HTMLElement[]): void {
    const sections = [this.#header, this.#loading, this.#log, this.#form, this.#footer];
    for (const part of [...sections, this.#download, this.#retry, this.#restart]) part.hidden = !shown.includes(part);
  }
}
