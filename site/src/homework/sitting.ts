// One student's work on one homework, kept in the browser so that they can stop and come back.

import type { TutorState } from "gistmark/internal";
import { attempt } from "../parts/attempt.ts";

export interface Assignment {
  kind: "quiz" | "practice";
  title: string;
  /** Of the questions. */
  tags: string[];
}

interface Kept {
  version: number;
  name: string;
  started: string;
  /** For each question, as typed. */
  tries: string[][];
  state?: TutorState;
}

const version = 1;

/** Such as "2031-05-04 16:30:00", by this device's clock and in its time zone. */
export function now(): string {
  const date = new Date();
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ");
}

export class Sitting {
  readonly assignment: Assignment;
  readonly key: string;
  #kept: Kept;
  /** Called after each change. */
  onChange: (isStored: boolean) => void = () => {};

  constructor(assignment: Assignment) {
    const { kind, title, tags } = assignment;
    this.assignment = assignment;
    this.key = `gistmark-homework ${JSON.stringify([kind, title, tags.join(" ")])}`;
    const stored: Kept | undefined = attempt(() => JSON.parse(localStorage.getItem(this.key) ?? "")).value;
    const isSound = stored?.version === version && stored.tries?.length === tags.length;
    this.#kept = isSound ? stored : { version, name: "", started: now(), tries: tags.map(() => []) };
  }

  get work(): Readonly<Kept> {
    return this.#kept;
  }

  change(change: Partial<Kept>): void {
    this.#kept = { ...this.#kept, ...change };
    this.onChange(!attempt(() => localStorage.setItem(this.key, JSON.stringify(this.#kept))).problem);
  }

  setTries(question: number, tries: string[]): void {
    this.change({ tries: this.#kept.tries.map((each, index) => (index === question ? tries : each)) });
  }

  erase(): void {
    attempt(() => localStorage.removeItem(this.key));
  }
}
