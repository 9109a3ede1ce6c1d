import type { Host } from "./load.ts";
import { requireWebAssembly } from "./requirements.ts";
import { kernels } from "./toolchain.js";

/** Pages and Web Workers. */
export const web = {
  // Bundlers recognise this form of `new URL`, and copy the file.
  wasm: (): URL => packaged(new URL("./gistmark.wasm", import.meta.url)),
  model: (): URL => packaged(new URL("./gistmark-model.bin", import.meta.url)),
  check: (withModel: boolean): void =>
    requireWebAssembly(withModel, ". A program can mark without the model: load({ model: false })"),
  kernels: (): Promise<WebAssembly.Module> =>
    WebAssembly.compile(Uint8Array.from(atob(kernels), (byte) => byte.charCodeAt(0))),
  open: (location: string | URL): Promise<Response> => fetch(location),
} satisfies Host;

/** Before version 8, Vite's dev server moves this module into its cache and leaves the other files in the package. */
function packaged({ href }: URL): URL {
  return new URL(href.replace("/.vite/deps/gistmark", "/gistmark/dist/npm/gistmark"));
}
