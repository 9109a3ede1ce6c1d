// The half of the bench that runs in the browser, with one marker to a page.

import type { Item } from "../js/types.ts";
import type { Mark, Marker, Reading } from "./markers/marker.ts";

/** Answers to one item. */
export interface Batch {
  item: Item;
  answers: string[];
}

/** The marks of some batches, and the milliseconds that each item and each answer took. */
export interface Run {
  marks: Mark[];
  itemTimes: number[];
  answerTimes: number[];
}

/** Only the peer with gistmark's weights has `read`. */
let script: { start(): Promise<Marker>; read(first: string, second: string): Promise<Reading> };
let marker: Marker;

/** The memory of every wasm instance, which either exports or imports it. */
const memories = new Set<WebAssembly.Memory>();
for (const name of ["instantiate", "instantiateStreaming"] as const) {
  const apply = async (
    instantiate: (...args: never[]) => unknown,
    _: unknown,
    args: [unknown, WebAssembly.Imports?],
  ): Promise<unknown> => {
    const made = await Reflect.apply(instantiate, WebAssembly, args);
    const values = [(made.instance ?? made).exports, ...Object.values(args[1] ?? {})].flatMap(Object.values);
    for (const value of values) if (value instanceof WebAssembly.Memory) memories.add(value);
    return made;
  };
  Object.assign(WebAssembly, { [name]: new Proxy(WebAssembly[name], { apply }) });
}

const bench = {
  /** Fetches a marker's files, of which the first is its script. Returns the milliseconds from then to a verdict. */
  async start(paths: string[], first: Batch): Promise<number> {
    const files = new Map<string, Blob>();
    for (const path of paths) files.set(`/${path}`, await (await fetch(path)).blob());
    globalThis.fetch = async (request) => {
      const file = files.get(new URL(String(request), location.href).pathname);
      const headers = { "content-type": file?.type ?? "", "content-length": String(file?.size ?? 0) };
      return new Response(file, { status: file ? 200 : 404, headers });
    };
    const started = performance.now();
    script = await import(URL.createObjectURL(files.get(`/${paths[0]}`) as Blob));
    marker = await script.start();
    await bench.mark([first]);
    return performance.now() - started;
  },

  async mark(batches: Batch[]): Promise<Run> {
    const run: Run = { marks: [], itemTimes: [], answerTimes: [] };
    for (const { item, answers } of batches) {
      let started = performance.now();
      const mark = await marker(item);
      run.itemTimes.push(performance.now() - started);
      for (const answer of answers) {
        started = performance.now();
        run.marks.push(await mark(answer));
        run.answerTimes.push(performance.now() - started);
      }
    }
    return run;
  },

  read: (first: string, second: string): Promise<Reading> => script.read(first, second),

  wasmMemory: (): number => [...memories].reduce((bytes, { buffer }) => bytes + buffer.byteLength, 0),
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}
window.bench = bench;
