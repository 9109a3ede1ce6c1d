// What every entry of the package exports beside its own `load`.

export type { Concept, ConceptOptions, ConceptResult, ConceptWord } from "./calls/concepts.ts";
export type { Warning } from "./calls/lint.ts";
export type {
  Excerpt,
  Measure,
  Similarity,
  SimilarityMatrix,
  SimilarityOptions,
  WordOptions,
  WordPair,
} from "./calls/similarity.ts";
export type { TutorItemSummary, TutorMark, TutorMessage, TutorState, TutorTurn } from "./calls/tutor.ts";
export { GistmarkError } from "./errors.ts";
export type { Grader } from "./grader.ts";
export type { LoadOptions, Progress } from "./load.ts";
export type * from "./types.ts";
