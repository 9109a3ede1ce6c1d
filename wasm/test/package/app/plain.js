import { mark, replyOf, show } from "./mark.js";

const inWorker = replyOf(new Worker("./plain-worker.js", { type: "module" }));

const go = new Go();
const neighbour = await (await fetch("./neighbour.wasm")).arrayBuffer();
go.run((await WebAssembly.instantiate(neighbour, go.importObject)).instance);

const globalsBefore = Object.getOwnPropertyNames(globalThis);
const { load } = await import("./node_modules/gistmark/dist/npm/index.js");
const progress = [];
const graders = await Promise.all([load({ onProgress: ({ loaded, total }) => progress.push(loaded / total) }), load()]);

show({
  page: graders.map(mark),
  worker: await inWorker,
  neighbour: double(21),
  progress: [progress[0], progress.at(-1)],
  newGlobals: Object.getOwnPropertyNames(globalThis).filter((name) => !globalsBefore.includes(name)),
});
