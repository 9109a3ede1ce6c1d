import type { Go } from "../js/toolchain.js";

const partSize = 2 ** 18;

/**
 * All the state of a Go program at rest: its memory, its globals, and wasm_exec.js's tables of the values that it holds.
 * The program's memory must be of a fixed size, and its globals exported: see confine/main.go.
 */
export class Snapshot {
  readonly #go: Go;
  readonly #fields: [name: string, value: unknown][];
  readonly #globals: [global: WebAssembly.Global, value: unknown][];
  readonly #memory: Uint8Array;
  /** The memory up to its last part that is not blank. */
  readonly #parts: Uint8Array[] = [];
  /** How many parts of the memory are known to be as they were. */
  #restored = 0;

  /** Overwrites the spare bytes before it takes any new memory. */
  constructor(go: Go, { exports }: WebAssembly.Instance, spare: Uint8Array = new Uint8Array()) {
    this.#go = go;
    this.#fields = Object.entries(go).map(([name, value]) => [name, copyOf(value)]);
    const globals = Object.values(exports).filter((value) => value instanceof WebAssembly.Global);
    this.#globals = globals.map((global) => [global, global.value]);
    this.#memory = new Uint8Array((exports.mem as WebAssembly.Memory).buffer);
    for (let i = 0, used = usedSize(this.#memory); i * partSize < used; i++) {
      const part = (i + 1) * partSize <= spare.length ? partOf(spare, i) : new Uint8Array(partSize);
      part.set(partOf(this.#memory, i));
      this.#parts.push(part);
    }
  }

  /** Call it before the program runs. */
  depart(): void {
    this.#restored = 0;
  }

  /** Puts the program back, in about 5 ms. If this is itself cut short, the next call goes on from there. */
  restore(): void {
    for (; this.#restored * partSize < this.#memory.length; this.#restored++) {
      const [part, saved] = [partOf(this.#memory, this.#restored), this.#parts[this.#restored]];
      if (saved) part.set(saved);
      else part.fill(0);
    }
    for (const [global, value] of this.#globals) global.value = value;
    for (const [name, value] of this.#fields) Reflect.set(this.#go, name, copyOf(value));
  }
}

function partOf(bytes: Uint8Array, index: number): Uint8Array {
  return bytes.subarray(index * partSize, (index + 1) * partSize);
}

function usedSize(memory: Uint8Array): number {
  const words = new Int32Array(memory.buffer);
  let end = words.length;
  while (words[end - 1] === 0) end--;
  return end * words.BYTES_PER_ELEMENT;
}

function copyOf(value: unknown): unknown {
  if (value instanceof Map) return new Map(value);
  return Array.isArray(value) ? [...value] : value;
}
