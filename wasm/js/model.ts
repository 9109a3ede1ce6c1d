/** The language model's file, and the instance of core/kernel/kernels.wasm that holds its weights and runs them. */
export interface Model {
  file: Uint8Array;
  kernels: WebAssembly.Instance;
}

const pageSize = 2 ** 16;

/**
 * The imports of wasm/internal/hosted, for one Go instance. An instance that replaces another reads the file again,
 * into the same kernels' memory.
 */
export function modelImports(model: Model | undefined, goMemory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
  if (!model) {
    const absent = (): number => 0;
    return { hasModel: absent, readFile: absent, reserve: absent, write: absent, read: absent, run: absent };
  }
  const { memory, run } = model.kernels.exports as { memory: WebAssembly.Memory; run: () => void };
  const inGo = (address: number, size: number): Uint8Array => new Uint8Array(goMemory().buffer, address >>> 0, size);
  const inKernels = (address: number, size: number): Uint8Array => new Uint8Array(memory.buffer, address, size);
  let unread = model.file;
  return {
    hasModel: (): boolean => true,
    readFile(into: number, size: number): number {
      const part = unread.subarray(0, size);
      inGo(into, size).set(part);
      unread = unread.subarray(part.length);
      return part.length;
    },
    reserve(size: number): boolean {
      try {
        memory.grow(Math.max(0, Math.ceil((size - memory.buffer.byteLength) / pageSize)));
        return true;
      } catch {
        return false;
      }
    },
    write: (address: number, data: number, size: number): void => inKernels(address, size).set(inGo(data, size)),
    read: (address: number, into: number, size: number): void => inGo(into, size).set(inKernels(address, size)),
    run,
  };
}
