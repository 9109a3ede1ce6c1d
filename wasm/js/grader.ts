import { type ConceptCalls, conceptCalls } from "./calls/concepts.ts";
import { type GradeCalls, gradeCalls } from "./calls/grade.ts";
import { type LearnCalls, learnCalls } from "./calls/learn.ts";
import { type LintCalls, lintCalls } from "./calls/lint.ts";
import { type SimilarityCalls, similarityCalls } from "./calls/similarity.ts";
import { type TutorCalls, tutorCalls } from "./calls/tutor.ts";
import type { Engine } from "./engine.ts";
import { version } from "./toolchain.js";

/** A loaded marker. Every call is synchronous, and throws a `GistmarkError` on bad input. */
export interface Grader extends GradeCalls, LearnCalls, SimilarityCalls, ConceptCalls, LintCalls, TutorCalls {
  readonly version: string;
}

export function graderOn(engine: Engine): Grader {
  return {
    version,
    ...gradeCalls(engine),
    ...learnCalls(engine),
    ...similarityCalls(engine),
    ...conceptCalls(engine),
    ...lintCalls(engine),
    ...tutorCalls(engine),
  };
}
