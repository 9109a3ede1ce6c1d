// The Worker alone in a workerd process, with that process's CPU time and memory from Linux's /proc.
// Under miniflare, which runs Workers of its own beside it, the first request has to compile the wasm again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withProbe } from "./workerd.ts";

const fieldOf = { ESModule: "esModule", CompiledWasm: "wasm", Data: "data" };

function writeConfig(folder, modules) {
  for (const { path, contents } of modules) writeFileSync(join(folder, path), contents);
  const list = modules.map(({ type, path }) => `(name = "${path}", ${fieldOf[type]} = embed "${path}")`);
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2026-04-01", modules = [${list}]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
  );
}

/** Starts the modules on a free port. The caller closes it. */
export async function startMeasured(modules) {
  const cwd = mkdtempSync(join(tmpdir(), "gistmark-bench-"));
  writeConfig(cwd, withProbe(modules));
  const program = createRequire(import.meta.url)("workerd").default;
  const stdio = ["ignore", "inherit", "inherit", "pipe"];
  const workerd = spawn(program, ["serve", "config.capnp", "--control-fd=3"], { cwd, stdio });
  const close = () => workerd.kill("SIGKILL");
  process.once("exit", close);
  const [listening] = await once(workerd.stdio[3], "data");
  rmSync(cwd, { recursive: true });

  const url = `http://127.0.0.1:${JSON.parse(listening).port}`;
  const proc = `/proc/${workerd.pid}`;
  const cpuOf = (thread) => Number.parseInt(readFileSync(`${proc}/task/${thread}/schedstat`, "utf8"), 10) / 1e6;
  return {
    url,
    close,
    probe: async () => (await fetch(`${url}/probe`)).json(),
    /** Milliseconds on the thread that serves. V8's optimising compiler runs beside it. */
    cpu: () => cpuOf(workerd.pid),
    allCPU: () => readdirSync(`${proc}/task`).reduce((sum, thread) => sum + cpuOf(thread), 0),
    resident: () => 1024 * readFileSync(`${proc}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1],
  };
}
