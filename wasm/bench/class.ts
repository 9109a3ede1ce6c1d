// Times Mark a class in Chromium with 1,000 different answers to one question: ./build.sh bench site FILE...
// The answers are those of the JSON Lines files, all taken as answers to the first item.

import { join } from "node:path";
import { launch, open } from "../test/support/browser.ts";
import { readRows, root } from "../test/support/project.ts";
import { serve } from "../test/support/server.ts";

const classSize = 1000;
const files = process.argv.slice(2);
const rows = (files.length > 0 ? files : [join(root, "core/testdata/cases/sciences.jsonl")]).flatMap(readRows);
const texts = [...new Set(rows.map(({ answer }) => answer.replace(/\s+/g, " ").trim()))];
// Where there are too few, real answers are joined in pairs.
const answers = Array.from(
  { length: classSize },
  (_, i) => texts[i] ?? `${texts[i % texts.length]} ${texts[Math.floor(i / texts.length)]}`,
);

const host = await serve(join(root, "dist/site"));
const browser = await launch();
try {
  const { page } = await open(browser, `${host.url}#/mark`);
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
    await page.tracing.start({ categories: ["-*", "disabled-by-default-devtools.timeline", "__metadata"] });
    await step();
    const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
    const tasksOf = (thread: string): number[] => {
      const ids = traceEvents.filter(({ args }) => args?.name === thread).map(({ tid }) => tid);
      return traceEvents.filter((e) => e.name === "RunTask" && ids.includes(e.tid)).map(({ tdur = 0 }) => tdur / 1000);
    };
    const longest = tasksOf("CrRendererMain").reduce((a, b) => Math.max(a, b), 0);
    const worker = tasksOf("DedicatedWorker thread").reduce((a, b) => a + b, 0);
    console.log(`${name.padEnd(36)}${longest.toFixed(0).padStart(17)} ms${worker.toFixed(0).padStart(9)} ms`);
  }

  await until("footer .stored");
  await until("[name=pasted]");
  await fill("pasted", ["Answer", ...answers].join("\n"));
  console.log(`${"".padEnd(36)}${"longest page task".padStart(20)}${"worker".padStart(12)}`);
  await time("open the class", async () => {
    await page.$eval("details button", (button) => button.click());
    await until("[name=model]");
  });
  await time("mark it against a model answer", async () => {
    await fill("model", rows[0].item.references?.[0] ?? "");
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
} finally {
  await browser.close();
  await host.close();
}
