// Where the download's bytes go: ./build.sh bench size

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../test/support/project.ts";
import { printTable, sum } from "./statistics.ts";

/** A function belongs to the first part that matches its name. */
const codeParts: Record<string, RegExp> = {
  "the table's reader": /^github.com_gistmark_gistmark_lexdata/,
  "reading a text": /_core_internal_text_/,
  "judging an answer": /_core_internal_judge_/,
  "the tutor": /^github.com_gistmark_gistmark_core_tutor/,
  "the API, learning, the papers' methods, the bridge": /^(github.com_gistmark|main\.)/,
  zstd: /^github.com_klauspost/,
  "encoding/json, reflect and fmt": /^(encoding_(json|base64)|reflect|internal_reflectlite|fmt|internal_fmtsort)\./,
  "Go's runtime": /^(runtime|internal_runtime|internal_abi|gcWriteBarrier|callRet|wasm_)/,
  "other libraries": /./,
};

/** Reads the numbers and sized runs of bytes that a wasm file is made of. */
class Reader {
  constructor(public rest: Buffer) {}

  number(): number {
    const digits = this.take(this.rest.findIndex((byte) => byte < 0x80) + 1);
    return digits.reduceRight((value, digit) => value * 0x80 + (digit & 0x7f), 0);
  }

  take(length = this.number()): Buffer {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  /** Reads sections up to the one with this id. */
  section(id: number): Reader {
    while (this.number() !== id) this.take();
    return new Reader(this.take());
  }
}

const read = (path: string): Buffer => readFileSync(join(root, path));
const zipped = (bytes: Buffer): number => gzipSync(bytes, { level: 9 }).length;

function functionNames(linked: Buffer): string[] {
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(new Uint8Array(linked)), "name");
  const names = new Reader(Buffer.from(section as ArrayBuffer)).section(1);
  return Array.from({ length: names.number() }, () => {
    names.number();
    return names.take().toString();
  });
}

const wasm = read("dist/npm/gistmark.wasm");
const code = new Reader(wasm.subarray(8)).section(10);
const codeSize = zipped(code.rest);
const bodies = Array.from({ length: code.number() }, () => code.take());
const partOf = functionNames(read("dist/linked/gistmark.wasm")).map((name) =>
  Object.keys(codeParts).find((part) => codeParts[part]?.test(name)),
);

// Parts compress a little worse apart than together, so they are scaled to the whole.
const apart = Object.keys(codeParts).map((part) => ({
  part,
  size: zipped(Buffer.concat(bodies.filter((_, i) => partOf[i] === part))),
}));
const scale = codeSize / sum(apart.map(({ size }) => size));

const sizes: Record<string, number> = {
  "The word table": zipped(read("lexdata/english.lex")),
  "The tagger's weights": zipped(read("core/internal/text/tag/weights.bin")),
  ...Object.fromEntries(apart.map(({ part, size }) => [`Code: ${part}`, size * scale])),
};
sizes["Go's types and function tables, strings, word lists"] = zipped(wasm) - sum(Object.values(sizes));
sizes.JavaScript = zipped(read("dist/npm/index.js"));
sizes.All = sum(Object.values(sizes));
printTable([
  ["Part", "kB with gzip"],
  ...Object.entries(sizes).map(([part, size]) => [part, Math.round(size / 1000).toLocaleString("en")]),
]);
