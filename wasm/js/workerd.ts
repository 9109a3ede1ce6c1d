// The package's entry for Cloudflare Workers, which run only wasm that was imported at deploy time.

import wasm from "./gistmark.wasm";
import kernels from "./gistmark-kernels.wasm";
import model from "./gistmark-model.bin";
import { type Grader, graderOn } from "./grader.ts";
import { type Host, type LoadOptions, loadEngine } from "./load.ts";

export * from "./api.ts";

const workerd: Host = {
  wasm: () => wasm,
  model: () => model,
  kernels: async () => kernels,
  open: (location) => fetch(location),
};

export async function load(options: LoadOptions = {}): Promise<Grader> {
  return graderOn(await loadEngine(options, workerd));
}
