// The marker's files on the hosted site. The page fetches them, since not every browser lets a Blob's worker use the
// service worker, and hands them on to the service worker, since the HTTP cache may have no room for the model.

import { type MarkerFiles, modelSize, type Progress, siteWasmSize, web } from "gistmark/internal";

/** What the latest load took from the network. */
const downloads = new Map<string, Response>();

/** A built file's name holds its hash, so any stored copy is the right one. */
async function stored(url: string): Promise<Response | undefined> {
  return globalThis.caches?.match(url, { ignoreVary: true }).catch(() => undefined);
}

export async function openMarkerFile(file: "wasm" | "model"): Promise<Response> {
  const url = String(web[file]());
  return (await stored(url)) ?? fetch(url);
}

export async function fetchMarker(onProgress: (progress: Progress) => void): Promise<MarkerFiles> {
  const progress = { loaded: 0, total: siteWasmSize + modelSize };
  async function read(file: "wasm" | "model"): Promise<ArrayBuffer> {
    const response = await openMarkerFile(file);
    if (!response.ok) throw new Error(`HTTP status ${response.status} for the ${file} file`);
    downloads.set(String(web[file]()), response.clone());
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        progress.loaded += chunk.length;
        onProgress(progress);
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  }
  const [wasm, model] = await Promise.all([read("wasm"), read("model")]).catch((cause: unknown) => {
    // Each browser has its own words for this, and none is plain.
    throw cause instanceof TypeError ? new Error("the download was interrupted", { cause }) : cause;
  });
  return { wasm, model };
}

/** The files once more, for another Web Worker. As a rule they come from a cache. */
export async function rereadMarker(): Promise<MarkerFiles> {
  const read = async (file: "wasm" | "model"): Promise<ArrayBuffer> => (await openMarkerFile(file)).arrayBuffer();
  const [wasm, model] = await Promise.all([read("wasm"), read("model")]);
  return { wasm, model };
}

/** Leaves the files where the service worker will find them. Call it once the marker runs, which proves them sound. */
export async function handOverMarker(): Promise<void> {
  const responses = [...downloads];
  downloads.clear();
  // The service worker removes the caches that are named like this when it takes over.
  const name = `gistmark ${new URL(".", location.href)} downloads`;
  for (const [url, response] of responses) {
    if (!(await stored(url))) await (await caches.open(name)).put(url, response);
  }
}
