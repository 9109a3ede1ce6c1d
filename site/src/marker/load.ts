import { compileWasm, type Engine, type Grader, loadWithEngine, type Progress } from "../../../wasm/js/internal.ts";
import { embedded, unpackWasm } from "../offline/embedded.ts";

/** The page's one running marker. */
export interface Marker {
  grader: Grader;
  /** For the bridge's calls that serve the site alone. */
  engine: Engine;
  /** To post to a Web Worker that runs a marker of its own. */
  module: WebAssembly.Module;
}

/** Starts the marker from the wasm file in the page, if it has one, and otherwise from the host's. */
export async function loadMarker(onProgress?: (progress: Progress) => void): Promise<Marker> {
  const packed = embedded("wasm");
  const module = await (packed ? WebAssembly.compile(await unpackWasm(packed)) : compileWasm(onProgress));
  return { module, ...(await loadWithEngine({ wasm: module })) };
}
