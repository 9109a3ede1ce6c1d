import { env } from "@huggingface/transformers";

/** Points transformers.js at the files that the bench has fetched, so that no download is timed. */
export function useLocalFiles(settings: { numThreads?: number } = {}): void {
  Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, localModelPath: "/models/" });
  Object.assign(env, { useBrowserCache: false, useWasmCache: false });
  Object.assign(env.backends.onnx.wasm ?? {}, { wasmPaths: { wasm: "/ort-wasm-simd-threaded.wasm" }, ...settings });
}
