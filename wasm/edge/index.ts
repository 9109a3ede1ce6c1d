// The Cloudflare Worker's entry.

import { env as deployed } from "cloudflare:workers";
import kernels from "../../core/kernel/kernels.wasm";
import modelFile from "../../lexdata/model/english.bin";
import type { Model } from "../js/model.ts";
import module from "./build/edge.wasm";
import lessons from "./build/lessons.bin";
import { Instance } from "./instance.ts";
import { type Env, serve } from "./serve.ts";

const instance = new Instance(module, new Uint8Array(lessons), modelOf(`${deployed.MODEL ?? "true"}`));

function modelOf(setting: string): Model | undefined {
  const wanted = setting.trim().toLowerCase();
  if (wanted === "false") return undefined;
  if (wanted !== "true") throw new Error(`gistmark: MODEL is "${setting}": make it "true" or "false"`);
  return { file: new Uint8Array(modelFile), kernels: new WebAssembly.Instance(kernels) };
}

export default {
  fetch: (request: Request, env: Env): Promise<Response> => serve(request, env, instance),
};
