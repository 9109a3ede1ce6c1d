import type { Engine } from "../engine.ts";
import type { Item } from "../types.ts";
import { checkedAnswer } from "./answers.ts";
import type { Excerpt } from "./similarity.ts";

export interface ConceptOptions {
  /** What the question gives earns no credit, and need not be repeated. Default: true. */
  implicit?: boolean;
  /** The item's `context` counts as given too. Default: true. */
  useContext?: boolean;
}

/** A content word, in lower case and with its spelling mended. */
export interface ConceptWord {
  text: string;
  lemma: string;
  /** A Penn Treebank part of speech. */
  tag: string;
  /** The rules left it out. */
  given: boolean;
}

/** A phrase, from its first content word to its last. */
export interface Concept extends Excerpt {
  /** The first letter of its text's name and a number from 1: "a1", "q2", "c3", "r4". */
  id: string;
  /** "X" is a word outside any phrase. */
  kind: "NP" | "VP" | "ADJP" | "ADVP" | "X";
  words: ConceptWord[];
  /** The rules left out all of its words. */
  given: boolean;
  /** The ids of its partners, at most one in each other text. */
  links: string[];
}

/** An answer against its best-covered reference. The four features run from 0 to 1. */
export interface ConceptResult {
  /** How much of the reference the answer covers. */
  ecc: number;
  /** 1 if the answer has the antonym of a word of the reference in its place, and otherwise 0. */
  pcc: number;
  /** The share of the reference's concepts that have no partner. */
  ucra: number;
  /** The share of the answer's concepts that have no partner. */
  ucsr: number;
  /** A logistic model's chance, from those four, that the answer is correct. */
  probability: number;
  /** Which of the item's references it is. */
  referenceIndex: number;
  answer: Concept[];
  question: Concept[];
  /** Empty unless the context counts as given. */
  context: Concept[];
  reference: Concept[];
}

export interface ConceptCalls {
  /** Aligns the phrases of an answer, its question and its best-covered reference. The item needs `references`. */
  concepts(item: Item, answer: string, options?: ConceptOptions): ConceptResult;
}

export function conceptCalls(engine: Engine): ConceptCalls {
  return {
    concepts: (item, answer, options) => engine.call("concepts", { answer: checkedAnswer(answer), options }, item),
  };
}
