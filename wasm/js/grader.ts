import { type GradeCalls, gradeCalls } from "./calls/grade.ts";
import { type LintCalls, lintCalls } from "./calls/lint.ts";
import type { Engine } from "./engine.ts";
import { version } from "./toolchain.js";

/** A loaded marker. Every call is synchronous, and throws a `GistmarkError` on bad input. */
export interface Grader extends GradeCalls, LintCalls {
  readonly version: string;
}

export function graderOn(engine: Engine): Grader {
  return {
    version,
    ...gradeCalls(engine),
    ...lintCalls(engine),
  };
}
