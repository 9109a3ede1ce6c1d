import { type Model, modelImports } from "./model.ts";
import { defineGo, type Go } from "./toolchain.js";

/** A Go runtime that is ready for one instance. */
export interface Runtime {
  go: Go;
  imports: WebAssembly.Imports;
  /** Starts the instance that was made with those imports. */
  run(instance: WebAssembly.Instance): void;
  /** The start of what Go has printed: the reason, if it has died. */
  output(): string;
}

const keptOutput = 2000;

/**
 * Makes a Go runtime with a global object of its own, so that it neither sees nor changes the page's, or another Go
 * program's. It sets no timers, asks for no secure random values and never reads a time of zero: workerd forbids the
 * first two in global scope and stops its clock there, and a timer would keep Node from exiting.
 */
export function createRuntime(model: Model | undefined, globals: object = {}): Runtime {
  let output = "";
  let time = 0;
  const scope = {
    Object,
    Array,
    Date,
    Uint8Array,
    TextEncoder,
    TextDecoder,
    fs: {
      constants: { O_WRONLY: -1, O_RDWR: -1, O_CREAT: -1, O_TRUNC: -1, O_APPEND: -1, O_EXCL: -1, O_DIRECTORY: -1 },
      writeSync(_descriptor: number, bytes: Uint8Array): void {
        if (output.length < keptOutput) output += new TextDecoder().decode(bytes);
      },
    },
    performance: {
      now(): number {
        time = Math.max(time + 0.001, performance.now());
        return time;
      },
    },
    // Go uses these only to seed its hash tables.
    crypto: { getRandomValues: (bytes: Uint8Array): void => bytes.set(bytes.map(() => Math.random() * 256)) },
    setTimeout: (): number => 0,
    clearTimeout: (): void => {},
    ...globals,
  };
  defineGo(scope);
  const go = new scope.Go();
  go.exit = () => {};
  let memory: WebAssembly.Memory;
  return {
    go,
    imports: { ...go.importObject, model: modelImports(model, () => memory) },
    run(instance) {
      memory = instance.exports.mem as WebAssembly.Memory;
      go.run(instance).catch(() => {});
    },
    output: () => output,
  };
}
