import type { Item, Mark, Question } from "gistmark/internal";
import { marker } from "../marker/marker.ts";
import { Backlog } from "./pool/backlog.ts";
import { Pool } from "./pool/pool.ts";
import { startReaders } from "./pool/readers.ts";
import { roomOn } from "./pool/room.ts";
import { moved } from "./tally.ts";

/** The worker marks as many of these as one slice has time for, and is then free for what the teacher is waiting on. */
const mostAtOnce = 500;

interface Job {
  item: Item;
  partialShare: number;
  /** Their JSON, which tells whether they have changed. */
  signature: string;
  /** The same without the teacher's marks and the points, which make no difference to what the language model reads. */
  keySignature: string;
  /** How far the answers have been read against this key. */
  backlog: Backlog;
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
  readonly #changed: () => void;
  readonly #pool = new Pool({
    room: roomOn(navigator),
    start: startReaders,
    backlogs: () => this.#pending().map(([, job]) => job.backlog),
    remember: marker.remember,
  });
  #jobs = new Map<Question, Job>();
  #running: Promise<void> | undefined;
  /** Called after each slice. */
  #waiting: (() => void)[] = [];
  /** The question on show, which goes first. */
  favourite: Question | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Sets what each question is marked against, and forgets the other questions. */
  require(items: Map<Question, Item>, partialShare: number): void {
    const earlier = this.#jobs;
    this.#jobs = new Map();
    for (const [question, item] of items) {
      const signature = JSON.stringify([item, partialShare]);
      const keySignature = JSON.stringify({ ...item, marked: undefined, worth: undefined });
      const job = earlier.get(question);
      const backlog = job?.keySignature === keySignature ? job.backlog : new Backlog(item, question.answers);
      const next = { item, partialShare, signature, keySignature, backlog, done: [], marks: job?.marks };
      this.#jobs.set(question, job?.signature === signature ? job : next);
    }
    this.#running ??= this.#run();
  }

  /** Takes up the questions that the marker has failed on. */
  retry(): void {
    for (const job of this.#jobs.values()) job.problem = undefined;
    this.#running ??= this.#run();
  }

  /**
   * Waits until so many of a question's first answers have been read, or all, and returns how many have. A call on
   * more answers than that would keep the worker for as long as the language model needs for them.
   */
  async whenRead(question: Question, least: number): Promise<number> {
    for (;;) {
      const job = this.#jobs.get(question);
      if (job?.problem) throw new Error(job.problem);
      const read = job?.backlog.read ?? 0;
      if (!job || read >= Math.min(least, question.answers.length)) return read;
      await new Promise<void>((resume) => this.#waiting.push(resume));
    }
  }

  marksOf(question: Question): Mark[] | undefined {
    return this.#jobs.get(question)?.marks;
  }

  /** Whether a question's marks are still those from before its latest change. */
  isBehind(question: Question): boolean {
    return this.#pending().some(([each]) => each === question);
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
      progress.done += job.done.length + job.backlog.lent.size;
      progress.total += question.answers.length;
    }
    return progress;
  }

  async settled(): Promise<void> {
    while (this.#running) await this.#running;
  }

  /** In the order in which they will be marked. */
  #pending(): [Question, Job][] {
    return [...this.#jobs]
      .filter(([question, job]) => !job.problem && job.done.length < question.answers.length)
      .sort(([a], [b]) => Number(b === this.favourite) - Number(a === this.favourite));
  }

  async #run(): Promise<void> {
    // Waiting a turn lets the page ask for the next answer to offer first.
    await new Promise((resume) => setTimeout(resume));
    for (;;) {
      const [next] = this.#pending();
      if (!next) break;
      const [question, job] = next;
      const { answers } = question;
      try {
        const start = job.done.length;
        const some = answers.slice(start, start + mostAtOnce);
        const { marks, readings } = await marker.markSome(job.item, some, job.partialShare);
        job.done.push(...marks);
        job.backlog.advanceTo(job.done.length);
        if (readings.length > 0) this.#pool.assist();
        if (job.done.length === answers.length) {
          job.moved = job.marks && moved(question, job.marks, job.done);
          job.marks = job.done;
        }
      } catch (error) {
        job.problem = (error as Error).message;
        job.marks = undefined;
      }
      this.#wake();
      this.#changed();
    }
    this.#running = undefined;
    this.#wake();
  }

  #wake(): void {
    for (const resume of this.#waiting.splice(0)) resume();
  }
}
