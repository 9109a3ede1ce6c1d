// Puts each marker's files into one folder, as its users would ship them.

import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root, run } from "../test/support/project.ts";

export const source = join(root, "wasm/bench");
const built = join(root, "dist/npm");
export const folder = join(root, "dist/bench/site");

export interface Contender {
  name: string;
  /** What a browser downloads, relative to `folder`. The first is the script. */
  files: string[];
}

async function bundle(entry: string, name: string, alias: Record<string, string> = {}): Promise<string> {
  const options = { bundle: true, minify: true, format: "esm", logLevel: "error" } as const;
  await build({ ...options, absWorkingDir: source, entryPoints: [entry], outfile: join(folder, name), alias });
  return name;
}

async function copy(from: string, name: string): Promise<string> {
  await copyFile(join(from, name), join(folder, name));
  return name;
}

async function modelFile(name: string): Promise<string> {
  const model = "Xenova/all-MiniLM-L6-v2";
  const path = `models/${model}/${name}`;
  if (existsSync(join(folder, path))) return path;
  const response = await fetch(`https://huggingface.co/${model}/resolve/main/${name}`);
  if (!response.ok) throw new Error(`${response.url} gave HTTP status ${response.status}`);
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), new Uint8Array(await response.arrayBuffer()));
  return path;
}

async function installPeers(): Promise<void> {
  const npm = (...args: string[]): Promise<unknown> => run("npm", args, { cwd: source });
  await npm("ls").catch(() => npm("ci", "--ignore-scripts", "--no-audit", "--no-fund"));
}

const transformersFiles = ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model_quantized.onnx"];

async function withTransformers(name: string): Promise<string[]> {
  return [
    // The runtime's build without WebGPU is half the size of the one that transformers.js picks.
    await bundle(`markers/${name}.ts`, `${name}.js`, { "onnxruntime-web/webgpu": "onnxruntime-web/wasm" }),
    await copy(join(source, "node_modules/onnxruntime-web/dist"), "ort-wasm-simd-threaded.wasm"),
  ];
}

async function convertedModel(): Promise<string[]> {
  await run(join(root, "build.sh"), ["build", "onnx"], { cwd: root });
  await cp(join(root, "dist/onnx"), join(folder, "models/gistmark"), { recursive: true });
  return transformersFiles.map((name) => `models/gistmark/${name}`);
}

/** The peer that has gistmark's own weights. */
export const sameWeights = "ONNX";

const peers: Record<string, () => Promise<string[]>> = {
  [sameWeights]: async () => [...(await withTransformers("onnx")), ...(await convertedModel())],
  MiniLM: async () => [...(await withTransformers("minilm")), ...(await Promise.all(transformersFiles.map(modelFile)))],
  "wink-nlp": async () => [await bundle("markers/wink.ts", "wink.js")],
};

/** All that can stand beside gistmark. */
export const rivals: string[] = ["matcher", ...Object.keys(peers)];

/** Builds gistmark, and then each of these rivals that can be had. Says which could not. */
export async function buildContenders(wanted: string[]): Promise<Contender[]> {
  await bundle("page.ts", "page.js");
  await writeFile(join(folder, "index.html"), '<!doctype html><script type="module" src="page.js"></script>');
  const [wasm, model] = [await copy(built, "gistmark.wasm"), await copy(built, "gistmark-model.bin")];
  const contenders = [
    { name: "gistmark", files: [await bundle("markers/gistmark.ts", "gistmark.js"), wasm, model] },
    { name: "matcher", files: [await bundle("markers/matcher.ts", "matcher.js"), wasm] },
  ].filter(({ name }) => name === "gistmark" || wanted.includes(name));
  const installed = installPeers();
  for (const [name, files] of Object.entries(peers).filter(([name]) => wanted.includes(name))) {
    await installed.then(files).then(
      (files) => contenders.push({ name, files }),
      (error) => console.log(`${name}: not run (${error})\n`),
    );
  }
  return contenders;
}

/** The bytes of a contender's files, each compressed with gzip. */
export async function downloadSize({ files }: Contender): Promise<number> {
  let size = 0;
  for (const file of files) size += gzipSync(await readFile(join(folder, file)), { level: 9 }).length;
  return size;
}
