// A marker running in a tab of its own.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "puppeteer-core";
import type { Contender } from "./contenders.ts";
import type { Reading } from "./markers/marker.ts";
import type { Batch, Run } from "./page.ts";
import { sum } from "./statistics.ts";

/** Where the tabs open. */
export interface Stage {
  browser: Browser;
  url: string;
}

export interface Tab {
  /** Milliseconds from the arrival of the last byte to the first verdict. */
  firstVerdict: number;
  mark(batches: Batch[]): Promise<Run>;
  read(first: string, second: string): Promise<Reading>;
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
  await settle(browser);
  return {
    firstVerdict: await page.evaluate((files, batch) => window.bench.start(files, batch), files, firstBatch),
    mark: (batches) => page.evaluate((batches) => window.bench.mark(batches), batches),
    read: (...pair) => page.evaluate((pair) => window.bench.read(...pair), pair),
    memory: () => memoryOf(page),
    close: () => profile.close(),
  };
}

/** The CPU time of all of Chromium's processes so far. */
export async function cpuSeconds(browser: Browser): Promise<number> {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return sum(processInfo.map(({ cpuTime }) => cpuTime));
}

/** A new profile keeps Chromium's own processes busy for a second or two, which would count against the marker. */
export async function settle(browser: Browser): Promise<void> {
  for (let tries = 0, busy = true; busy && tries < 30; tries++) {
    const before = await cpuSeconds(browser);
    await sleep(400);
    busy = Math.abs((await cpuSeconds(browser)) - before) > 0.025;
  }
}

/** Chromium's own measureUserAgentSpecificMemory leaves out gistmark's wasm memory, which would flatter it. */
async function memoryOf(page: Page): Promise<number> {
  const session = await page.createCDPSession();
  await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  return heap.usedSize + heap.backingStorageSize + (await page.evaluate(() => window.bench.wasmMemory()));
}
