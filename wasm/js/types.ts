/** A question with its answer key. It has `references` or `points`, never both, and neither only with `marked`. */
export interface Item {
  id?: string;
  question?: string;
  /** The problem statement, or earlier turns. */
  context?: string;
  /** Model answers: any one of them earns full credit. */
  references?: string[];
  /** The tutor's hints, for an item with `references`. */
  hints?: string[];
  /** A rubric of separate ideas. */
  points?: Point[];
  /** How many points earn full credit ("name any two"). Default: all. */
  pointsNeeded?: number;
  /** Wrong answers that the author expects, with what to say to them. */
  misconceptions?: { text: string; feedback?: string }[];
  /** Groups of words or phrases that count as the same in this item. */
  synonyms?: string[][];
  /** Spelling is what is being tested, so none is corrected. */
  exactSpelling?: boolean;
  /** What the item counts for in a gradebook and in the tutor's score, from 0.01 to 1000. Default: 1. */
  worth?: number;
  /** How far a number may be from the key's, in the key's unit. This and the next four overrule the question's wording. */
  tolerance?: number;
  /** The same, as a percentage of the key. */
  tolerancePercent?: number;
  /** Whether a number without its unit is only partly right. */
  unitRequired?: boolean;
  /** Whether capital letters matter. */
  caseSensitive?: boolean;
  /** Whether a list's members must come in the key's order. */
  ordered?: boolean;
  /** No reference is an exact value, whatever it looks like. */
  prose?: boolean;
  /** Each reference stands as it is: its slashes, brackets and notes are not read as a mark scheme's. */
  literal?: boolean;
  /** The teacher's own marks, which the marker adapts to. */
  marked?: { answer: string; verdict: Verdict; score?: number }[];
  /** Shown by the tutor with the question. `src` is a data URL in base64, and `alt` says what it shows. */
  picture?: { src: string; alt: string };
  /** What the tutor says when it is asked what a word or phrase means. */
  glosses?: { term: string; meaning: string }[];
  /** Shown by the tutor once the item is over. */
  explanation?: string;
  /** The caller's own data; ignored. */
  meta?: unknown;
}

/** One idea of a rubric. Any one of its references meets it. */
export interface Point {
  id?: string;
  references: string[];
  /** The point's share of the credit, relative to the others. Default: 1. */
  weight?: number;
  hints?: string[];
}

/** A lesson file. */
export interface Lesson {
  $schema?: string;
  version: number;
  id?: string;
  title: string;
  /** Default: "practice". */
  mode?: "practice" | "test";
  /** Replacements for the tutor's stock phrases, by name. */
  phrases?: Record<string, string>;
  /** Each has an `id` of its own. */
  items: Item[];
  meta?: unknown;
}

export type Verdict = "correct" | "partial" | "contradictory" | "incorrect" | "non_answer";

/** The mark for one answer, with its reasons. */
export interface Result {
  verdict: Verdict;
  /** The share of the credit, from 0 to 1. Within an item, correct > partial > the rest. */
  score: number;
  /** The chance that a teacher agrees on whether the answer is correct, from 0.5 to 1. */
  confidence: number;
  /** The mark is too unsure to stand without a person. */
  review: boolean;
  /** For the student. It never gives away what is missing, and never praises under review. */
  feedback: string;
  /** One for each point of the rubric, or one in all for an item with references. */
  points: { id?: string; status: "met" | "missing" | "contradicted" }[];
  /** The index of the item's misconception that the answer states. */
  misconception?: number;
  /** For the author: it quotes the key. */
  evidence: Evidence[];
}

/** One reason for a mark. */
export interface Evidence {
  /** "match", "implied", "missing", "clash", "respelled" or "marked"; more may come. */
  kind: string;
  message: string;
  spans: Span[];
}

/** A stretch of an original text, in UTF-16 offsets: `text.slice(start, end)`. */
export interface Span {
  source: "answer" | "question" | "context" | "reference" | "misconception" | "marked";
  /** The index of the point that holds the reference, in an item with points. */
  point?: number;
  /** Which reference, misconception or marked answer is meant. */
  index?: number;
  start: number;
  end: number;
}

/** Stands in a batch for an answer that could not be marked. */
export interface Failure {
  error: { code: string; message: string };
}
