// Times the JavaScript API in Node, as CPU time, on a file of rows: ./build.sh bench bridge [FILE]

import { join } from "node:path";
import { load } from "../js/node.ts";
import { cpuMilliseconds, readRows, root } from "../test/support/project.ts";

const rows = readRows(process.argv[2] ?? join(root, "core/testdata/cases/sciences.jsonl"));

/** Prints the least time that an answer takes, over ten passes through the rows. */
function time(name: string, pass: () => void): void {
  const passes = Array.from({ length: 10 }, () => {
    const before = cpuMilliseconds();
    pass();
    return cpuMilliseconds() - before;
  });
  console.log(`${name.padEnd(40)}${((Math.min(...passes) * 1000) / rows.length).toFixed(0).padStart(6)} µs an answer`);
}

const started = performance.now();
const grader = await load({ wasm: join(root, "dist/npm/gistmark.wasm"), model: false });
for (const { item, answer } of rows.slice(0, 1)) grader.grade(item, answer);
console.log(`load and first answer: ${(performance.now() - started).toFixed(0)} ms by the clock; ${rows.length} rows`);

const batches = new Map<string, string[]>();
for (const { item, answer } of rows)
  batches.set(JSON.stringify(item), [...(batches.get(JSON.stringify(item)) ?? []), answer]);

time("grade", () => {
  for (const { item, answer } of rows) grader.grade(item, answer);
});
time("gradeAll", () => {
  for (const [item, answers] of batches) grader.gradeAll(JSON.parse(item), answers);
});
time("grade of an empty answer (the bridge)", () => {
  for (const { item } of rows) grader.grade(item, "");
});
