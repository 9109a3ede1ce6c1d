// Holds the Worker's budget to what requests really cost: ./build.sh bench budget [PATTERN [model]]
// For each shape of request and kind of text, it sends the largest that the budget admits to a program that has just
// started. PATTERN picks runs by "shape, kind". Fails if one comes near the end of the memory, or takes
// twice the time foreseen.

import { post, startInNode } from "../test/edge/in-node.ts";
import { largestAdmitted, requests } from "../test/edge/largest.ts";
import { cpuMilliseconds } from "../test/support/project.ts";
import { kinds } from "../test/support/worst-inputs.ts";

const pattern = new RegExp(process.argv[2] ?? "");
const { instance, hooks, memory } = startInNode({ model: process.argv[3] === "model" });
console.error = () => {};

/** Makes the program die, so that it is put back as it started. */
function restart() {
  hooks.onImport = () => {
    throw new Error("restart");
  };
  post(instance, "grade", {});
  hooks.onImport = () => {};
  post(instance, "grade", {});
}

/** Where the collector leaves its gaps differs from run to run, so a tenth of the memory is to spare. */
const mostMegabytes = (0.9 * memory.buffer.byteLength) / 1e6;
const megabytesUsed = () => (4 * new Int32Array(memory.buffer).findLastIndex(Boolean)) / 1e6;

for (const [shape, request] of Object.entries(requests)) {
  const runs = [];
  for (const [kind, piece] of Object.entries(kinds)) {
    const largest = pattern.test(`${shape}, ${kind}`) && largestAdmitted(instance, request, piece);
    if (!largest) continue;
    restart();
    const before = cpuMilliseconds();
    const reply = post(instance, ...largest);
    const milliseconds = cpuMilliseconds() - before;
    if (reply.status === 400) continue; // this kind of text makes no item of this shape
    const share = milliseconds / Math.max(reply.work, 100);
    if (reply.status !== 200 || share > 2 || megabytesUsed() > mostMegabytes) {
      console.log(
        `OVER BUDGET: ${shape}, ${kind}: ${reply.status ?? reply}, ${milliseconds.toFixed(0)} ms, ${megabytesUsed().toFixed(0)} MB`,
      );
      process.exitCode = 1;
    }
    if (reply.status) runs.push({ kind, milliseconds, share, megabytes: megabytesUsed() });
  }
  if (runs.length === 0) continue;
  const most = (name) => runs.reduce((a, b) => (b[name] > a[name] ? b : a));
  console.log(
    `${shape.padEnd(38)}${most("milliseconds").milliseconds.toFixed(0).padStart(6)} ms,`,
    `${most("share").share.toFixed(2)} of the time foreseen (${most("share").kind}),`,
    `${most("megabytes").megabytes.toFixed(0)} MB (${most("megabytes").kind})`,
  );
}
