import type { Host } from "./load.ts";

/** Pages and Web Workers. */
export const web: Host = { wasm: packagedWasm, open: (location) => fetch(location) };

function packagedWasm(): URL {
  // Bundlers recognise this form of `new URL`, and copy the file.
  const { href } = new URL("./gistmark.wasm", import.meta.url);
  // Before version 8, Vite's dev server moves this module into its cache and leaves the wasm file in the package.
  return new URL(href.replace("/.vite/deps/gistmark.wasm", "/gistmark/dist/npm/gistmark.wasm"));
}
