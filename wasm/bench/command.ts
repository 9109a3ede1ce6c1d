// What a second core saves the native command, from its start to its end: ./build.sh bench command [mark | grade]

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { root, run } from "../test/support/project.ts";
import { compareCores } from "./cores.ts";
import { classRows, classSheet } from "./sets.ts";

const cwd = join(root, "dist/bench");
const commands = Object.entries({ mark: ["class.tsv", "-o", "-"], grade: ["class.jsonl"] });
const chosen = commands.filter(([name]) => name === (process.argv[2] ?? name));
if (chosen.length === 0) {
  console.error("usage: ./build.sh bench command [mark | grade]");
  process.exit(2);
}

const rows = classRows(300);
await writeFile(join(cwd, "class.tsv"), classSheet(rows));
await writeFile(join(cwd, "class.jsonl"), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));

for (const [name, args] of chosen) {
  let first: string | undefined;
  await compareCores(`${rows.length} answers by \`gistmark ${name}\``, async (cores) => {
    const env = { ...process.env, GOMAXPROCS: String(cores) };
    const started = performance.now();
    const { stdout } = await run(join(cwd, "gistmark"), [name, ...args], { cwd, env, maxBuffer: 2 ** 28 });
    const seconds = (performance.now() - started) / 1000;
    first ??= stdout;
    if (stdout !== first) throw new Error(`gistmark ${name} gave other marks on ${cores} cores`);
    return { seconds, note: "the same output" };
  });
}
