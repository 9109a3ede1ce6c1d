// The pool's Web Workers.

import { BackgroundMarker, type MarkerFiles } from "gistmark/internal";
import type { SiteCalls } from "../../marker/calls.ts";
import { startSiteWorker } from "../../marker/marker.ts";
import { isSingleFile, unpackMarker } from "../../offline/embedded.ts";
import { rereadMarker } from "../../offline/hosted.ts";
import type { Reader } from "./pool.ts";

/** Starts readers, which share one reading of the marker's files. */
export function startReaders(count: number): Reader[] {
  const files = isSingleFile ? unpackMarker(() => {}) : rereadMarker();
  files.catch(() => {}); // each reader that gets so far fails with it
  let untaken = count;
  // A worker is given the very bytes, so all but the last take a copy.
  const take = (): Promise<MarkerFiles> => files.then((both) => (--untaken > 0 ? structuredClone(both) : both));
  return Array.from({ length: count }, () => startReader(take));
}

function startReader(files: () => Promise<MarkerFiles>): Reader {
  const worker = startSiteWorker();
  const background = new BackgroundMarker<SiteCalls>({ worker: () => worker, files });
  return {
    markSome: background.calls.markSome,
    ready: background.start(),
    stop: () => void worker.then((running) => running.terminate()).catch(() => {}),
  };
}
