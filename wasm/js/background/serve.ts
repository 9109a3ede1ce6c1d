// The Web Worker's side of a BackgroundMarker.

import { expose } from "comlink";
import { GistmarkError } from "../errors.ts";
import type { LoadOptions, Progress } from "../load.ts";

/** Absolute URLs or bytes. A worker may have no URL of its own to go by, and Safari cannot post a compiled module. */
export interface MarkerFiles {
  wasm: string | ArrayBuffer;
  model: string | ArrayBuffer | false;
}

/** An error that is thrown across threads loses its code, so it crosses as a value. */
export type Outcome = { value: unknown } | { error: { code: string; message: string } };

export interface Service {
  start(files: MarkerFiles, onProgress: (progress: Progress) => void): Promise<Outcome>;
  call(name: string, args: unknown[]): Promise<Outcome>;
}

/** Answers the page with the calls that `load` gives. */
export function serve(load: (options: LoadOptions) => Promise<object>): void {
  let calls: object;
  const service: Service = {
    start: (files, onProgress) =>
      outcomeOf(async () => {
        calls = await load({ ...files, onProgress: (progress) => void onProgress(progress) });
      }),
    call: (name, args) => outcomeOf(() => Reflect.get(calls, name)(...args)),
  };
  expose(service);
  postMessage("running"); // for startWorker
}

async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    const code = error instanceof GistmarkError ? error.code : "internal_error";
    return { error: { code, message: error instanceof Error ? error.message : String(error) } };
  }
}
