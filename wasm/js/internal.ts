// The site's entry. It reaches the bridge's calls that are no part of the package's API, and is not in the package.

import type { Engine } from "./engine.ts";
import { type Grader, graderOn } from "./grader.ts";
import { type LoadOptions, loadEngine } from "./load.ts";
import { web } from "./web.ts";

export * from "./api.ts";
export type { Engine };

/** Like `load`, but also gives the engine behind the grader: `engine.call("sheet.mark", args)`. */
export async function loadWithEngine(options: LoadOptions = {}): Promise<{ grader: Grader; engine: Engine }> {
  const engine = await loadEngine(options, web);
  return { grader: graderOn(engine), engine };
}
