// How the matcher's memory and time grow with the work, in Node: ./build.sh bench scale

import { join } from "node:path";
import { type Grader, type Item, load } from "../js/node.ts";
import { type Row, root } from "../test/support/project.ts";
import { byItem, timingRows } from "./sets.ts";
import { printTable } from "./statistics.ts";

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

/** A real answer with a word added, which one time in four has a slip of the finger. */
function varied(rows: Row[]): string {
  const word = [...pick(vocabulary)];
  if (below(4) === 0) word[below(word.length)] = String.fromCharCode(97 + below(26));
  return `${pick(rows).answer} ${word.join("")}`;
}

/** The API hides its instance, so this watches for the newest one. */
let memory: WebAssembly.Memory;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
  const instance = await instantiate(module, imports);
  memory = instance.exports.mem as WebAssembly.Memory;
  return instance;
}) as typeof instantiate;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Marks so many answers to each of the items, one item after another. Returns the CPU seconds. */
function mark(grader: Grader, items: ReturnType<typeof itemAt>[], answersEach: number): number {
  const started = cpuSeconds();
  for (const { item, rows } of items) for (let i = 0; i < answersEach; i++) grader.grade(item, varied(rows));
  return cpuSeconds() - started;
}

const grader = await load({ wasm: join(root, "dist/npm/gistmark.wasm"), model: false });
const items = Array.from({ length: 2000 }, (_, i) => itemAt(i));
const megabytes = (): string => (memory.buffer.byteLength / 1e6).toFixed(1);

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
