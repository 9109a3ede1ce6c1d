// Times marking a class in Chromium, as the page's CPU time: ./build.sh bench learning [FILE]
// The class is the file's distinct answers, all taken as answers to its first item. The language model is left
// out: it reads each answer once, and not again after a mark.

import { join } from "node:path";
import type { Grader } from "../js/grader.ts";
import type { Item } from "../js/types.ts";
import { launch, open } from "../test/support/browser.ts";
import { readRows, root } from "../test/support/project.ts";
import { serve } from "../test/support/server.ts";

declare global {
  var grader: Grader;
  var memory: WebAssembly.Memory;
}

const rows = readRows(process.argv[2] ?? join(root, "core/testdata/cases/sciences.jsonl"));
const marks = [
  ...new Map(rows.map(({ answer, verdict }) => [answer, { answer, verdict: verdict ?? "correct" }])).values(),
];
const texts = marks.map(({ answer }) => answer);
const withMarks = (marked: Item["marked"]): Item => ({ ...rows[0]?.item, marked });

/** Makes any number of distinct answers, of at most a length, by joining real ones. */
function joined(count: number, length: number, parts: number): string[] {
  const part = (i: number, n: number) => texts[(i + n * (37 + Math.floor(i / texts.length))) % texts.length];
  return Array.from({ length: count }, (_, i) =>
    Array.from({ length: parts }, (_, n) => part(i, n))
      .join(" ")
      .slice(0, length),
  );
}

const server = await serve(join(root, "dist/npm"));
const browser = await launch();
try {
  const { page } = await open(browser, `${server.url}index.js`);
  const session = await page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async (): Promise<number> =>
    1000 *
    ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);

  await page.evaluate(`(async () => {
    globalThis.memory = undefined;
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      memory ??= (made.instance ?? made).exports.mem;
      return made;
    };
    grader = await (await import("./index.js")).load({ model: false });
  })()`);

  async function time(call: "gradeAll" | "nextToMark" | "group", item: Item, answers: string[]): Promise<number> {
    const run = await page.evaluateHandle(
      (call, item, answers) => () => void grader[call](item, answers),
      call,
      item,
      answers,
    );
    const before = await clock();
    await run.evaluate((run) => new Promise((done) => setTimeout(() => done(run()))));
    return (await clock()) - before;
  }

  async function print(name: string, ...times: number[]): Promise<void> {
    const median = times.sort((a, b) => a - b)[times.length >> 1] ?? 0;
    const megabytes = (await page.evaluate(() => memory.buffer.byteLength)) / 1e6;
    console.log(`${name.padEnd(58)}${median.toFixed(0).padStart(6)} ms${megabytes.toFixed(0).padStart(5)} MB`);
  }

  const answers = texts.slice(0, 500);
  await print(`${answers.length} answers, no marks`, await time("gradeAll", withMarks([]), answers));
  await print("the first nextToMark", await time("nextToMark", withMarks([]), answers));
  await print("the first mark", await time("gradeAll", withMarks(marks.slice(0, 1)), answers));
  for (const given of [10, 50, 200]) {
    const [remarking, choosing]: [number[], number[]] = [[], []];
    for (let count = given - 1; count < given + 9; count++) {
      const item = withMarks(marks.filter((_, i) => i < 500 && (i * 97) % 500 < count));
      remarking.push(await time("gradeAll", item, answers));
      choosing.push(await time("nextToMark", item, answers));
    }
    await print(`one more mark after ${given}: gradeAll`, ...remarking.slice(1));
    await print(`one more mark after ${given}: nextToMark`, ...choosing.slice(1));
  }
  await print("group", await time("group", withMarks([]), answers));

  const full = withMarks(
    joined(1000, 500, 20).map((answer, i) => ({ answer, verdict: marks[i % marks.length]?.verdict ?? "correct" })),
  );
  const largest = joined(5000, 500, 2);
  await print("one answer, 1,000 marks of 500 characters", await time("gradeAll", full, texts.slice(0, 1)));
  await print("the next answer", await time("gradeAll", full, texts.slice(1, 2)));
  for (const call of ["nextToMark", "group", "gradeAll"] as const) {
    await print(`${call} of 5,000 answers, 10 marks`, await time(call, withMarks(marks.slice(0, 10)), largest));
    await print(`${call} of 5,000 answers, those 1,000 marks`, await time(call, full, largest));
  }
} finally {
  await browser.close();
  await server.close();
}
