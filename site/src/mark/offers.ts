import type { Question, Verdict } from "gistmark/internal";
import { marker } from "../marker/marker.ts";
import { enoughToChooseFrom } from "./pool/backlog.ts";
import type { Remarking } from "./remarking.ts";
import { baseItem, longestAnswer, maxCompared, taughtItem, type Work } from "./work.ts";

/** An answer for the teacher to mark. */
export interface Offer {
  /** Indexes into the question's answers: the one chosen, then others that say the same. */
  wordings: number[];
  /** Kept from the teacher until they have decided. */
  predicted?: Verdict;
}

/** The teacher waits for each offer, so in a large class it comes from the answers that were most in doubt. */
const shortlist = 1000;

/** A mark is the teacher's only for wordings that they saw, and they can take in only a few. */
const mostWordings = 5;

/** Asks the marker which answers to put before the teacher. */
export class Offers {
  readonly #remarking: Remarking;
  readonly #groups = new WeakMap<Question, { signature: string; groups: Promise<number[][]> }>();

  constructor(remarking: Remarking) {
    this.#remarking = remarking;
  }

  /** The answer whose mark would help most, or nothing if none is left that would. */
  async next(
    work: Work,
    question: Question,
    skipped: ReadonlySet<number>,
    signal: AbortSignal,
  ): Promise<Offer | undefined> {
    const item = taughtItem(work, question);
    const marked = new Set(item?.marked?.map(({ answer }) => answer));
    const isOpen = (index: number): boolean => !skipped.has(index) && !marked.has(question.answers[index] ?? "");
    const allOpen = markable(question).filter(isOpen);
    if (!item) return allOpen.length > 0 ? { wordings: allOpen.slice(0, 1) } : undefined;

    const firstOpen = allOpen.reduce((a, b) => Math.min(a, b), Infinity);
    const read = await this.#remarking.whenRead(question, Math.max(enoughToChooseFrom, firstOpen + 1));
    signal.throwIfAborted();
    const open = allOpen.filter((index) => index < read);
    const marks = this.#remarking.marksOf(question);
    const doubt = (index: number): number => (1 - (marks?.[index]?.confidence ?? 0)) * (question.counts[index] ?? 1);
    if (open.length > shortlist) open.sort((a, b) => doubt(b) - doubt(a));
    const [chosen, groups] = await Promise.all([
      marker.next(item, question, open.slice(0, shortlist)),
      this.#groupsOfFirst(read, work, question),
    ]);
    if (chosen === undefined) return undefined;
    const [prediction] = (await marker.markSome(item, [question.answers[chosen] ?? ""], work.partialShare)).marks;
    const alike = groups.find((group) => group.includes(chosen))?.filter((index) => index !== chosen && isOpen(index));
    return { wordings: [chosen, ...(alike ?? [])].slice(0, mostWordings), predicted: prediction?.verdict || undefined };
  }

  /** The answers that say the same thing, once all have been read. */
  async groups(work: Work, question: Question, signal: AbortSignal): Promise<number[][]> {
    const read = await this.#remarking.whenRead(question, Infinity);
    signal.throwIfAborted();
    return this.#groupsOfFirst(read, work, question);
  }

  /** They are gathered once for each key and count. */
  async #groupsOfFirst(count: number, work: Work, question: Question): Promise<number[][]> {
    const item = taughtItem(work, question);
    if (!item) return [];
    const signature = JSON.stringify([count, baseItem(work, question)]);
    let known = this.#groups.get(question);
    if (known?.signature !== signature) {
      const candidates = markable(question).filter((index) => index < count);
      known = { signature, groups: marker.group(item, question, candidates.slice(0, maxCompared)) };
      known.groups.catch(() => this.#groups.delete(question));
      this.#groups.set(question, known);
    }
    return known.groups;
  }
}

/** The answers that are neither blank nor over the limit, the commonest first. */
export function markable({ answers, counts }: Question): number[] {
  const fits = (answer: string): boolean => answer.length <= longestAnswer || [...answer].length <= longestAnswer;
  return answers
    .flatMap((answer, index) => (answer !== "" && fits(answer) ? index : []))
    .sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
}
