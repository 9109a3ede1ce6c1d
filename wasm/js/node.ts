// The package's entry for Node, where a location may also be a file's path or URL.

import { readFile } from "node:fs/promises";
import { type Grader, graderOn } from "./grader.ts";
import { type Host, type LoadOptions, loadEngine } from "./load.ts";
import { web } from "./web.ts";

export * from "./api.ts";

const node: Host = {
  ...web,
  open(location) {
    const text = String(location);
    if (/^(https?|data|blob):/i.test(text)) return web.open(location);
    return readFile(/^file:/i.test(text) ? new URL(text) : text);
  },
};

export async function load(options: LoadOptions = {}): Promise<Grader> {
  return graderOn(await loadEngine(options, node));
}
