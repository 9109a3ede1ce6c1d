// What a second core saves in Mark a class.

import { modelRuns, watchWorkers } from "../test/support/workers.ts";
import { compareCores, type Trial } from "./cores.ts";
import { classRows, classSheet } from "./sets.ts";
import { cpuSeconds, type Stage, settle } from "./tab.ts";

/** From the opening of a sheet that has its own keys to the last mark, in a new profile. It includes the pool's loading. */
async function markClass({ browser, url }: Stage, sheet: string, cores: number): Promise<Trial> {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  page.setDefaultTimeout(0);
  await watchWorkers(page, cores);
  await page.goto(`${url}#/mark`);
  await page.waitForSelector("footer .stored");
  await page.waitForSelector("[name=pasted]");
  await page.$eval(
    "[name=pasted]",
    (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")),
    sheet,
  );
  await settle(browser);
  const cpuBefore = await cpuSeconds(browser);
  const milliseconds = await page.evaluate(async () => {
    const until = (selector: string): Promise<void> =>
      new Promise((found) => {
        new MutationObserver(() => document.querySelector(selector) && found()).observe(document.body, {
          subtree: true,
          childList: true,
        });
      });
    const started = performance.now();
    document.querySelector<HTMLElement>("details button")?.click();
    await until(".mark-bar progress");
    await until(".mark-bar:not(:has(progress))");
    return performance.now() - started;
  });
  const cpu = (await cpuSeconds(browser)) - cpuBefore;
  const runs = await modelRuns(page);
  await profile.close();
  return {
    seconds: milliseconds / 1000,
    note: `${cpu.toFixed(1)} s of CPU; model runs by worker: ${runs.join(" + ")}`,
  };
}

export async function reportCores(stage: Stage): Promise<void> {
  const rows = classRows(300);
  await compareCores(`${rows.length} answers in the page`, (cores) => markClass(stage, classSheet(rows), cores));
}
