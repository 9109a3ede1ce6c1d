import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { modelRuns, watchWorkers } from "../../wasm/test/support/workers.ts";
import { downloaded, eventually, fill, hostedSite, offlineUrl, press } from "./support/site.ts";

const site = hostedSite();

const things = "ice wax salt sand iron milk wood snow gold oil tea tin clay soap jam ink fat lead glass rock".split(
  " ",
);
const changes = `melts burns boils sinks floats cracks bends rusts dries flows cools shines breaks sticks grows shrinks
  freezes spins falls rises glows smells fades swells drips`.split(/\s+/);
/** They all differ, and are short, so that they cost the model little. */
const answers = changes.flatMap((change) => things.map((thing) => `hot ${thing} ${change}`));

async function startMarking(address: string, cores: number, size: number) {
  const { page } = await site.visit("about:blank");
  await watchWorkers(page, cores);
  await page.goto(address);
  await fill(page, "[name=pasted]", ["Answer", ...answers.slice(0, size)].join("\n"));
  await page.$eval("details button", (button) => button.click());
  await fill(page, "[name=model]", "It melts.");
  return page;
}

const hosted = () => `${site.host().url}#/mark`;

async function finished(page): Promise<number[]> {
  await eventually(async () => (await modelRuns(page))[0]).toBeGreaterThan(0);
  await page.waitForSelector(".mark-bar:not(:has(progress))");
  return modelRuns(page);
}

async function markedSheet(page): Promise<string> {
  await press(page, "Results");
  return readFileSync(await downloaded(page, "Download CSV"), "utf8");
}

/** Holds the marker back after its first slices until a reader has read, so that no test hangs on which loads how fast. */
async function letAReaderBegin(page): Promise<void> {
  await eventually(async () => (await modelRuns(page)).length).toBe(2);
  await page.evaluate(async () => {
    const [{ worker }, reader] = window.watchedWorkers;
    const held = [];
    worker.postMessage = (...args) => held.push(args);
    while (reader.runs === 0) await new Promise((resume) => setTimeout(resume, 20));
    delete worker.postMessage;
    for (const args of held) worker.postMessage(...args);
  });
}

test("a pool gives one worker's marks, offline too, and even if a reader dies", async () => {
  const alone = await startMarking(hosted(), 1, 150);
  const [runsAlone, ...others] = await finished(alone);
  expect(others).toEqual([]);
  const expected = await markedSheet(alone);
  expect(expected.trim().split("\n")).toHaveLength(151);

  const page = await startMarking(`${offlineUrl}#/mark`, 2, 150);
  await letAReaderBegin(page);
  await page.evaluate(() => window.watchedWorkers[1].worker.terminate());
  const [runs] = await finished(page);
  expect(runs).toBeLessThan(runsAlone);
  expect(await markedSheet(page)).toBe(expected);
});

test("after the readers have gone, one more mark re-marks 500 answers without running the model", async () => {
  const page = await startMarking(hosted(), 2, 500);
  // The pool's patience is cut short, to spare the test the wait.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (work, delay) => {
      if (delay === 20_000) window.endPatience = work;
      return wait(work, delay);
    };
  });
  await letAReaderBegin(page);
  await finished(page);
  await page.evaluate(() => window.endPatience());
  await eventually(() => page.workers().length).toBe(1);
  const before = await modelRuns(page);

  await press(page, "Start marking");
  await page.waitForSelector("[aria-busy=false] blockquote");
  await page.keyboard.press("1");
  await page.waitForSelector(".mark-desk .badge::-p-text(1 )");
  await page.waitForSelector("[aria-busy=false] blockquote");
  expect(await finished(page)).toEqual(before);
});

test("a small class starts no reader", async () => {
  expect(await finished(await startMarking(hosted(), 8, 30))).toHaveLength(1);
});
