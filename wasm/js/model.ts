/** The language model's file, and the instance of core/kernel/kernels.wasm that holds its weights and runs them. */
export interface Model {
  file: Uint8Array;
  kernels: WebAssembly.Instance;
  /** The bytes of the file that come before the weights, once a program has read so far. */
  headSize?: number;
  isLoaded?: boolean;
}

/** Lets go of the weights in the file, once a program has started with them. The next finds them in the kernels' memory. */
export function releaseWeights(model: Model): void {
  model.file = model.file.slice(0, model.headSize);
  model.isLoaded = true;
}

const pageSize = 2 ** 16;

/** The imports of wasm/internal/hosted, for one Go instance. */
export function modelImports(model: Model | undefined, goMemory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
  if (!model) {
    const absent = (): number => 0;
    return {
      hasModel: absent,
      readFile: absent,
      reserve: absent,
      isLoaded: absent,
      write: absent,
      read: absent,
      run: absent,
    };
  }
  const { memory, run } = model.kernels.exports as { memory: WebAssembly.Memory; run: () => void };
  const inGo = (address: number, size: number): Uint8Array => new Uint8Array(goMemory().buffer, address >>> 0, size);
  const inKernels = (address: number, size: number): Uint8Array => new Uint8Array(memory.buffer, address, size);
  let position = 0;
  return {
    hasModel: (): boolean => true,
    readFile(into: number, size: number): number {
      const part = model.file.subarray(position, position + size);
      inGo(into, size).set(part);
      position += part.length;
      return part.length;
    },
    isLoaded: (): boolean => model.isLoaded === true,
    reserve(size: number): boolean {
      model.headSize = position;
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
