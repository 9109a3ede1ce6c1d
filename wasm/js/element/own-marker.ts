// The marker that the element runs when the page gives it none.

import { BackgroundMarker } from "../background/marker.ts";
import type { MarkerFiles } from "../background/serve.ts";
import { scriptURL, startWorker } from "../background/start-worker.ts";
import type { TutorCalls } from "../calls/tutor.ts";
import { requireWebAssembly } from "../requirements.ts";
import { web } from "../web.ts";
import { workerScript } from "./worker-script.js";

const markers = new Map<string, BackgroundMarker<TutorCalls>>();

/** All of a page's elements with the same attributes share one download and one worker. */
export function ownMarker(wasm: string, model: string): BackgroundMarker<TutorCalls> {
  const absolute = (url: string): string => new URL(url, document.baseURI).href;
  const isPackagedModel = model === "" || model === "true";
  const files: MarkerFiles = {
    wasm: wasm ? absolute(wasm) : String(web.wasm()),
    model: model !== "false" && (isPackagedModel ? String(web.model()) : absolute(model)),
  };
  const key = JSON.stringify(files);
  const checkedWorker = (): Promise<Worker> => {
    requireWebAssembly(files.model !== false);
    return worker();
  };
  const marker = markers.get(key) ?? new BackgroundMarker({ worker: checkedWorker, files: () => files });
  markers.set(key, marker);
  return marker;
}

/**
 * The file suits a policy of `script-src 'self'`, but must be on the page's origin. The same script from a Blob serves
 * a CDN, and a bundler that has left the file behind.
 */
function worker(): Promise<Worker> {
  const fromFile = (): Worker => {
    // Bundlers recognise this form of `new URL`, and copy the file.
    const { origin, href } = new URL("./gistmark-worker.js", import.meta.url);
    if (origin !== globalThis.origin) throw new Error("the worker's file is on another origin");
    return new Worker(trusted(href));
  };
  const fromBlob = (): Worker => new Worker(trusted(scriptURL(workerScript)));
  return startWorker(
    [fromFile, fromBlob],
    `keep gistmark-worker.js beside element.js on the page's own origin, or allow "worker-src blob:" in the page's ` +
      `Content-Security-Policy; a "trusted-types" list must have "gistmark"`,
  );
}

interface Policy {
  createScriptURL(url: string): string;
}

let policy: Policy | undefined;

/** A page that requires Trusted Types takes a worker's URL only from a policy. This one sees no URL but those above. */
function trusted(url: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  try {
    policy ??= trustedTypes?.createPolicy("gistmark", { createScriptURL: (own) => own });
  } catch {
    // The page's default policy may still pass the URL.
  }
  return policy?.createScriptURL(url) ?? url;
}
