// What the marker needs of a browser. It is asked before anything is downloaded.

import { GistmarkError } from "./errors.ts";

/** A module whose one function is `i32.const 0; i8x16.splat; drop`. */
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

/** Throws unless the matcher can run here and, if it is wanted, the model. `otherwise` is one more remedy for that. */
export function requireWebAssembly(withModel: boolean, otherwise = ""): void {
  if (typeof WebAssembly === "undefined") {
    const message =
      "this browser has WebAssembly switched off, as Lockdown Mode does: allow it, or use another browser";
    throw new GistmarkError("no_wasm", message);
  }
  if (withModel && !WebAssembly.validate(new Uint8Array(simdProbe))) {
    const message =
      "this browser is too old for the language model, which needs WebAssembly SIMD: " +
      `update it (an iPad or iPhone needs iOS 16.4), or use another device${otherwise}`;
    throw new GistmarkError("no_simd", message);
  }
}
