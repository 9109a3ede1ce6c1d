import { element } from "./dom.ts";
import type { Exchange } from "./memory.ts";
import { studentEntry, tutorEntries } from "./messages.ts";

const margin = 12; // pixels
/** A question that takes more of the log's height than this would hide too much, if it stayed at the top. */
const mostPinned = 0.4;

/** The conversation on screen, which keeps what is being asked, and the latest verdict, in view. */
export class Log {
  readonly element: HTMLElement = element("div", {
    class: "log",
    part: "log",
    role: "log",
    "aria-label": "Conversation",
    tabindex: "0",
  });
  /** The first entry of the tutor's latest reply. */
  #reply: HTMLElement | undefined;
  /** What the entries were made from, while they are all of one turn. */
  #onlyTurn = "";

  constructor() {
    // The log loses its place when it is hidden or moved, and shrinks when a phone's keyboard opens.
    new ResizeObserver(() => this.#showLatest()).observe(this.element);
    // Pictures and maths take their size late.
    this.element.addEventListener("load", () => this.#showLatest(), true);
  }

  /** A first turn that is there already stays, so that the student's place in it is kept and a screen reader does not repeat it. */
  show(exchanges: Exchange[]): void {
    const texts = exchanges.map(({ turn }) => turn.messages.map(({ text }) => text));
    const onlyTurn = exchanges.length === 1 ? JSON.stringify(texts) : "";
    if (onlyTurn && onlyTurn === this.#onlyTurn) return;
    this.element.replaceChildren();
    this.add(...exchanges);
    this.#onlyTurn = onlyTurn;
  }

  add(...exchanges: Exchange[]): void {
    this.#onlyTurn = "";
    for (const { answer, turn } of exchanges) {
      const entries = tutorEntries(turn);
      this.element.append(...(answer === undefined ? [] : [studentEntry(answer)]), ...entries);
      this.#reply = entries[0];
    }
    this.#showLatest();
  }

  /** Shows the reply from its start, unless that would hide what it ends by asking. */
  #showLatest(): void {
    const log = this.element;
    const entries = [...log.querySelectorAll<HTMLElement>(".tutor")];
    const [last, reply] = [entries.at(-1), this.#reply];
    if (!last || !reply) return;
    log.querySelector(".pinned")?.classList.remove("pinned");
    const question = entries.findLast(isOf("question", "summary"));
    const said = entries.slice(entries.indexOf(reply));
    const endAtBottom = (): number => last.offsetTop + last.offsetHeight + margin - log.clientHeight;
    // What the reply would push out stays at the top: the question in hand, or the verdict on the one before.
    const isNew = !question || said.includes(question);
    const verdict = said.find(isOf("answer")) ?? said.find(isOf("right", "partial", "wrong"));
    const kept = isNew ? verdict && verdict.offsetTop < endAtBottom() && verdict : question;
    const room = isNew ? log.clientHeight - last.offsetHeight - 2 * margin : mostPinned * log.clientHeight;
    const pinned = kept && kept.offsetHeight < room ? kept : undefined;
    const start = reply.offsetTop;
    pinned?.classList.add("pinned");
    const covered = pinned && !isNew ? pinned.offsetHeight + 2 * margin : margin;
    log.scrollTop = Math.max(start - covered, Math.min(endAtBottom(), last.offsetTop - covered));
  }
}

function isOf(...kinds: string[]): (entry: HTMLElement) => boolean {
  return ({ dataset }) => kinds.includes(dataset.kind ?? "");
}
