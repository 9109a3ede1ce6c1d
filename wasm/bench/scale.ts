// How memory and time grow with the work, in Node: ./build.sh bench scale [matcher | model [ANSWERS]]

import { join } from "node:path";
import { type Grader, type Item, load } from "../js/node.ts";
import { cpuMilliseconds, type Row, root } from "../test/support/project.ts";
import { byItem, timingRows } from "./sets.ts";
import { printTable, sum } from "./statistics.ts";

const questions = byItem(timingRows());
const vocabulary = [...new Set(questions.flat().flatMap((row) => row.answer.match(/[a-z]{3,}/g) ?? []))];

let seed = 1;
function below(limit: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const pick = <Element>(list: Element[]): Element => list[below(list.length)] as Element;

/** A real item, made unlike any other by a number and a word. */
function itemAt(index: number): { item: Item; rows: Row[] } {
  const rows = questions[index % questions.length] as Row[];
  const { item } = rows[0] as Row;
  return { item: { ...item, question: `${item.question ?? ""} (${index}, ${pick(vocabulary)})` }, rows };
}

/** An answer with a word added, which one time in four has a slip of the finger. */
function varied(answer: string): string {
  const word = [...pick(vocabulary)];
  if (below(4) === 0) word[below(word.length)] = String.fromCharCode(97 + below(26));
  return `${answer} ${word.join("")}`;
}

/** The API hides its instances, so this watches for the newest of each kind, and for the kernels' work. */
const memories: { go?: WebAssembly.Memory; kernels?: WebAssembly.Memory } = {};
let hasModelRun = false;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
  const instance = await instantiate(module, imports);
  const { mem, memory, run } = instance.exports;
  Object.assign(memories, mem ? { go: mem } : { kernels: memory });
  if (mem) return instance;
  function watchedRun(...args: number[]): unknown {
    hasModelRun = true;
    return (run as (...args: number[]) => unknown)(...args);
  }
  return { exports: { ...instance.exports, run: watchedRun } };
}) as typeof instantiate;

const megabytes = (): string => (sum(Object.values(memories).map(({ buffer }) => buffer.byteLength)) / 1e6).toFixed(1);
const cpuSeconds = (): number => cpuMilliseconds() / 1000;
const wasm = join(root, "dist/npm/gistmark.wasm");

/** Marks so many answers to each of the items, one item after another. Returns the CPU seconds. */
function mark(grader: Grader, items: ReturnType<typeof itemAt>[], answersEach: number): number {
  const started = cpuSeconds();
  for (const { item, rows } of items)
    for (let i = 0; i < answersEach; i++) grader.grade(item, varied(pick(rows).answer));
  return cpuSeconds() - started;
}

async function reportMatcher(): Promise<void> {
  const grader = await load({ wasm, model: false });
  const items = Array.from({ length: 2000 }, (_, i) => itemAt(i));

  const growth = [
    ["Answers to 2,000 items", "0"],
    ["Wasm memory, MB", megabytes()],
  ];
  for (let pass = 1; pass <= 10; pass++) {
    mark(grader, items, 10);
    growth[0]?.push((pass * 20_000).toLocaleString("en"));
    growth[1]?.push(megabytes());
  }
  printTable(growth);

  // The larger jobs take their items from the same questions as the smallest.
  const some = (count: number): typeof items => Array.from({ length: count }, (_, i) => itemAt((i % 100) * 3));
  const jobs = [
    { items: 100, each: 30 },
    { items: 100, each: 300 },
    { items: 1000, each: 30 },
  ];
  const seconds = jobs.map((job) => mark(grader, some(job.items), job.each));
  printTable([
    ["Items", "Answers to each", "CPU seconds", "÷ the first"],
    ...seconds.map((time, i) => [
      jobs[i]?.items ?? 0,
      jobs[i]?.each ?? 0,
      time.toFixed(2),
      (time / (seconds[0] ?? 0)).toFixed(1),
    ]),
  ]);
}

/** Some words in a row of a real text. The model's time goes by the length, so short texts keep a long run affordable. */
function snippet(text: string, length: number): string {
  const words = text.match(/[a-z]{3,}/g) ?? [];
  const first = below(Math.max(1, words.length - length + 1));
  return words.slice(first, first + length).join(" ") || pick(vocabulary);
}

/** Marks ten new answers to each of some new items. Returns how many of them the model read. */
function markBriefly(grader: Grader, answers: number): number {
  let read = 0;
  for (let items = 0; items < answers / 10; items++) {
    const rows = pick(questions);
    const item = { references: [snippet(pick(rows).item.references?.[0] ?? "", 2)] };
    for (let i = 0; i < 10; i++) {
      hasModelRun = false;
      grader.grade(item, varied(snippet(pick(rows).answer, 1)));
      read += Number(hasModelRun);
    }
  }
  return read;
}

async function reportModel(answers: number): Promise<void> {
  const grader = await load({ wasm, model: join(root, "dist/npm/gistmark-model.bin") });
  markBriefly(grader, 200); // or compiling would count against the first tenth, and flatter the ratio
  const table: (string | number)[][] = [
    ["Answers", "Read by the model", "Wasm memory, MB", "CPU seconds", "÷ the first"],
  ];
  table.push([0, 0, megabytes(), 0, ""]);
  const started = cpuSeconds();
  for (let tenth = 1, read = 0, first = 0; tenth <= 10; tenth++) {
    read += markBriefly(grader, answers / 10);
    const seconds = cpuSeconds() - started;
    first ||= seconds;
    table.push([(tenth * answers) / 10, read, megabytes(), seconds.toFixed(1), (seconds / first).toFixed(1)]);
  }
  printTable(table);
}

const [part, answers = "20000"] = process.argv.slice(2);
if ((part && part !== "matcher" && part !== "model") || !/^[1-9]\d*00$/.test(answers)) {
  console.error("usage: ./build.sh bench scale [matcher | model [ANSWERS, in whole hundreds]]");
  process.exit(2);
}
if (part !== "model") await reportMatcher();
if (part !== "matcher") await reportModel(Number(answers));
