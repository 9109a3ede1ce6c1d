// The site's one marker, which runs in a Web Worker.

import { BackgroundMarker, startWorker } from "gistmark/internal";
import { isSingleFile, unpackMarker } from "../offline/embedded.ts";
import { fetchMarker } from "../offline/hosted.ts";
import type { SiteCalls } from "./calls.ts";
import SiteWorker from "./worker.ts?worker&inline";

export function startSiteWorker(): Promise<Worker> {
  return startWorker([() => new SiteWorker()], `the host's Content-Security-Policy must allow "worker-src blob:"`);
}

export const background = new BackgroundMarker<SiteCalls>({
  worker: startSiteWorker,
  files: isSingleFile ? unpackMarker : fetchMarker,
});

/** Each call waits while the marker loads, and rejects if it has failed to. */
export const marker = background.calls;
