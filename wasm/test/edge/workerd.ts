// The Worker in real workerd, bundled as wrangler would deploy it.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { root, wrangler } from "../support/project.ts";

const typeOf = (name) => ({ js: "ESModule", wasm: "CompiledWasm", bin: "Data" })[name.split(".").at(-1)];

/** fetch on a connection of its own, since workerd may close an idle one just as a slow test uses it again. */
export const fetchAfresh = (url, init = {}) =>
  fetch(url, { ...init, headers: { ...init.headers, connection: "close" } });

/** Runs `wrangler deploy --dry-run`, and returns what it printed and the modules that it would upload. */
export async function bundle() {
  const folder = mkdtempSync(join(tmpdir(), "gistmark-edge-"));
  const printed = await wrangler(join(root, "wasm/edge"), "deploy", "--dry-run", "--outdir", folder);
  const modules = readdirSync(folder)
    .filter(typeOf)
    .map((name) => ({ type: typeOf(name), path: name, contents: readFileSync(join(folder, name)) }));
  rmSync(folder, { recursive: true });
  return { printed, modules };
}

/** What api.Pack makes of lessons by their ids. */
export function pack(lessons) {
  const files = Object.values(lessons).map((lesson) => Buffer.from(JSON.stringify(lesson)));
  const entries = Object.keys(lessons).map((id, i) => ({ id, size: files[i].length }));
  return new Uint8Array(Buffer.concat([Buffer.from(JSON.stringify(entries)), ...files]));
}

// The probe stands in front of the Worker, to look at its memory and to make Go fail.
const spy = `
  export const seen = { instances: 0, deaths: 0, failures: 0, memory: null, kernels: null };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Real, [module, imports]) {
      if (!imports) return (seen.kernels = new Real(module));
      const valueGet = imports.gojs["syscall/js.valueGet"];
      imports.gojs["syscall/js.valueGet"] = (sp) => {
        if (seen.failures > 0) { seen.failures--; throw new WebAssembly.RuntimeError("injected"); }
        valueGet(sp);
      };
      const instance = new Real(module, imports);
      seen.instances++;
      seen.memory = instance.exports.mem;
      return instance;
    },
  });
  const logError = console.error;
  console.error = (...args) => { seen.deaths++; logError(...args); };`;
const probe = `
  import { seen } from "./spy.js";
  import worker from "./index.js";
  export default {
    fetch(request, env) {
      if (!request.url.includes("/probe")) return worker.fetch(request, env);
      seen.failures = Number(new URL(request.url).searchParams.get("fail"));
      globalThis.gc?.();
      const { instances, deaths, memory, kernels } = seen;
      const modelMemory = kernels?.exports.memory.buffer.byteLength ?? 0;
      return Response.json({ instances, deaths, memory: memory.buffer.byteLength, modelMemory });
    },
  };`;

export const withProbe = (modules) => [
  { type: "ESModule", path: "probe.js", contents: probe },
  { type: "ESModule", path: "spy.js", contents: spy },
  ...modules,
];

/**
 * Starts the modules in workerd, with `lessons` in place of the bundled ones and `vars` as the environment.
 * The caller closes it.
 */
export async function start(modules, { lessons, vars = {}, rateLimit } = {}) {
  const log = [];
  const withLessons = (module) =>
    lessons && module.path.endsWith("lessons.bin") ? { ...module, contents: pack(lessons) } : module;
  const miniflare = new Miniflare({
    cf: false,
    host: "127.0.0.1",
    compatibilityDate: "2026-04-01",
    modules: withProbe(modules.map(withLessons)),
    bindings: vars,
    ratelimits: rateLimit ? { RATE_LIMITER: { simple: { limit: rateLimit, period: 60 } } } : {},
    unsafeDirectSockets: [{ host: "127.0.0.1" }], // spares each request miniflare's own router
    handleRuntimeStdio(...streams) {
      for (const stream of streams) stream.on("data", (data) => log.push(String(data)));
    },
  });
  await miniflare.ready.catch(async (failure) => {
    await miniflare.dispose().catch(() => {});
    throw failure;
  });
  const url = (await miniflare.unsafeGetDirectURL()).origin;
  return {
    url,
    /** What the Worker has printed. */
    log,
    /** The numbers of Go's instances and deaths so far, its memory and the model's. `fail` makes that many of Go's next calls die. */
    probe: async (fail = 0) => (await fetchAfresh(`${url}/probe?fail=${fail}`)).json(),
    close: () => miniflare.dispose(),
  };
}
