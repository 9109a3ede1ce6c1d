// build.sh writes toolchain.js: the Go toolchain's wasm_exec.js inside a function, and some facts about the build.

export interface Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  run(instance: WebAssembly.Instance): Promise<void>;
  exit(code: number): void;
}

/** Runs wasm_exec.js with `scope` standing for the global object, to which it adds the class `Go`. */
export function defineGo<Scope extends object>(scope: Scope): asserts scope is Scope & { Go: new () => Go };

export const version: string;

/** The sizes of gistmark.wasm and gistmark-model.bin, in bytes. */
export const wasmSize: number;
/** That of the site's module, which also reads spreadsheets. */
export const siteWasmSize: number;
export const modelSize: number;

/** core/kernel/kernels.wasm, in base64. */
export const kernels: string;
