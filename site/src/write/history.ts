// The editor's Undo. It outlives the page, and ends where another tab changes the draft.

import type { Lesson } from "gistmark/internal";
import type { Place } from "./place.ts";
import { nouns } from "./review.ts";

export interface Change {
  /** Follows "Undid": "removing question 2, point 1". */
  what: string;
  isRemoval?: boolean;
  /** The path of the field, if one character was typed or deleted in it. A run of those is one step. */
  typedIn?: string;
}

export interface Step extends Change {
  before: Lesson;
  after: Lesson;
  /** Where the author was. */
  place: Place;
}

const mostSteps = 200;

export class History {
  #done: Step[] = [];
  #undone: Step[] = [];

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Forgets the steps unless they lead to this lesson. */
  follow(lesson: Lesson): void {
    const expected = this.#undone.at(-1)?.before ?? this.#done.at(-1)?.after;
    if (!expected || expected === lesson || JSON.stringify(expected) === JSON.stringify(lesson)) return;
    this.#done = [];
    this.#undone = [];
  }

  record(step: Step): void {
    const last = this.#done.at(-1);
    const goesOn = last?.typedIn !== undefined && last.typedIn === step.typedIn && !this.canRedo;
    this.#done = goesOn ? this.#done.with(-1, { ...last, after: step.after }) : [...this.#done, step].slice(-mostSteps);
    this.#undone = [];
  }

  undo(): Step | undefined {
    const step = this.#done.pop();
    if (step) this.#undone.push(step);
    return step;
  }

  redo(): Step | undefined {
    const step = this.#undone.pop();
    if (step) this.#done.push(step);
    return step;
  }
}

type Path = (string | number)[];

/** Puts ["items", 0, "points", 1] in the form's words: "question 1, point 2". */
function named(path: Path): string {
  const inWords = (field: string): string => nouns[field] ?? field.replace(/[A-Z]/g, " $&").toLowerCase();
  const parts = path.map((part) => (typeof part === "number" ? ` ${part + 1}` : `, ${inWords(part)}`));
  return parts
    .join("")
    .slice(2)
    .replace(/, question$/, "")
    .replace(/^(?!question \d)/, "the ");
}

/** Finds the first place in which two lessons differ. Whatever an edit leaves alone is the same object in both. */
export function describeChange(before: unknown, after: unknown, path: Path = []): Change {
  const what = `the change to ${named(path)}`;
  if (Array.isArray(before) || Array.isArray(after)) {
    const [old = [], now = []] = [before, after] as (unknown[] | undefined)[];
    const at = (old.length > now.length ? old : now).findIndex((_, index) => old[index] !== now[index]);
    if (at < 0) return { what };
    const entry = named([...path, at]);
    if (now.length < old.length) return { what: `removing ${entry}`, isRemoval: true };
    if (now.length > old.length) return { what: `adding ${entry}` };
    const isSwap = typeof old[at] === "object" && old[at] === now[at + 1];
    return isSwap ? { what: `swapping ${entry} with the next` } : describeChange(old[at], now[at], [...path, at]);
  }
  if (typeof before === "object" || typeof after === "object") {
    const [old, now] = [{ ...(before as object) }, { ...(after as object) }] as Record<string, unknown>[];
    if (!old?.points && now?.points) return { what: `marking ${named(path)} by points` };
    const field = Object.keys({ ...old, ...now }).find((name) => old?.[name] !== now?.[name]);
    return field === undefined ? { what } : describeChange(old?.[field], now?.[field], [...path, field]);
  }
  const isTyping =
    Math.abs(String(before ?? "").length - String(after ?? "").length) === 1 && typeof after !== "boolean";
  return isTyping ? { what, typedIn: path.join() } : { what };
}
