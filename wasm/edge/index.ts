// The Cloudflare Worker's entry. It does the waiting, for the body and the rate limiter; Go decides the rest.

import { env as deployed } from "cloudflare:workers";
import kernels from "../../core/kernel/kernels.wasm";
import modelFile from "../../lexdata/model/english.bin";
import type { Model } from "../js/model.ts";
import module from "./build/edge.wasm";
import lessons from "./build/lessons.bin";
import { Instance, type PlainRequest, type PlainResponse, type Settings } from "./instance.ts";
import { warmUp } from "./warm-up.ts";

interface Env {
  ALLOWED_ORIGINS?: string | string[];
  OWN_ITEMS?: string | boolean;
  API_TOKEN?: string;
  RATE_LIMITER?: { limit(options: { key: string }): Promise<{ success: boolean }> };
}

/** The same as api.MaxBody. */
const maxBody = 2 ** 20;

/** Wasm memory never shrinks, so an instance that has swollen to this is replaced. */
const retirementSize = 64 * 2 ** 20;

const model = modelOf(`${deployed.MODEL ?? "true"}`);

// Start-up has a second. With the model that goes on unpacking it; without, on sparing the free plan's first request.
let instance: Instance | undefined = new Instance(module, lessons, model);
if (!model) warmUp(instance);

function modelOf(setting: string): Model | undefined {
  const wanted = setting.trim().toLowerCase();
  if (wanted === "false") return undefined;
  if (wanted !== "true") throw new Error(`gistmark: MODEL is "${setting}": make it "true" or "false"`);
  return { file: new Uint8Array(modelFile), kernels: new WebAssembly.Instance(kernels) };
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    const plain = await receive(request, env);
    const settings: Settings = [`${env.ALLOWED_ORIGINS ?? ""}`, `${env.OWN_ITEMS ?? ""}`, `${env.API_TOKEN ?? ""}`];
    // A first death may have been none of this request's doing.
    const reply = answer(plain, settings) ?? answer(plain, settings);
    if (!reply) return failure();
    return new Response(reply.body, { status: reply.init.status, headers: reply.init.headers.list });
  },
};

function answer(request: PlainRequest, settings: Settings): PlainResponse | undefined {
  try {
    instance ??= new Instance(module, lessons, model);
    const reply = instance.answer(request, settings);
    if (instance.memorySize >= retirementSize) instance = undefined;
    return reply;
  } catch {
    console.error("gistmark: the Go instance died, and will be replaced"); // the cause might quote an answer
    instance = undefined;
    return undefined;
  }
}

async function receive(request: Request, env: Env): Promise<PlainRequest> {
  const headers = new Map<string, string>();
  for (const name of ["origin", "authorization"]) {
    const value = request.headers.get(name);
    if (value !== null) headers.set(name, value);
  }
  let body: Uint8Array = new Uint8Array();
  if (request.method === "POST") {
    // A limiter that fails lets nobody by uncounted.
    if (await isOverRate(request, env).catch(() => true)) headers.set("over-rate", "true");
    const whole = await readBody(request).catch(() => body); // a broken upload is refused as an empty one
    if (whole) body = whole;
    else headers.set("content-length", `${maxBody + 1}`);
  }
  // Go's URL parser refuses a stray percent sign, and no route has one.
  const url = new URL(request.url).pathname.replaceAll("%", "%25");
  return { url: `http://edge${url}`, method: request.method, headers, body };
}

async function isOverRate(request: Request, env: Env): Promise<boolean> {
  const key = request.headers.get("cf-connecting-ip") ?? "";
  return (await env.RATE_LIMITER?.limit({ key }))?.success === false;
}

/** Returns null for a body over the limit, of which no more than the limit is ever held. */
async function readBody(request: Request): Promise<Uint8Array | null> {
  const declared = request.headers.get("content-length");
  if (declared !== null) return Number(declared) > maxBody ? null : new Uint8Array(await request.arrayBuffer());
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = request.body?.getReader();
  for (let size = 0; reader; ) {
    const { done, value } = await reader.read();
    if (done) break;
    size += value.length;
    if (size > maxBody) return null;
    chunks.push(value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function failure(): Response {
  const detail = "gistmark ran out of memory or failed on this request: send less at once, or report it";
  const problem = { type: "about:blank", title: "Internal Server Error", status: 500, detail, code: "internal_error" };
  return Response.json(problem, { status: 500, headers: { "content-type": "application/problem+json" } });
}
