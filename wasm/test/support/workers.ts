// Watches the site's Web Workers from its page.

import type { Page } from "puppeteer-core";

interface Watched {
  worker: Worker;
  /** How often it has run the language model to mark a class. */
  runs: number;
}

declare global {
  interface Window {
    /** In the order in which they started: the marker, and then the pool's readers. */
    watchedWorkers: Watched[];
  }
}

/** Call it before the page loads. Given a number of cores, the page takes the device to have those, and ample memory. */
export async function watchWorkers(page: Page, cores?: number): Promise<void> {
  await page.evaluateOnNewDocument((cores) => {
    if (cores)
      Object.defineProperties(navigator, { hardwareConcurrency: { value: cores }, deviceMemory: { value: 8 } });
    window.watchedWorkers = [];
    window.Worker = new Proxy(Worker, {
      construct(Real, args: ConstructorParameters<typeof Worker>) {
        const watched = { worker: new Real(...args), runs: 0 };
        window.watchedWorkers.push(watched);
        watched.worker.addEventListener("message", ({ data }) => {
          watched.runs += data?.value?.value?.readings?.length ?? 0;
        });
        return watched.worker;
      },
    });
  }, cores);
}

/** Each worker's count of runs so far. */
export function modelRuns(page: Page): Promise<number[]> {
  return page.evaluate(() => window.watchedWorkers.map(({ runs }) => runs));
}
