import { GistmarkError } from "./errors.ts";
import type { Host } from "./load.ts";
import { kernels } from "./toolchain.js";

/** Pages and Web Workers. */
export const web = {
  // Bundlers recognise this form of `new URL`, and copy the file.
  wasm: (): URL => packaged(new URL("./gistmark.wasm", import.meta.url)),
  model: (): URL => packaged(new URL("./gistmark-model.bin", import.meta.url)),
  kernels: compileKernels,
  open: (location: string | URL): Promise<Response> => fetch(location),
} satisfies Host;

/** Before version 8, Vite's dev server moves this module into its cache and leaves the other files in the package. */
function packaged({ href }: URL): URL {
  return new URL(href.replace("/.vite/deps/gistmark", "/gistmark/dist/npm/gistmark"));
}

function compileKernels(): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(kernels), (byte) => byte.charCodeAt(0));
  if (WebAssembly.validate(bytes)) return WebAssembly.compile(bytes);
  const message =
    "this browser has no WebAssembly SIMD, which the language model needs: update it, or use load({ model: false })";
  throw new GistmarkError("no_simd", message);
}
