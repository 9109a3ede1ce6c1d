// The Worker alone in a workerd process, with its CPU time from Linux's /proc.
// Under miniflare, which runs Workers of its own beside it, the first request has to compile the wasm again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fetch as fetchWithSockets } from "miniflare";
import { withProbe } from "../test/edge/workerd.ts";

const fieldOf = { ESModule: "esModule", CompiledWasm: "wasm", Data: "data" };

function writeConfig(folder, modules, model) {
  for (const { path, contents } of modules) writeFileSync(join(folder, path), contents);
  const list = modules.map(({ type, path }) => `(name = "${path}", ${fieldOf[type]} = embed "${path}")`);
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      v8Flags = ["--expose-gc"],
      services = [(name = "main", worker = (compatibilityDate = "2026-04-01", modules = [${list}],
        bindings = [(name = "MODEL", text = "${model}"), (name = "OWN_ITEMS", text = "true")]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
  );
}

/** The bytes of V8's objects and buffers, and of workerd's objects behind them. */
async function heapSize(inspectorPort) {
  const { webSocket } = await fetchWithSockets(`http://127.0.0.1:${inspectorPort}/main`, {
    headers: { upgrade: "websocket" },
  });
  webSocket.accept();
  webSocket.send(JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" }));
  const [{ data }] = await once(webSocket, "message");
  webSocket.close();
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = JSON.parse(data).result;
  return usedSize + embedderHeapUsedSize + backingStorageSize;
}

/** Starts the modules on a free port, with the model or without. The caller closes it. */
export async function startMeasured(modules, model) {
  const cwd = mkdtempSync(join(tmpdir(), "gistmark-bench-"));
  writeConfig(cwd, withProbe(modules), model);
  const program = createRequire(import.meta.url)("workerd").default;
  const stdio = ["ignore", "inherit", "inherit", "pipe"];
  const args = ["serve", "config.capnp", "--control-fd=3", "--inspector-addr=127.0.0.1:0"];
  const workerd = spawn(program, args, { cwd, stdio });
  function close() {
    process.off("exit", close);
    workerd.kill("SIGKILL");
  }
  process.once("exit", close);
  const ports = {};
  for await (const line of createInterface(workerd.stdio[3])) {
    const { event, port } = JSON.parse(line);
    ports[event] = port;
    if (ports.listen && ports["listen-inspector"]) break;
  }
  rmSync(cwd, { recursive: true });

  const url = `http://127.0.0.1:${ports.listen}`;
  const proc = `/proc/${workerd.pid}`;
  const cpuOf = (thread) => Number.parseInt(readFileSync(`${proc}/task/${thread}/schedstat`, "utf8"), 10) / 1e6;
  return {
    url,
    close,
    /** The probe collects the garbage first, of which even an empty Worker would keep 100 MB. */
    probe: async () => ({
      ...(await (await fetch(`${url}/probe`)).json()),
      heap: await heapSize(ports["listen-inspector"]),
    }),
    /** Milliseconds on the thread that serves. V8's optimising compiler runs beside it. */
    cpu: () => cpuOf(workerd.pid),
    allCPU: () => readdirSync(`${proc}/task`).reduce((sum, thread) => sum + cpuOf(thread), 0),
  };
}
