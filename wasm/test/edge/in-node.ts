// The Worker's Go program in Node, where a call can be timed, looked into and terminated.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Instance } from "../../edge/instance.ts";
import { root } from "../support/project.ts";
import { pack } from "./workerd.ts";

const read = (path) => new Uint8Array(readFileSync(join(root, path)));

/**
 * Starts the program. `hooks.onImport` is called with the name of each import that Go calls, and `hooks.inKernels`
 * says whether the kernels are running, or were when the call was terminated. With `hooks.skipsKernels` they do nothing.
 */
export function startInNode({ model = false, lessons } = {}) {
  const hooks = { onImport() {}, inKernels: false, skipsKernels: false };
  const kernels = new WebAssembly.Instance(new WebAssembly.Module(read("core/kernel/kernels.wasm")));
  const run = (...args) => {
    hooks.inKernels = true;
    if (!hooks.skipsKernels) kernels.exports.run(...args);
    hooks.inKernels = false;
  };
  let memory;
  const Real = WebAssembly.Instance;
  WebAssembly.Instance = new Proxy(Real, {
    construct(_, [module, imports]) {
      for (const group of [imports.gojs, imports.model]) {
        for (const [name, call] of Object.entries(group)) {
          group[name] = (...args) => {
            hooks.onImport(name);
            return call(...args);
          };
        }
      }
      const wasm = new Real(module, imports);
      memory = wasm.exports.mem;
      return wasm;
    },
  });
  try {
    const instance = new Instance(
      new WebAssembly.Module(read("wasm/edge/build/edge.wasm")),
      lessons ? pack(lessons) : read("wasm/edge/build/lessons.bin"),
      model
        ? { file: read("lexdata/model/english.bin"), kernels: { exports: { ...kernels.exports, run } } }
        : undefined,
    );
    return { instance, hooks, memory, kernels: kernels.exports.memory };
  } finally {
    WebAssembly.Instance = Real;
  }
}

/** Posts a body as a stranger who has paid for so much work. Returns a Mishap as it is. */
export function post(instance, route, body, paid = 1e9) {
  const reply = instance.answer(
    {
      url: `http://edge/v1/${route}`,
      method: "POST",
      headers: new Map([["work-paid", `${paid}`]]),
      body: new TextEncoder().encode(JSON.stringify(body)),
    },
    ["true", ""],
  );
  if (typeof reply === "string") return reply;
  const work = Number(new Headers(reply.init.headers.list).get("work"));
  return { status: reply.init.status, work, text: new TextDecoder().decode(reply.body) };
}
