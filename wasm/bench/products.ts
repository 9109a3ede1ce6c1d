// An answer's time in Chromium beside that of its matrix products alone: ./build.sh bench products

import { join } from "node:path";
import type * as gistmark from "../js/index.ts";
import { launch, open } from "../test/support/browser.ts";
import { type Row, root } from "../test/support/project.ts";
import { serve } from "../test/support/server.ts";
import { timingRows } from "./sets.ts";
import { printTable, quantile } from "./statistics.ts";

interface Timed {
  answer: number;
  products: number;
  multiplyAdds: number;
}

/** Runs in the page. One grader is timed; a second notes each answer's products, which are then run again alone. */
async function time({ load }: typeof gistmark, rows: Row[]): Promise<Timed[]> {
  const multiply = 5; // kernel.Multiply
  const timed = await load();
  let run: (...args: number[]) => void = () => {};
  let calls: number[][] = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = ((module: WebAssembly.Module, imports?: WebAssembly.Imports) => {
    if (!imports?.model) return instantiate(module, imports);
    run = imports.model.run as typeof run;
    const noting = (...args: number[]): void => {
      if (args[0] === multiply) calls.push(args);
      run(...args);
    };
    return instantiate(module, { ...imports, model: { ...imports.model, run: noting } });
  }) as typeof instantiate;
  const noted = await load();

  const milliseconds = (work: () => void): number => {
    const started = performance.now();
    work();
    return performance.now() - started;
  };
  return rows.map(({ item, answer }) => {
    calls = [];
    noted.grade(item, answer);
    return {
      answer: milliseconds(() => timed.grade(item, answer)),
      products: milliseconds(() => calls.forEach((args) => void run(...args))),
      multiplyAdds: calls.reduce((sum, [, , , , rows = 0, width = 0, outputs = 0]) => sum + rows * width * outputs, 0),
    };
  });
}

const [warmUp, count] = [40, 300];
const all = timingRows();
const rows = Array.from({ length: warmUp + count }, (_, i) => all[(i * 7919) % all.length] as Row);
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const [host, browser] = await Promise.all([serve(join(root, "dist/npm"), { headers }), launch()]);
try {
  const { page } = await open(browser, `${host.url}index.js`);
  const results = (await page.evaluate(
    `import("./index.js").then((p) => (${time})(p, ${JSON.stringify(rows)}))`,
  )) as Timed[];
  const read = results.slice(warmUp).filter(({ multiplyAdds }) => multiplyAdds > 0);
  const median = (figure: (timed: Timed) => number): string => quantile(read.map(figure), 0.5).toFixed(2);
  console.log(`${await browser.version()}: the model read ${read.length} of ${count} answers. Their medians:\n`);
  printTable([
    [
      "An answer, ms",
      "Its products alone, ms",
      "The one ÷ the other",
      "Billions of multiply-adds",
      "The same, a second",
    ],
    [
      median(({ answer }) => answer),
      median(({ products }) => products),
      median(({ answer, products }) => answer / products),
      median(({ multiplyAdds }) => multiplyAdds / 1e9),
      median(({ multiplyAdds, products }) => multiplyAdds / 1e6 / products),
    ],
  ]);
} finally {
  await Promise.all([browser.close(), host.close()]);
}
