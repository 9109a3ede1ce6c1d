// Small copies of the data, on which an example that trains or measures takes a moment.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";

const recordsInSample = 40;
const separators = { ".jsonl": "\n", ".tsv": "\n", ".txt": "\n", ".conllu": "\n\n" };

/** Copies a folder's data files, each cut down to a few records from all through it. */
export function copySample(from, to) {
  for (const name of readdirSync(from, { recursive: true })) {
    const separator = separators[extname(name)];
    if (!separator) continue;
    const records = readFileSync(join(from, name), "latin1").replace(/\n+$/, "").split(separator);
    const step = Math.ceil(records.length / recordsInSample);
    const sample = records.filter((_, i) => i % step === 0).map((record) => record + separator);
    mkdirSync(dirname(join(to, name)), { recursive: true });
    writeFileSync(join(to, name), sample.join(""), "latin1");
  }
}
