// The native command, Node, Chromium and workerd give the same result for every answer, to the last digit and span.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { load } from "../../js/node.ts";
import { launch, open } from "../../testing/browser.ts";
import { dataPath, gradeNatively, readRows, root } from "../../testing/project.ts";
import { serve } from "../../testing/server.ts";
import { bundle, fetchAfresh, start } from "./workerd.ts";

let grader;
let worker;
let site;
let browser;
let page;
beforeAll(async () => {
  grader = await load();
  worker = await start((await bundle()).modules);
  site = await serve(join(root, "dist/npm"));
  browser = await launch();
  ({ page } = await open(browser, `${site.url}index.js`));
  await page.evaluate(`import("./index.js").then(async ({ load }) => { globalThis.grader = await load(); })`);
});
afterAll(() => Promise.all([worker?.close(), site?.close(), browser?.close()]));

const hosts = {
  Node: (item, answers) => grader.gradeAll(item, answers),
  Chromium: async (item, answers) =>
    JSON.parse(await page.evaluate((...args) => JSON.stringify(globalThis.grader.gradeAll(...args)), item, answers)),
  async workerd(item, answers) {
    const response = await fetchAfresh(`${worker.url}/v1/grade`, {
      method: "POST",
      body: JSON.stringify({ item, answers }),
    });
    return (await response.json()).results;
  },
};

const rowsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readRows(join(folder, name)));

/** Gathers neighbouring rows of one item, as many as one HTTP request may hold. */
function batchesOf(rows) {
  const batches = [];
  for (const row of rows) {
    const last = batches.at(-1);
    if (last?.length < 200 && isDeepStrictEqual(last[0].item, row.item)) last.push(row);
    else batches.push([row]);
  }
  return batches;
}

async function expectHostsToAgree(batches) {
  const folder = mkdtempSync(join(tmpdir(), "gistmark-hosts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const rows = batches.flat();
  writeFileSync(join(folder, "rows.jsonl"), rows.map((row) => JSON.stringify(row)).join("\n"));
  const native = await gradeNatively(join(folder, "rows.jsonl"));
  expect(native.filter(({ verdict }) => verdict)).toHaveLength(rows.length);

  for (const [host, gradeAll] of Object.entries(hosts)) {
    const results = [];
    for (const batch of batches) {
      const answers = batch.map(({ answer }) => answer);
      results.push(...(await gradeAll(batch[0].item, answers)));
    }
    const differing = rows.filter((_, i) => !isDeepStrictEqual(results[i], native[i])).map(({ id }) => id);
    expect.soft(differing, host).toEqual([]);
  }
}

const cases = join(root, "core/testdata/cases");

test("on the behaviour cases", () => expectHostsToAgree(batchesOf(rowsIn(cases))));

test("with a teacher's marks", () => {
  const withMarks = (batch) => {
    const marked = batch
      .filter((_, i) => i % 3 === 0)
      .map(({ answer, accept }) => ({ answer, verdict: accept ? "correct" : "incorrect" }));
    return batch.map((row) => ({ ...row, item: { ...row.item, marked } }));
  };
  return expectHostsToAgree(batchesOf(readRows(join(cases, "everyday.jsonl"))).map(withMarks));
});

test("on every graded answer", { timeout: 600_000 }, (context) =>
  expectHostsToAgree(batchesOf(rowsIn(dataPath(context, "graded")))),
);
