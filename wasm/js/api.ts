// What every entry of the package exports beside its own `load`.

export type { Warning } from "./calls/lint.ts";
export { GistmarkError } from "./errors.ts";
export type { Grader } from "./grader.ts";
export type { LoadOptions, Progress } from "./load.ts";
export type * from "./types.ts";
