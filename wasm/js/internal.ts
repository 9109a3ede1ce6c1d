// "gistmark/internal", the one entry through which the site reaches this folder. It is no part of the npm package.
// A bundle takes only the modules that it uses, since the package.json beside this file frees the rest of side effects.

export * from "./api.ts";
export { BackgroundMarker, type Status } from "./background/marker.ts";
export { type MarkerFiles, serve } from "./background/serve.ts";
export { scriptURL, startWorker } from "./background/start-worker.ts";
export * from "./calls/homework.ts";
export * from "./calls/sheet.ts";
export { type TutorCalls, withoutMeta } from "./calls/tutor.ts";
export { element } from "./element/dom.ts";
export type { TutorMarker } from "./element/source.ts";
export { authorsText } from "./element/text.ts";
export { TutorElement, type TutorEvents } from "./element/tutor.ts";
export { workerScript } from "./element/worker-script.js";
export type { Engine } from "./engine.ts";
export { modelSize, siteWasmSize, version } from "./toolchain.js";
export { web } from "./web.ts";
export { loadWithEngine } from "./with-engine.ts";
