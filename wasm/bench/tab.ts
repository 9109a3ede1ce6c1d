// A marker running in a tab of its own.

import type { Browser, Page } from "puppeteer-core";
import type { Contender } from "./contenders.ts";
import type { Batch, Run } from "./page.ts";

/** Where the tabs open. */
export interface Stage {
  browser: Browser;
  url: string;
}

export interface Tab {
  /** Milliseconds from the arrival of the last byte to the first verdict. */
  firstVerdict: number;
  mark(batches: Batch[]): Promise<Run>;
  /** The bytes of the JavaScript heap, array buffers and wasm memories that outlive a collection. */
  memory(): Promise<number>;
  close(): Promise<void>;
}

const firstBatch: Batch = {
  item: { question: "Why does a puddle dry up?", references: ["The heat of the sun makes the water evaporate."] },
  answers: ["The sun warms the water and it turns into vapour."],
};

/** Starts a marker in a new profile, so that no compiled code is left from an earlier one. */
export async function openTab({ browser, url }: Stage, { files }: Contender): Promise<Tab> {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  await page.goto(url);
  return {
    firstVerdict: await page.evaluate((files, batch) => window.bench.start(files, batch), files, firstBatch),
    mark: (batches) => page.evaluate((batches) => window.bench.mark(batches), batches),
    memory: () => memoryOf(page),
    close: () => profile.close(),
  };
}

/** Chromium's own measureUserAgentSpecificMemory leaves out gistmark's wasm memory, which would flatter it. */
async function memoryOf(page: Page): Promise<number> {
  const memories = await page.queryObjects(await page.evaluateHandle(() => WebAssembly.Memory.prototype));
  const buffers = await page.queryObjects(await page.evaluateHandle(() => ArrayBuffer.prototype));
  const outsideHeap = await page.evaluate(
    (memories, buffers) => {
      const distinct = new Set([...buffers, ...memories.map((memory) => memory.buffer)]);
      return [...distinct].reduce((bytes, buffer) => bytes + buffer.byteLength, 0);
    },
    memories,
    buffers,
  );
  return outsideHeap + ((await page.metrics()).JSHeapUsedSize ?? Number.NaN);
}
