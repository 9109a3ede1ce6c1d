// The package's entry for Cloudflare Workers, which run only wasm that was imported at deploy time.

import wasm from "./gistmark.wasm";
import { type Grader, graderOn } from "./grader.ts";
import { type LoadOptions, loadEngine } from "./load.ts";

export * from "./api.ts";

export async function load(options: LoadOptions = {}): Promise<Grader> {
  return graderOn(await loadEngine(options, { wasm: () => wasm, open: (location) => fetch(location) }));
}
