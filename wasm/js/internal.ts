// The entry for gistmark's own Web Workers. It reaches the bridge's calls that are no part of the package's API.

import type { Engine } from "./engine.ts";
import { type Grader, graderOn } from "./grader.ts";
import { type LoadOptions, loadEngine } from "./load.ts";
import { web } from "./web.ts";

export * from "./api.ts";
export type { Engine };

/**
 * Like `load`, but also gives the engine behind the grader: `engine.call("sheet.mark", args)`. A model that is given
 * as an ArrayBuffer is kept, and not copied.
 */
export async function loadWithEngine(options: LoadOptions = {}): Promise<{ grader: Grader; engine: Engine }> {
  const { model } = options;
  // A Blob's worker has no URL from which to find the package's own model, so the one that it is given stands in.
  const engine = await loadEngine(options, model instanceof ArrayBuffer ? { ...web, model: () => model } : web);
  return { grader: graderOn(engine), engine };
}
