import { expose, proxy } from "comlink";
import { Engine } from "../../../wasm/js/engine.ts";
import { type Marker, markerOn } from "./marker.ts";

export type Start = typeof start;

async function start(module: WebAssembly.Module): Promise<Marker> {
  return proxy(markerOn(await Engine.start(module, new Uint8Array())));
}

expose(start);
