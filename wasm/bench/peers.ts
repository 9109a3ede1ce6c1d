// Measures gistmark beside its peers in one run of Chromium: ./build.sh bench peers [accuracy | speed]

import { availableParallelism, cpus, loadavg } from "node:os";
import { launch } from "../test/support/browser.ts";
import { serve } from "../test/support/server.ts";
import { reportAccuracy } from "./accuracy.ts";
import { buildContenders, folder } from "./contenders.ts";
import { reportSpeed } from "./speed.ts";

const reports = Object.entries({ accuracy: reportAccuracy, speed: reportSpeed });
const chosen = reports.filter(([name]) => name === (process.argv[2] ?? name));
if (chosen.length === 0) {
  console.error("usage: ./build.sh bench peers [accuracy | speed]");
  process.exit(2);
}

const contenders = await buildContenders();
// An isolated page has a clock good to 5 µs, and MiniLM may use threads in it.
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const host = await serve(folder, { headers });
const browser = await launch();
try {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
  console.log(`${await browser.version()} on ${machine}.\n`);
  for (const [, report] of chosen) await report({ browser, url: host.url }, contenders);
} finally {
  await browser.close();
  await host.close();
}
