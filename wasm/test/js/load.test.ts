import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { load } from "../../js/node.ts";
import { gistmark, root } from "../support/project.ts";
import { serve } from "../support/server.ts";

const wasmPath = `${root}/wasm/js/gistmark.wasm`;
const modelPath = `${root}/lexdata/model/english.bin`;
const modelFile = readFileSync(modelPath);
const lexiconPath = `${root}/lexdata/english.lex`;
const wasm = new WebAssembly.Module(readFileSync(wasmPath));
const verdictOf = (grader) => grader.grade({ references: ["It pumps blood."] }, "it pumps blood").verdict;

afterEach(() => vi.restoreAllMocks());

test("loads from a module, bytes or a path, and sets no globals", async () => {
  const before = Reflect.ownKeys(globalThis);
  for (const options of [{ wasm }, { wasm: readFileSync(wasmPath) }, { wasm: wasmPath, lexicon: lexiconPath }]) {
    expect(verdictOf(await load({ ...options, model: false }))).toBe("correct");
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
    expect(knowledge(await load({ wasm, lexicon, model: false }))).toEqual({ respells: false, relates: true });
  }
  expect(knowledge(await load({ wasm, model: false }))).toEqual({ respells: true, relates: false });
});

test("has the package's version", async () => {
  expect((await load({ wasm, model: false })).version).toBe(
    JSON.parse(readFileSync(`${root}/package.json`, "utf8")).version,
  );
});

test("takes the model by default, or as a path, bytes or a URL, and none when told so", async () => {
  const host = await serve(`${root}/wasm/js`);
  onTestFinished(host.close);
  const item = { question: "What was life like in the trenches?", references: ["It was harsh and miserable."] };
  const understands = async (options) =>
    (await load(options)).grade(item, "it was really hard and bad").verdict === "correct";
  for (const model of [undefined, modelPath, modelFile, new URL("gistmark-model.bin", host.url)]) {
    expect(await understands({ wasm, model })).toBe(true);
  }
  host.requests.length = 0;
  expect(await understands({ wasm: `${host.url}gistmark.wasm`, model: false })).toBe(false);
  expect(host.requests).toEqual(["/gistmark.wasm"]);
});

test.each([true, false])("reports progress over the whole download, with the model: %s", async (withModel) => {
  const host = await serve(`${root}/wasm/js`);
  onTestFinished(host.close);
  const steps = [];
  const model = withModel && `${host.url}gistmark-model.bin`;
  await load({ wasm: `${host.url}gistmark.wasm`, model, onProgress: (step) => steps.push(step) });

  const total = readFileSync(wasmPath).length + (withModel ? modelFile.length : 0);
  expect(steps.at(-2).loaded).toBeGreaterThan(0.7 * total);
  expect(steps).toEqual(steps.toSorted((a, b) => a.loaded - b.loaded));
  expect(steps.filter(({ loaded }) => loaded >= total)).toEqual([{ loaded: total, total }]);
});

test("says which file is missing, and what to copy", async () => {
  const host = await serve(`${root}/wasm/js`);
  onTestFinished(host.close);
  await expect(load({ wasm: `${host.url}gone.wasm`, model: false })).rejects.toThrow(/gone\.wasm.*404/);
  await expect(load({ wasm, model: `${host.url}gone.bin` })).rejects.toThrow(
    /gone\.bin.*404.*copy .*gistmark-model\.bin/,
  );
  // A host may send its home page in the place of a missing file.
  await expect(load({ wasm, model: `${host.url}load.ts` })).rejects.toThrow(/copy gistmark-model\.bin.*load\.ts/);
});

test("says so where there is no SIMD, which the matcher does not need", async () => {
  vi.spyOn(WebAssembly, "validate").mockReturnValue(false);
  await expect(load({ wasm })).rejects.toMatchObject({ code: "no_simd" });
  expect(verdictOf(await load({ wasm, model: false }))).toBe("correct");
});

const changed = (at) => modelFile.with(at, modelFile[at] ^ 2);

test.each([
  ["an unknown option", { wasmUrl: "x" }, "unknown_field"],
  ["a URL in place of options", "gistmark.wasm", "invalid_argument"],
  ["a file that is no wasm", { wasm: lexiconPath }, "load_failed"],
  ["another program", { wasm: new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]) }, "load_failed"],
  ["an empty table", { wasm, lexicon: new Uint8Array() }, "load_failed"],
  ["a truncated table", { wasm, lexicon: readFileSync(lexiconPath).subarray(0, 9999) }, "invalid_lexicon"],
  ["a number in place of a model", { wasm, model: 0 }, "invalid_argument"],
  ["an empty model", { wasm, model: new Uint8Array() }, "load_failed"],
  ["a table in place of a model", { wasm, model: lexiconPath }, "invalid_model"],
  ["a truncated model", { wasm, model: modelFile.subarray(0, 99_999) }, "invalid_model"],
  ["a model with one bit changed", { wasm, model: changed(7_000_000) }, "invalid_model"],
  ["a model of a later format", { wasm, model: changed(8) }, "model_too_new"],
])("refuses %s", async (_, options, code) => {
  await expect(load(options)).rejects.toMatchObject({ code });
});

test("replaces an instance that has died, unseen", async () => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const grader = await load({ wasm });
  const { exports } = await instantiate.mock.results.at(-1).value;
  const mark = () => grader.grade({ references: ["It pumps blood."] }, "it pushes the blood along");
  const before = mark();

  new Uint8Array(exports.mem.buffer).fill(0xff);
  expect(mark()).toEqual(before);
});
