import type { Host } from "./load.ts";

/** Pages and Web Workers. Bundlers recognise this form of `new URL`, and copy the file. */
export const web: Host = {
  wasm: () => new URL("./gistmark.wasm", import.meta.url),
  open: (location) => fetch(location),
};
