import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, open } from "../../wasm/test/support/browser.ts";
import { dataPath, gradeNatively, readRows, root } from "../../wasm/test/support/project.ts";
import { serve } from "../../wasm/test/support/server.ts";
import { scratchFolder } from "./support/site.ts";

let browser: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

/** Opens the built site, then takes its host and the network away. */
async function openOffline() {
  const host = await serve(join(root, "dist/site"), { base: "/school/" });
  const watched = await open(browser, host.url);
  await watched.page.waitForSelector("footer .stored");
  await host.close();
  await watched.page.setOfflineMode(true);
  return watched;
}

/** Runs in the page: types each row into the form and reads the verdict. */
async function markInPage(rows) {
  const verdicts = [];
  for (const { item, answer } of rows) {
    for (const [name, value] of Object.entries({ question: item.question, reference: item.references[0], answer })) {
      const field = document.querySelector(`[name=${name}]`);
      field.value = value;
      field.dispatchEvent(new Event("input"));
    }
    await new Promise((rendered) => scheduler.postTask(rendered, { priority: "user-blocking" }));
    while (!document.querySelector(".reply[aria-busy=false]")) await new Promise((resume) => setTimeout(resume));
    verdicts.push(document.querySelector("[data-verdict]").dataset.verdict);
  }
  return verdicts;
}

test("the page marks real answers offline as the native command does, and mostly as people do", async (context) => {
  const path = dataPath(context, "graded/scientsbank-unseen-questions.jsonl");
  // The model takes its time over each, so this is a sample from all of the questions.
  const rows = readRows(path).filter((_, index) => index % 6 === 0);
  const sample = join(scratchFolder(), "sample.jsonl");
  writeFileSync(sample, rows.map((row) => JSON.stringify(row)).join("\n"));
  const { page, errors } = await openOffline();
  const verdicts = await page.evaluate(markInPage, rows);

  expect(verdicts).toHaveLength(123);
  expect(verdicts).toEqual((await gradeNatively(sample)).map(({ verdict }) => verdict));
  const agreed = rows.filter((row, i) => (row.verdict === "correct") === (verdicts[i] === "correct"));
  console.log(`agreement on correct-or-not: ${(agreed.length / rows.length).toFixed(3)}`);
  expect(agreed.length / rows.length).toBeGreaterThanOrEqual(0.65);
  expect(errors).toEqual([]);
});
