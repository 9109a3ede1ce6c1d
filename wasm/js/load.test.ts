import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { gistmark, root } from "../testing/project.ts";
import { serve } from "../testing/server.ts";
import { load } from "./node.ts";

const wasmPath = `${root}/wasm/js/gistmark.wasm`;
const lexiconPath = `${root}/lexdata/english.lex`;
const wasm = new WebAssembly.Module(readFileSync(wasmPath));
const verdictOf = (grader) => grader.grade({ references: ["It pumps blood."] }, "it pumps blood").verdict;

afterEach(() => vi.restoreAllMocks());

test("loads from a module, bytes or a path, and sets no globals", async () => {
  const before = Reflect.ownKeys(globalThis);
  for (const options of [{ wasm }, { wasm: readFileSync(wasmPath) }, { wasm: wasmPath, lexicon: lexiconPath }]) {
    expect(verdictOf(await load(options))).toBe("correct");
  }
  const added = Reflect.ownKeys(globalThis).filter((key) => !before.includes(key));
  expect(added.filter((key) => !String(key).includes("undici"))).toEqual([]); // Node's own fetch
});

test("marks with a table from gistmark lexicon extend, given as a path, bytes or a URL", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gistmark-lexicon-"));
  const [path, host] = [join(folder, "course.lex"), await serve(folder)];
  onTestFinished(() => host.close().then(() => rmSync(folder, { recursive: true })));
  await gistmark("lexicon", "extend", "core/cmd/gistmark/testdata/notes.txt", "-o", path);

  // "Vacule" is a term of the course, and to the built-in table a slip for "vacuole".
  const knowledge = (grader) => ({
    respells: grader.grade({ references: ["The vacuole."] }, "the vacule").verdict === "correct",
    relates: grader.wordSimilarity("sporvex", "fungus") > 0.3,
  });
  for (const lexicon of [path, readFileSync(path), `${host.url}course.lex`]) {
    expect(knowledge(await load({ wasm, lexicon }))).toEqual({ respells: false, relates: true });
  }
  expect(knowledge(await load({ wasm }))).toEqual({ respells: true, relates: false });
});

test("has the package's version", async () => {
  expect((await load({ wasm })).version).toBe(JSON.parse(readFileSync(`${root}/package.json`, "utf8")).version);
});

test("reports progress up to the file's size", async () => {
  const host = await serve(`${root}/wasm/js`);
  const steps = [];
  await load({ wasm: `${host.url}gistmark.wasm`, onProgress: (step) => steps.push(step) });
  await expect(load({ wasm: `${host.url}gone.wasm` })).rejects.toThrow(/gone\.wasm.*404/);
  await host.close();

  const total = readFileSync(wasmPath).length;
  expect(steps.length).toBeGreaterThan(2);
  expect(steps).toEqual(steps.toSorted((a, b) => a.loaded - b.loaded));
  expect(steps.at(-1)).toEqual({ loaded: total, total });
});

test.each([
  ["an unknown option", { wasmUrl: "x" }, "unknown_field"],
  ["a URL in place of options", "gistmark.wasm", "invalid_argument"],
  ["a file that is no wasm", { wasm: lexiconPath }, "load_failed"],
  ["another program", { wasm: new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]) }, "load_failed"],
  ["an empty table", { wasm, lexicon: new Uint8Array() }, "load_failed"],
  ["a truncated table", { wasm, lexicon: readFileSync(lexiconPath).subarray(0, 9999) }, "invalid_lexicon"],
])("refuses %s", async (_, options, code) => {
  await expect(load(options)).rejects.toMatchObject({ code });
});

test("replaces an instance that has died, unseen", async () => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const grader = await load({ wasm });
  const { exports } = await instantiate.mock.results[0].value;
  expect(verdictOf(grader)).toBe("correct");

  new Uint8Array(exports.mem.buffer).fill(0xff);
  expect(verdictOf(grader)).toBe("correct");
});
