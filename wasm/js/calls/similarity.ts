import type { Engine } from "../engine.ts";
import { GistmarkError } from "../errors.ts";
import { bounded } from "./answers.ts";

/** The cosine of LSA vectors, or one of six measures over WordNet. */
export type Measure = "lsa" | "path" | "lch" | "wup" | "res" | "jcn" | "lin";

export interface WordOptions {
  /** Default: `"lsa"`. */
  measure?: Measure;
  /** The best pair of senses (the default), or each word's commonest. */
  senses?: "all" | "first";
  /** Default: the better of the two. */
  pos?: "noun" | "verb";
  /** Gives the measure's own scale in place of 0 to 1. */
  raw?: boolean;
}

export interface SimilarityOptions extends Pick<WordOptions, "measure" | "senses"> {
  /** Default: `"optimal"`. */
  matching?: "optimal" | "greedy" | "optgreedy";
  /** Default: `"uniform"`. */
  weights?: "uniform" | "idf";
  /** What the pairs' sum is divided by. Default: `"symmetric"`, the mean of `forward` and `backward`. */
  normalize?: "symmetric" | "longest" | "mean";
  /** Also returns the similarity of every pair of words. */
  matrix?: boolean;
}

/** A stretch of a text: `text` equals its `slice(start, end)`. */
export interface Excerpt {
  text: string;
  start: number;
  end: number;
}

export interface WordPair {
  a: Excerpt;
  b: Excerpt;
  similarity: number;
}

/** The words that were compared. `values[i][j]` is the similarity of `a[i]` and `b[j]`. */
export interface SimilarityMatrix {
  a: Excerpt[];
  b: Excerpt[];
  values: number[][];
}

export interface Similarity {
  /** From 0 to 1. */
  score: number;
  /** How much of the first text the pairs cover. */
  forward: number;
  /** How much of the second text the pairs cover. */
  backward: number;
  /** In the first text's order. Greedy matching gives those of both directions. */
  pairs: WordPair[];
  matrix?: SimilarityMatrix;
}

export interface SimilarityCalls {
  /** Compares two words, or collocations written with spaces or underscores, from 0 to 1. */
  wordSimilarity(a: string, b: string, options?: WordOptions): number;
  /** Compares two texts as bags of words. It is blind to negation and word order: to mark an answer, use `grade`. */
  similarity(a: string, b: string, options?: SimilarityOptions): Similarity;
}

function checkedText(text: unknown): string {
  if (typeof text !== "string") throw new GistmarkError("invalid_argument", "the two texts must be strings");
  return bounded(text);
}

export function similarityCalls(engine: Engine): SimilarityCalls {
  return {
    wordSimilarity: (a, b, options) => engine.call("wordSimilarity", { a: checkedText(a), b: checkedText(b), options }),
    similarity: (a, b, options) => engine.call("similarity", { a: checkedText(a), b: checkedText(b), options }),
  };
}
