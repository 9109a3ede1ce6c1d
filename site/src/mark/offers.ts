import type { Mark, Question } from "../../../wasm/js/calls/sheet.ts";
import type { Verdict } from "../../../wasm/js/types.ts";
import type { RemoteMarker } from "./remote.ts";
import { baseItem, taughtItem, type Work } from "./work.ts";

/** An answer for the teacher to mark. */
export interface Offer {
  /** Indexes into the question's answers: the one chosen, then others that say the same. */
  wordings: number[];
  /** Kept from the teacher until they have decided. */
  predicted?: Verdict;
}

/** The most answers that `nextToMark` and `group` take. */
export const maxCompared = 5000;
const longestAnswer = 10_000;

/** The teacher waits for each offer, so in a large class it comes from the answers that were most in doubt. */
const shortlist = 1000;

/** A mark is the teacher's only for wordings that they saw, and they can take in only a few. */
const mostWordings = 5;

/** Asks the marker which answers to put before the teacher. */
export class Offers {
  readonly #marker: RemoteMarker;
  readonly #groups = new WeakMap<Question, { signature: string; groups: Promise<number[][]> }>();

  constructor(marker: RemoteMarker) {
    this.#marker = marker;
  }

  /** The answer whose mark would help most, or nothing if none is left that would. */
  async next(work: Work, question: Question, skipped: ReadonlySet<number>, marks?: Mark[]): Promise<Offer | undefined> {
    const item = taughtItem(work, question);
    const marked = new Set(item?.marked?.map(({ answer }) => answer));
    const isOpen = (index: number): boolean => !skipped.has(index) && !marked.has(question.answers[index] ?? "");
    const open = markable(question).filter(isOpen);
    if (!item) return open.length > 0 ? { wordings: open.slice(0, 1) } : undefined;

    const doubt = (index: number): number => (1 - (marks?.[index]?.confidence ?? 0)) * (question.counts[index] ?? 1);
    if (open.length > shortlist) open.sort((a, b) => doubt(b) - doubt(a));
    const [chosen, groups] = await Promise.all([
      this.#marker.next(item, question, open.slice(0, shortlist)),
      this.groups(work, question),
    ]);
    if (chosen === undefined) return undefined;
    const [prediction] = await this.#marker.mark(item, [question.answers[chosen] ?? ""]);
    const alike = groups.find((group) => group.includes(chosen))?.filter((index) => index !== chosen && isOpen(index));
    return { wordings: [chosen, ...(alike ?? [])].slice(0, mostWordings), predicted: prediction?.verdict || undefined };
  }

  /** The answers that say the same thing, gathered once for each key. */
  async groups(work: Work, question: Question): Promise<number[][]> {
    const item = taughtItem(work, question);
    if (!item) return [];
    const signature = JSON.stringify(baseItem(work, question));
    let known = this.#groups.get(question);
    if (known?.signature !== signature) {
      known = { signature, groups: this.#marker.group(item, question, markable(question).slice(0, maxCompared)) };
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
