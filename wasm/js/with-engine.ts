// How gistmark's own Web Workers load. It reaches the bridge's calls that are no part of the package's API.

import type { Engine } from "./engine.ts";
import { type Grader, graderOn } from "./grader.ts";
import { type LoadOptions, loadEngine } from "./load.ts";
import { web } from "./web.ts";

/**
 * Like `load`, but also gives the engine behind the grader: `engine.call("tutor.phrases", args)`. A model that is given
 * as an ArrayBuffer is kept, and not copied.
 */
export async function loadWithEngine(options: LoadOptions = {}): Promise<{ grader: Grader; engine: Engine }> {
  const { model, ...others } = options;
  const engine = await (model instanceof ArrayBuffer
    ? loadEngine(others, { ...web, model: () => model })
    : loadEngine(options, web));
  return { grader: graderOn(engine), engine };
}
