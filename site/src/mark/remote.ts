import { wrap } from "comlink";
import type { Marker } from "./marker.ts";
import type { Start } from "./worker.ts";
import MarkerWorker from "./worker.ts?worker&inline";

/** The worker's marker, as the page sees it. */
export type RemoteMarker = {
  [Call in keyof Marker]: (...args: Parameters<Marker[Call]>) => Promise<Awaited<ReturnType<Marker[Call]>>>;
};

export async function startMarker(module: WebAssembly.Module): Promise<RemoteMarker> {
  const worker = new MarkerWorker();
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("The browser would not start the marker in the background."));
  });
  return Promise.race([wrap<Start>(worker)(module) as Promise<unknown> as Promise<RemoteMarker>, failed]);
}
