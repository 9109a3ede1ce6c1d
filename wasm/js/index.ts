// The package's entry for pages, Web Workers and bundlers.

import { type Grader, graderOn } from "./grader.ts";
import { type LoadOptions, loadEngine } from "./load.ts";
import { web } from "./web.ts";

export * from "./api.ts";

/** Loads the marker. Each call gives a grader of its own, and a failed one can be tried again. */
export async function load(options: LoadOptions = {}): Promise<Grader> {
  return graderOn(await loadEngine(options, web));
}
