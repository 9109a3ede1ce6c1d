// The native command, Node, Chromium and workerd give the same result for every answer, to the last digit and span.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { load } from "../../js/node.ts";
import { launch, open } from "../support/browser.ts";
import { dataPath, gradeNatively, readRows, root } from "../support/project.ts";
import { serve } from "../support/server.ts";
import { bundle, fetchAfresh, start } from "./workerd.ts";

let modules;
let site;
let browser;
beforeAll(async () => {
  [{ modules }, site, browser] = await Promise.all([bundle(), serve(join(root, "dist/npm")), launch()]);
});
afterAll(() => Promise.all([site?.close(), browser?.close()]));

/** Each host's gradeAll, with the model or without, for the length of a test. */
async function startHosts(model) {
  const [grader, worker] = await Promise.all([
    load({ model }),
    start(modules, { vars: { MODEL: `${model}`, OWN_ITEMS: "true" } }),
  ]);
  const { page } = await open(browser, `${site.url}index.js`);
  onTestFinished(() => Promise.all([worker.close(), page.close()]));
  await page.evaluate(
    `import("./index.js").then(async (p) => { globalThis.grader = await p.load({ model: ${model} }); })`,
  );
  return {
    Node: (item, answers) => grader.gradeAll(item, answers),
    Chromium: async (item, answers) =>
      JSON.parse(await page.evaluate((...args) => JSON.stringify(globalThis.grader.gradeAll(...args)), item, answers)),
    async workerd(item, answers) {
      const init = { method: "POST", body: JSON.stringify({ item, answers }) };
      return (await (await fetchAfresh(`${worker.url}/v1/grade`, init)).json()).results;
    },
  };
}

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

async function expectHostsToAgree(batches, model) {
  const folder = mkdtempSync(join(tmpdir(), "gistmark-hosts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const rows = batches.flat();
  writeFileSync(join(folder, "rows.jsonl"), rows.map((row) => JSON.stringify(row)).join("\n"));
  const native = await gradeNatively(join(folder, "rows.jsonl"), ...(model ? [] : ["--no-model"]));
  expect(native.filter(({ verdict }) => verdict)).toHaveLength(rows.length);

  for (const [host, gradeAll] of Object.entries(await startHosts(model))) {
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

function withMarks(batch) {
  const marked = batch
    .filter((_, i) => i % 3 === 0)
    .map(({ answer, accept }) => ({ answer, verdict: accept ? "correct" : "incorrect" }));
  return batch.map((row) => ({ ...row, item: { ...row.item, marked } }));
}

const marking = batchesOf(readRows(join(cases, "everyday.jsonl"))).map(withMarks);
const everyNth = (list, n) => list.filter((_, i) => i % n === 0);

// The model takes a hundred times as long, so it gets a sample.
test("the model, on behaviour cases and a teacher's marks", () =>
  expectHostsToAgree([...batchesOf(everyNth(rowsIn(cases), 40)), ...everyNth(marking, 20)], true));

test("the model, on real answers", (context) =>
  expectHostsToAgree(batchesOf(everyNth(rowsIn(dataPath(context, "graded")), 150)), true));

test("the matcher, on the behaviour cases and a teacher's marks", () =>
  expectHostsToAgree([...batchesOf(rowsIn(cases)), ...marking], false));

test("the matcher, on real answers", (context) =>
  expectHostsToAgree(batchesOf(everyNth(rowsIn(dataPath(context, "graded")), 3)), false));
