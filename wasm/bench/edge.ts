// Loads the Worker in workerd on loopback, and fails if a reply is not its request's or the memory grows.
// `quick` leaves out the load.
// Usage: ./build.sh bench edge [no-model] [quick]. CPU times include workerd's own HTTP handling.

import assert from "node:assert/strict";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { load } from "../js/node.ts";
import { bundle } from "../test/edge/workerd.ts";
import { readRows, root } from "../test/support/project.ts";
import { startMeasured } from "./measured-edge.ts";

const [model, isQuick] = [!process.argv.includes("no-model"), process.argv.includes("quick")];
// With the model, 200 at a time would wait longer than workerd keeps a connection.
const [requests, rounds, atATime, abortEvery] = [model ? 8000 : 20_000, 16, model ? 10 : 200, 50];
const rows = readRows(join(root, "core/testdata/cases/sciences.jsonl"));
const agent = new Agent({ keepAlive: true, maxSockets: atATime });
const report = (name, value) => console.log(`${name.padEnd(56)}${value}`);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

let resent = 0;

function post(worker, body) {
  return new Promise((resolve, reject) => {
    const sent = request(`${worker.url}/v1/grade`, { method: "POST", agent }, async (response) => {
      resolve(JSON.parse(Buffer.concat(await response.toArray())));
    });
    // workerd closes a connection that has been idle for five seconds, perhaps just as it is used again.
    sent.on("error", (error) => {
      if (!sent.reusedSocket) return reject(error);
      resent++;
      resolve(post(worker, body));
    });
    sent.end(JSON.stringify(body));
  });
}

function abortUpload(worker) {
  return new Promise((closed) => {
    const upload = request(`${worker.url}/v1/grade`, { method: "POST", headers: { "content-length": 100_000 } });
    upload.on("error", () => {}).on("close", closed);
    upload.write(`{"answer": "${"a".repeat(20_000)}`, () => setTimeout(() => upload.destroy(), 5));
  });
}

async function cpuOfPost(worker, body) {
  const before = worker.cpu();
  await post(worker, body);
  await pause(5);
  return worker.cpu() - before;
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const median = (values) => quantile(values, 0.5);
const milliseconds = (...values) => values.map((value) => `${value.toFixed(1)} ms`).join(", ");

/** Swaps two letters of every fourth long word, to make the speller work. */
function withSlips(answer) {
  let seen = 0;
  return answer.replace(/\b(\w\w)(\w)(\w)(\w+)/g, (word, start, a, b, end) =>
    seen++ % 4 ? word : start + b + a + end,
  );
}

async function measureColdStarts(modules) {
  const contents = "export default { fetch: async (request) => Response.json(await request.json()) }";
  const empty = await startMeasured([{ type: "ESModule", path: "index.js", contents }], model);
  await pause(500);
  const runtimeAlone = empty.cpu();
  report("an empty Worker's first request", `${(await cpuOfPost(empty, {})).toFixed(1)} ms`);
  await empty.close();
  const [startUps, firsts] = [[], []];
  for (let i = 0; i < 9; i++) {
    const worker = await startMeasured(modules, model);
    await pause(500);
    startUps.push(worker.cpu() - runtimeAlone);
    const { item, answer } = rows[(i * 101) % rows.length];
    firsts.push(await cpuOfPost(worker, { item, answer: withSlips(answer) }));
    await worker.close();
  }
  report("start-up, beyond an empty Worker's (median of 9)", `${median(startUps).toFixed(0)} ms`);
  report("first request, with slips (median of 9, and the most)", milliseconds(median(firsts), Math.max(...firsts)));
}

/** Sends `count` requests. Each answer has its own indent, which shows in its reply's spans. */
async function sendLoad(worker, grader, count) {
  let sent = 0;
  const caller = async () => {
    while (sent < count) {
      const n = sent++;
      if (n % abortEvery === 0) {
        await abortUpload(worker);
        continue;
      }
      const { item, answer } = rows[n % rows.length];
      const indented = " ".repeat(n % 211) + answer;
      assert.deepEqual(await post(worker, { item, answer: indented }), grader.grade(item, indented));
    }
  };
  await Promise.all(Array.from({ length: atATime }, caller));
}

async function measureLoad(worker) {
  const grader = await load({
    wasm: join(root, "dist/npm/gistmark.wasm"),
    model: model && join(root, "dist/npm/gistmark-model.bin"),
  });
  const [before, allBefore, samples] = [worker.cpu(), worker.allCPU(), []];
  for (let round = 0; round < rounds; round++) {
    await sendLoad(worker, grader, requests / rounds);
    samples.push(await worker.probe());
  }
  const each = (cpu) => `${(cpu / requests).toFixed(2)} ms`;
  report(`${requests} requests, ${atATime} at a time, 1 in ${abortEvery} aborted`, "every reply was its own request's");
  report(
    "a warm request (serving thread, all threads)",
    `${each(worker.cpu() - before)}, ${each(worker.allCPU() - allBefore)}`,
  );
  report("sent again, on finding an idle connection closed", resent);
  // Go lets go of a request's JavaScript values at its next collection, so it is the heap's low points that must not rise.
  // The first sample is left out: the heap has not reached its working size.
  const [early, late] = [samples.slice(1, rounds / 2), samples.slice(rounds / 2)].map((half) => ({
    low: Math.min(...half.map(({ heap }) => heap)),
    high: Math.max(...half.map(({ heap }) => heap)),
  }));
  const range = ({ low, high }) => `${megabytes(low)} to ${megabytes(high)}`;
  const { memory, modelMemory, deaths } = samples.at(-1);
  const whole = memory + modelMemory + Math.max(early.high, late.high);
  report("JavaScript's memory in the first half, and the second", `${range(early)}, ${range(late)}`);
  report("Go's memory, the model's, and the whole at its most", [memory, modelMemory, whole].map(megabytes).join(", "));
  assert(whole < 128e6, "the isolate is over Cloudflare's limit");
  assert.equal(deaths, 0, "Go ran out of memory, or died");
  assert(late.low < early.low + 1e6, "the JavaScript heap grew");
}

async function reportMemory(worker) {
  const { memory, modelMemory, heap } = await worker.probe();
  report("all memory", megabytes(memory + modelMemory + heap));
}

/** Requests with a pause between them find the processor's caches cold, and some of them pay for a collection. */
async function measureLoneRequests(worker) {
  const [times, count] = [[], 500]; // fewer than the rows, so that the model has seen none
  for (let i = 0; i < count; i++) {
    const { item, answer } = rows[(i * 37) % rows.length];
    times.push(await cpuOfPost(worker, { item, answer }));
  }
  report(
    `${count} alone (median, 99th percentile, the most)`,
    milliseconds(median(times), quantile(times, 0.99), Math.max(...times)),
  );
  // Cloudflare's dollars for a million requests, and for a million milliseconds of CPU.
  const [perRequest, perMillisecond, mean] = [0.3e-6, 0.02e-6, times.reduce((sum, time) => sum + time) / count];
  const price = 1000 * (perRequest + mean * perMillisecond);
  report("their mean, and the price of a thousand", `${milliseconds(mean)}, $${price.toFixed(4)}`);
}

async function measureBatches(worker) {
  for (const size of [10, 20, 30, 50, 200]) {
    const times = [];
    for (let i = 0; i < 100; i++) {
      const first = (i * 29) % rows.length;
      const answers = Array.from({ length: size }, (_, j) => rows[(first + j) % rows.length].answer);
      times.push(await cpuOfPost(worker, { item: rows[first].item, answers }));
    }
    report(`100 batches of ${size} (median, 90th percentile)`, milliseconds(median(times), quantile(times, 0.9)));
  }
}

const { modules } = await bundle();
await measureColdStarts(modules);
const worker = await startMeasured(modules, model);
const deadline = setTimeout(() => worker.close(), 600_000);
try {
  await measureLoneRequests(worker);
  if (isQuick) await reportMemory(worker);
  else await measureLoad(worker);
  if (!model) await measureBatches(worker);
} finally {
  clearTimeout(deadline);
  agent.destroy();
  await worker.close();
}
