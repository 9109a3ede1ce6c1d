import { GistmarkError } from "./errors.ts";
import type { Model } from "./model.ts";
import { createRuntime, type Runtime } from "./runtime.ts";
import { version } from "./toolchain.js";
import type { Failure } from "./types.ts";

/** The exports of wasm/browser. */
interface Exports {
  mem: WebAssembly.Memory;
  reserve(size: number): number;
  start(): number;
  call(): number;
  reply(): number;
}

export type Reply = { value: unknown } | Failure;

const decoder = new TextDecoder();

/** One copy of the Go program. Once `start` or `call` has thrown, it is of no more use. */
export class Instance {
  readonly #runtime: Runtime;
  readonly #wasm: WebAssembly.Instance;
  readonly #exports: Exports;

  static async create(module: WebAssembly.Module, model: Model | undefined): Promise<Instance> {
    const runtime = createRuntime(model);
    return new Instance(runtime, await WebAssembly.instantiate(module, runtime.imports));
  }

  /** Chromium's main thread refuses this for a module of more than 8 MB. */
  static createNow(module: WebAssembly.Module, model: Model | undefined): Instance {
    const runtime = createRuntime(model);
    return new Instance(runtime, new WebAssembly.Instance(module, runtime.imports));
  }

  private constructor(runtime: Runtime, wasm: WebAssembly.Instance) {
    if (!("reserve" in wasm.exports)) throw new Error("it is another program's");
    this.#runtime = runtime;
    this.#wasm = wasm;
    this.#exports = wasm.exports as unknown as Exports;
  }

  get memorySize(): number {
    return this.#exports.mem.buffer.byteLength;
  }

  /** Runs the program and gives it the table; no bytes stand for the built-in one. */
  start(lexicon: Uint8Array): void {
    // The program has started by the time that run returns. If it could not, the exchange below fails.
    this.#runtime.run(this.#wasm);
    const reply = this.#exchange("start", lexicon);
    if ("error" in reply) throw new GistmarkError(reply.error.code, reply.error.message);
    if (reply.value !== version) {
      const message = `the wasm file is version ${reply.value} and the JavaScript is ${version}: use the two from one package`;
      throw new GistmarkError("version_mismatch", message);
    }
  }

  call(request: Uint8Array): Reply {
    return this.#exchange("call", request);
  }

  #exchange(entry: "start" | "call", request: Uint8Array): Reply {
    const wasm = this.#exports;
    try {
      const address = this.#survived(wasm.reserve(request.length));
      new Uint8Array(wasm.mem.buffer, address, request.length).set(request);
      const length = this.#survived(wasm[entry]());
      const reply = this.#survived(wasm.reply());
      return JSON.parse(decoder.decode(new Uint8Array(wasm.mem.buffer, reply, length)));
    } catch (trap) {
      const cause = this.#runtime.output() || trap;
      const message = "gistmark ran out of memory or failed on this input: try less at once, or report it";
      throw new GistmarkError("internal_error", message, { cause });
    }
  }

  /** A fatal error in Go ends the program without throwing. */
  #survived(result: number): number {
    if (this.#runtime.go.exited) throw new Error("the Go program has exited");
    return result >>> 0;
  }
}
