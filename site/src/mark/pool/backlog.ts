// What the language model has yet to read, and which part of it a reader should take.

import type { Item } from "gistmark/internal";

/** One question's answers, for as long as its key stays the same. The marker reads them in order. */
export class Backlog {
  /** Without the teacher's marks, which make no difference to what the model reads. */
  readonly item: Item;
  readonly answers: string[];
  /** The later answers that a reader has read, or is reading. */
  readonly lent = new Set<number>();
  /** A reader has found the item to be unsound. */
  isRefused = false;
  #read = 0;

  constructor(item: Item, answers: string[]) {
    this.item = { ...item, marked: undefined };
    this.answers = answers;
  }

  /** How many of the first answers the marker has been through. To mark those again is quick. */
  get read(): number {
    return this.#read;
  }

  advanceTo(count: number): void {
    for (; this.#read < count; this.#read++) this.lent.delete(this.#read);
  }
}

export interface Share {
  backlog: Backlog;
  /** The furthest from the marker comes first. */
  indexes: number[];
}

/** The teacher can start once the model has read this many answers, while it reads the rest. */
export const enoughToChooseFrom = 200;

/** Readers keep within so many answers of the marker, which would forget the readings of many more before it used them. */
const horizon = 2000;

/** The marker may be at work on this many. */
const inHand = 2;

/** While the marker has this many of the first answers before it, a reader can help with those and not run into it. */
const elbowRoom = 24;

const largestShare = 8;

/** The answers within the horizon that nobody has taken, in the marker's order. */
export function unclaimed(backlogs: Backlog[]): { backlog: Backlog; index: number }[] {
  const found = [];
  let passed = 0;
  for (const backlog of backlogs.filter(({ isRefused }) => !isRefused)) {
    for (let index = backlog.read; index < backlog.answers.length && passed < horizon; index++, passed++) {
      if (!backlog.lent.has(index)) found.push({ backlog, index });
    }
  }
  return found.slice(inHand);
}

/**
 * Readers work back from the far end, so the marker never waits for one: it reads whatever has not come by the time
 * that it gets there. The answers that the teacher is waiting for go first. Shares shrink as the two ends meet.
 */
export function nextShare(backlogs: Backlog[]): Share | undefined {
  const open = unclaimed(backlogs);
  const awaited = open.filter(({ backlog, index }) => backlog === backlogs[0] && index < enoughToChooseFrom);
  const choice = awaited.length > elbowRoom ? awaited : open;
  const backlog = choice.at(-1)?.backlog;
  if (!backlog) return undefined;
  const last = choice.slice(-Math.min(largestShare, Math.ceil(choice.length / 4))).reverse();
  return { backlog, indexes: last.filter((each) => each.backlog === backlog).map(({ index }) => index) };
}
