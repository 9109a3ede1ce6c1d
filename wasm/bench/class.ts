// Times Mark a class in Chromium: ./build.sh bench site [cores | steps] [FILE]...

import { join } from "node:path";
import { launch } from "../test/support/browser.ts";
import { root } from "../test/support/project.ts";
import { serve } from "../test/support/server.ts";
import { reportCores } from "./class-cores.ts";
import { reportSteps } from "./class-steps.ts";

const files = process.argv.slice(2);
const part = files[0] === "cores" || files[0] === "steps" ? files.shift() : undefined;

const host = await serve(join(root, "dist/site"));
const browser = await launch();
try {
  if (part !== "steps") await reportCores({ browser, url: host.url });
  if (part !== "cores") await reportSteps({ browser, url: host.url }, files);
} finally {
  await browser.close();
  await host.close();
}
