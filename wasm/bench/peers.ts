// Measures gistmark beside its peers in one run of Chromium: ./build.sh bench peers [accuracy | speed] [RIVAL]...

import { availableParallelism, cpus, loadavg } from "node:os";
import { launch } from "../test/support/browser.ts";
import { serve } from "../test/support/server.ts";
import { reportAccuracy } from "./accuracy.ts";
import { buildContenders, folder, rivals, sameWeights } from "./contenders.ts";
import { reportSpeed } from "./speed.ts";

const reports = ["accuracy", "speed"];
const asked = process.argv.slice(2).map((word) => word.toLowerCase());
const known = [...reports, ...rivals].map((name) => name.toLowerCase());
if (!asked.every((word) => known.includes(word))) {
  console.error(`usage: ./build.sh bench peers [accuracy | speed] [${rivals.join(" | ")}]...`);
  process.exit(2);
}

/** The names that were asked for, or all if none was. */
function chosen(names: string[]): string[] {
  const some = names.filter((name) => asked.includes(name.toLowerCase()));
  return some.length > 0 ? some : names;
}

const parts = chosen(reports);
// With gistmark's own weights, a peer is there only to be timed.
const contenders = await buildContenders(
  chosen(rivals).filter((name) => name !== sameWeights || parts.includes("speed")),
);
// An isolated page has a clock good to 5 µs, and MiniLM may use threads in it.
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const host = await serve(folder, { headers });
const browser = await launch();
try {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
  console.log(`${await browser.version()} on ${machine}.\n`);
  const stage = { browser, url: host.url };
  const otherMethods = contenders.filter(({ name }) => name !== sameWeights);
  if (parts.includes("accuracy")) await reportAccuracy(stage, otherMethods);
  if (parts.includes("speed")) await reportSpeed(stage, contenders);
} finally {
  await browser.close();
  await host.close();
}
