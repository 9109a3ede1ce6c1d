import { dot, pipeline } from "@huggingface/transformers";
import { bySimilarity, type Marker } from "./marker.ts";
import { useLocalFiles } from "./transformers.ts";

export async function start(): Promise<Marker> {
  useLocalFiles();
  const extract = await pipeline("feature-extraction", "Xenova/all-MiniLM-L6-v2", { device: "wasm", dtype: "q8" });
  return bySimilarity(
    async (text) => (await extract(text, { pooling: "mean", normalize: true })).data as number[],
    dot,
  );
}
