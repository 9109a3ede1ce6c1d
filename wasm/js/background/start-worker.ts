import { GistmarkError } from "../errors.ts";

/** Gives the first of these workers whose script comes to run `serve`. If none does, the error ends in `remedy`. */
export async function startWorker(ways: (() => Worker)[], remedy: string): Promise<Worker> {
  let cause: unknown;
  for (const create of ways) {
    try {
      return await running(create());
    } catch (refusal) {
      cause = refusal;
    }
  }
  throw new GistmarkError("load_failed", `could not start the marker's Web Worker: ${remedy}`, { cause });
}

function running(worker: Worker): Promise<Worker> {
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => {
      worker.terminate();
      reject(event);
    };
  });
}

/** A URL for a worker's script that is in hand. Make it a classic worker: no other starts in a page from file://. */
export function scriptURL(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}
