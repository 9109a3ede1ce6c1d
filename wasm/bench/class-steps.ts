// Times each step of Mark a class, with 1,000 different answers to one question.

import { join } from "node:path";
import { open } from "../test/support/browser.ts";
import { readRows, root } from "../test/support/project.ts";
import { modelRuns, watchWorkers } from "../test/support/workers.ts";
import { sum } from "./statistics.ts";
import type { Stage } from "./tab.ts";

const classSize = 1000;

interface TraceEvent {
  name: string;
  tid: number;
  /** Microseconds of the thread's CPU time. */
  tdur?: number;
  args?: { name?: string };
}

function printLine(name: string, ...cells: string[]): void {
  console.log(name.padEnd(36) + cells.map((cell) => cell.padStart(20)).join(""));
}

/** The answers are those of the JSON Lines files, all taken as answers to the first item. */
export async function reportSteps({ browser, url }: Stage, files: string[]): Promise<void> {
  const rows = (files.length > 0 ? files : [join(root, "core/testdata/cases/sciences.jsonl")]).flatMap(readRows);
  const texts = [...new Set(rows.map(({ answer }) => answer.replace(/\s+/g, " ").trim()))];
  // Where there are too few, real answers are joined in pairs.
  const answers = Array.from(
    { length: classSize },
    (_, i) => texts[i] ?? `${texts[i % texts.length]} ${texts[Math.floor(i / texts.length)]}`,
  );

  const { page } = await open(browser, "about:blank");
  await watchWorkers(page);
  await page.goto(`${url}#/mark`);
  page.setDefaultTimeout(0);
  const click = (text: string) => page.locator(`button::-p-text(${text})`).click();
  const fill = (name: string, text: string) =>
    page.$eval(
      `[name=${name}]`,
      (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")),
      text,
    );
  const until = (selector: string) => page.waitForFunction((s) => document.querySelector(s), { polling: 20 }, selector);
  const offered = () => until("[aria-busy=false] blockquote");
  const settled = () => until(".mark-bar:not(:has(progress))");

  /** Prints CPU times, which a busy machine disturbs less than the clock. */
  async function time(name: string, step: () => Promise<unknown>): Promise<void> {
    const runsBefore = sum(await modelRuns(page));
    await page.tracing.start({ categories: ["-*", "disabled-by-default-devtools.timeline", "__metadata"] });
    await step();
    const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(
      new TextDecoder().decode(await page.tracing.stop()),
    );
    const tasksOf = (thread: string): number[] => {
      const ids = traceEvents.filter(({ args }) => args?.name === thread).map(({ tid }) => tid);
      return traceEvents.filter((e) => e.name === "RunTask" && ids.includes(e.tid)).map(({ tdur = 0 }) => tdur / 1000);
    };
    const longest = tasksOf("CrRendererMain").reduce((a, b) => Math.max(a, b), 0);
    const worker = tasksOf("DedicatedWorker thread").reduce((a, b) => a + b, 0);
    const runs = sum(await modelRuns(page)) - runsBefore;
    printLine(name, `${longest.toFixed(0)} ms`, `${worker.toFixed(0)} ms`, String(runs));
  }

  await until("footer .stored");
  await until("[name=pasted]");
  await fill("pasted", ["Answer", ...answers].join("\n"));
  printLine("", "longest page task", "workers", "model runs");
  await time("open the class", async () => {
    await page.$eval("details button", (button) => button.click());
    await until("[name=model]");
  });
  await time("mark it against a model answer", async () => {
    await fill("model", rows[0]?.item.references?.[0] ?? "");
    await settled();
  });
  await time("offer the first answer", () => click("Start marking").then(offered));
  for (let mark = 1; mark <= 10; mark++) {
    async function give(): Promise<void> {
      await page.keyboard.press(mark % 2 ? "1" : "3");
      await page.waitForSelector(`.mark-desk .badge::-p-text(${mark} )`);
      await offered();
    }
    if (mark === 1 || mark === 10) {
      await time(`mark ${mark}: offer the next answer`, give);
      await time(`mark ${mark}: re-mark the rest`, settled);
    } else {
      await give();
      await settled();
    }
  }
  await time("show the results", () => click("Results").then(() => until(".mark-answers")));
}
