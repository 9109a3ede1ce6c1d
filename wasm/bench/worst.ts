// Times the worst inputs under the limits in wasm: ./build.sh bench worst [PATTERN [model]]
// Each kind of text fills each shape of item, and a new instance marks more of the same text against it.
// PATTERN picks runs by "call, shape, kind". Fails if any is over the budget. The memory is Go's, without the model's.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GistmarkError, type Grader, type Item, load } from "../js/node.ts";
import { cpuMilliseconds, root } from "../test/support/project.ts";
import { kinds, type Piece, type Shape, shapes, writer } from "../test/support/worst-inputs.ts";

const model = process.argv[3] === "model" && readFileSync(join(root, "dist/npm/gistmark-model.bin"));
const budget = { milliseconds: model ? 5000 : 2000, megabytes: 128 };

type Call = (grader: Grader, item: Item, answer: string) => unknown;

const calls: Record<string, Call> = {
  grade: (grader, item, answer) => grader.grade(item, answer),
  lint: (grader, item) => grader.lint(item),
  concepts: (grader, item, answer) => item.references && grader.concepts(item, answer),
  tutor: (grader, item, answer) =>
    grader.tutor({ version: 1, title: "Worst", items: [{ ...item, id: "worst" }] }, null, answer),
  similarity: (grader, item, answer) => grader.similarity(item.question ?? "", answer),
  "similarity by jcn": (grader, item, answer) => grader.similarity(item.question ?? "", answer, { measure: "jcn" }),
};

const twoTexts: typeof shapes = { "two texts": () => ({}) };

let memory: WebAssembly.Memory;
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(instantiate, _, args) {
    const instance = await Reflect.apply(instantiate, WebAssembly, args);
    memory = instance.exports.mem;
    return instance;
  },
});

const wasm = new WebAssembly.Module(readFileSync(join(root, "dist/npm/gistmark.wasm")));

async function measure(call: Call, shape: Shape, piece: Piece, length = 10_000): Promise<typeof budget> {
  const [grader, text] = [await load({ wasm, model }), writer(piece)];
  const [item, answer] = [{ question: text(length), context: text(length), ...shape(text) }, text(length)];
  const before = cpuMilliseconds();
  try {
    call(grader, item, answer);
  } catch (error) {
    // Similarity also has a limit on pairs of different words: find the longest texts under it.
    if (error instanceof GistmarkError && error.code === "too_many_words")
      return measure(call, shape, piece, length - 250);
    throw error;
  }
  return { milliseconds: cpuMilliseconds() - before, megabytes: memory.buffer.byteLength / 2 ** 20 };
}

const pattern = new RegExp(process.argv[2] ?? "");
for (const [callName, call] of Object.entries(calls)) {
  for (const [shapeName, shape] of Object.entries(callName.startsWith("similarity") ? twoTexts : shapes)) {
    const worst = { milliseconds: 0, megabytes: 0, kind: "" };
    for (const [kind, piece] of Object.entries(kinds)) {
      const name = `${callName}, ${shapeName}, ${kind}`;
      if (!pattern.test(name)) continue;
      const { milliseconds, megabytes } = await measure(call, shape, piece);
      if (milliseconds > worst.milliseconds) Object.assign(worst, { milliseconds, kind });
      worst.megabytes = Math.max(worst.megabytes, megabytes);
      if (milliseconds > budget.milliseconds || megabytes > budget.megabytes) {
        console.log(`OVER BUDGET: ${name}: ${milliseconds.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`);
        process.exitCode = 1;
      }
    }
    const figures = `${worst.milliseconds.toFixed(0).padStart(6)} ms${worst.megabytes.toFixed(0).padStart(5)} MB`;
    if (worst.kind) console.log(`${`${callName}, ${shapeName}`.padEnd(32)}${figures}   slowest on ${worst.kind}`);
  }
}
