import type { Mark, Question } from "../../../wasm/js/calls/sheet.ts";
import type { Item } from "../../../wasm/js/types.ts";
import type { RemoteMarker } from "./remote.ts";
import { moved } from "./tally.ts";

/** So few answers that the worker is soon free for what the teacher is waiting on. */
const batchSize = 100;

interface Job {
  item: Item;
  /** The item's JSON, which tells whether it has changed. */
  signature: string;
  /** The new marks so far. */
  done: Mark[];
  /** The last whole set of marks, shown until the new one is ready. */
  marks?: Mark[];
  /** How many students' verdicts the new marks changed, apart from those that the teacher gave. */
  moved?: number;
  problem?: string;
}

/** Keeps each question's marks up to date with its item, in the background. */
export class Remarking {
  readonly #marker: RemoteMarker;
  readonly #changed: () => void;
  #jobs = new Map<Question, Job>();
  #running: Promise<void> | undefined;
  /** The question on show, which goes first. */
  favourite: Question | undefined;

  constructor(marker: RemoteMarker, changed: () => void) {
    this.#marker = marker;
    this.#changed = changed;
  }

  /** Sets what each question is marked against, and forgets the other questions. */
  require(items: Map<Question, Item>): void {
    const earlier = this.#jobs;
    this.#jobs = new Map();
    for (const [question, item] of items) {
      const signature = JSON.stringify(item);
      const job = earlier.get(question);
      this.#jobs.set(question, job?.signature === signature ? job : { item, signature, done: [], marks: job?.marks });
    }
    this.#running ??= this.#run();
  }

  marksOf(question: Question): Mark[] | undefined {
    return this.#jobs.get(question)?.marks;
  }

  /** How far the latest change to a question's item carried; nothing until that is known. */
  movedIn(question: Question): number | undefined {
    return this.#jobs.get(question)?.moved;
  }

  /** Why a question's item was refused. */
  problemOf(question: Question): string | undefined {
    return this.#jobs.get(question)?.problem;
  }

  /** How far the unfinished questions have come; nothing when all are up to date. */
  get progress(): { done: number; total: number } | undefined {
    const pending = this.#pending();
    if (pending.length === 0) return undefined;
    const progress = { done: 0, total: 0 };
    for (const [question, job] of pending) {
      progress.done += job.done.length;
      progress.total += question.answers.length;
    }
    return progress;
  }

  async settled(): Promise<void> {
    while (this.#running) await this.#running;
  }

  #pending(): [Question, Job][] {
    return [...this.#jobs].filter(([question, job]) => !job.problem && job.done.length < question.answers.length);
  }

  async #run(): Promise<void> {
    // Waiting a turn lets the page ask for the next answer to offer first.
    await new Promise((resume) => setTimeout(resume));
    for (;;) {
      const pending = this.#pending();
      const next = pending.find(([question]) => question === this.favourite) ?? pending[0];
      if (!next) break;
      const [question, job] = next;
      const { answers } = question;
      try {
        job.done.push(
          ...(await this.#marker.mark(job.item, answers.slice(job.done.length, job.done.length + batchSize))),
        );
        if (job.done.length === answers.length) {
          job.moved = job.marks && moved(question, job.marks, job.done);
          job.marks = job.done;
        }
      } catch (error) {
        job.problem = (error as Error).message;
        job.marks = undefined;
      }
      this.#changed();
    }
    this.#running = undefined;
  }
}
