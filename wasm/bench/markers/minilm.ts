import { dot, env, pipeline } from "@huggingface/transformers";
import { bySimilarity, type Marker } from "./marker.ts";

export async function start(): Promise<Marker> {
  // The bench has fetched the model's files, so that no download is timed.
  Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, localModelPath: "/models/" });
  Object.assign(env, { useBrowserCache: false, useWasmCache: false });
  Object.assign(env.backends.onnx.wasm ?? {}, { wasmPaths: { wasm: "/ort-wasm-simd-threaded.wasm" } });
  const extract = await pipeline("feature-extraction", "Xenova/all-MiniLM-L6-v2", { device: "wasm", dtype: "q8" });
  return bySimilarity(
    async (text) => (await extract(text, { pooling: "mean", normalize: true })).data as number[],
    dot,
  );
}
