import { GistmarkError, type Item, type Marked } from "gistmark/internal";
import { type Backlog, nextShare, type Share, unclaimed } from "./backlog.ts";

/** A further marker in a Web Worker of its own. Its calls wait while it loads. */
export interface Reader {
  markSome(item: Item, answers: string[], partialShare: number): Promise<Marked>;
  /** Resolves once it has loaded. */
  ready: Promise<void>;
  stop(): void;
}

export interface Workplace {
  /** How many readers the device has room for. */
  room: number;
  /** Starts so many readers. */
  start(count: number): Reader[];
  /** What the marker will read, in its order. */
  backlogs(): Backlog[];
  /** Gives readings to the marker. */
  remember(readings: string[]): Promise<void>;
}

/** A reader takes as long to load as some twenty answers take to read, so each must find a good many more waiting. */
const answersToRepayOne = 60;

/** Long enough for the teacher to write the next model answer. */
const idleMilliseconds = 20_000;

/**
 * Readers that run the language model ahead of the marker, and hand it their readings. The marker still makes every
 * mark, so no mark depends on them, and it alone holds what a later re-marking needs.
 */
export class Pool {
  readonly #workplace: Workplace;
  readonly #readers = new Set<Reader>();
  /** Each wakes a reader that found nothing to do. */
  readonly #resting: (() => void)[] = [];
  #room: number;
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(workplace: Workplace) {
    this.#workplace = workplace;
    this.#room = workplace.room;
  }

  /** Call it whenever the marker has had to run the model. The readers stop some time after the last call. */
  assist(): void {
    if (this.#readers.size < this.#room) {
      const repaid = Math.floor(unclaimed(this.#workplace.backlogs()).length / answersToRepayOne);
      const more = Math.min(repaid, this.#room) - this.#readers.size;
      if (more > 0) for (const reader of this.#workplace.start(more)) void this.#employ(reader);
    }
    for (const wake of this.#resting.splice(0)) wake();
    clearTimeout(this.#idle);
    if (this.#readers.size > 0) this.#idle = setTimeout(() => this.#release(), idleMilliseconds);
  }

  #release(): void {
    for (const reader of this.#readers) reader.stop();
    this.#readers.clear();
    this.#resting.length = 0;
  }

  async #employ(reader: Reader): Promise<void> {
    this.#readers.add(reader);
    try {
      await reader.ready;
      while (this.#readers.has(reader)) {
        const share = nextShare(this.#workplace.backlogs());
        await (share ? this.#lend(share, reader) : new Promise<void>((wake) => this.#resting.push(wake)));
      }
    } catch {
      // The likeliest cause is a want of memory, so it is not replaced.
      if (this.#readers.delete(reader)) this.#room--;
      reader.stop();
    }
  }

  async #lend({ backlog, indexes }: Share, reader: Reader): Promise<void> {
    let done = 0;
    for (const index of indexes) backlog.lent.add(index);
    try {
      const answers = indexes.map((index) => backlog.answers[index] ?? "");
      const { marks, readings } = await reader.markSome(backlog.item, answers, 0);
      done = marks.length;
      // A marker that has stopped says so itself.
      if (readings.length > 0) this.#workplace.remember(readings).catch(() => {});
    } catch (error) {
      if (!(error instanceof GistmarkError) || error.code === "internal_error") throw error;
      backlog.isRefused = true;
    } finally {
      for (const index of indexes.slice(done)) backlog.lent.delete(index);
    }
  }
}
