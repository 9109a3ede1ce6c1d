// One request's way through the Worker. This does the waiting, for the body and the rate limiter; Go decides the rest.
// It shares nothing between requests, so a cut here leaves nothing behind.

import { allowedOrigin, crossOriginHeaders } from "./cors.ts";
import type { Instance, Mishap, Settings } from "./instance.ts";
import type { PlainRequest } from "./plain.ts";
import { type RateLimiter, Tab } from "./tab.ts";

export interface Env {
  ALLOWED_ORIGINS?: string | string[];
  OWN_ITEMS?: string | boolean;
  API_TOKEN?: string;
  RATE_LIMITER?: RateLimiter;
  /** Set on the command line of `./build.sh edge dev`, and in no file, so that no deploy can inherit it. */
  LOCAL_DEV?: string;
}

/** The same as api.MaxBody. */
const maxBody = 2 ** 20;

/** The status by which Go asks for more of the caller's share before it starts. No caller sees it. */
const paymentRequired = 402;

export async function serve(request: Request, env: Env, instance: Instance): Promise<Response> {
  const origin = allowedOrigin(request.headers.get("origin"), `${env.ALLOWED_ORIGINS ?? ""}`);
  const response = await respond(request, env, instance, origin !== false).catch(() => problem("died"));
  const headers = { ...crossOriginHeaders(origin), "cache-control": "no-store", "x-content-type-options": "nosniff" };
  for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  return response;
}

async function respond(request: Request, env: Env, instance: Instance, isOriginAllowed: boolean): Promise<Response> {
  const ownItems = `${env.OWN_ITEMS ?? ""}`.trim() || (env.LOCAL_DEV ? "true" : "");
  const settings: Settings = [ownItems, `${env.API_TOKEN ?? ""}`];
  const tab = new Tab(env.RATE_LIMITER, request.headers.get("cf-connecting-ip") ?? "");
  if (request.method === "POST") await tab.payFor(1);
  const plain = await receive(request);
  if (!isOriginAllowed) plain.headers.set("origin-refused", "true");
  for (;;) {
    plain.headers.set("work-paid", `${tab.paid}`);
    const reply = instance.answer(plain, settings);
    if (typeof reply === "string") return problem(reply);
    const { status } = reply.init;
    const headers = new Headers(reply.init.headers.list);
    await tab.payFor(Number(headers.get("work")));
    headers.delete("work");
    if (status !== paymentRequired) return new Response(reply.body, { status, headers });
  }
}

/** Passes on no header of the caller's but the token, so that Go can trust the others. */
async function receive(request: Request): Promise<PlainRequest> {
  const headers = new Map([["authorization", request.headers.get("authorization") ?? ""]]);
  let body: Uint8Array = new Uint8Array();
  if (request.method === "POST") {
    const whole = await readBody(request).catch(() => body); // a broken upload is refused as an empty one
    if (whole) body = whole;
    else headers.set("content-length", `${maxBody + 1}`);
  }
  // Go's URL parser refuses a stray percent sign, and no route has one.
  const url = new URL(request.url).pathname.replaceAll("%", "%25");
  return { url: `http://edge${url}`, method: request.method, headers, body };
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

const problems = {
  died: {
    title: "Internal Server Error",
    status: 500,
    detail: "gistmark ran out of memory or failed on this request: send less at once, or report it",
    code: "internal_error",
  },
  restarting: {
    title: "Service Unavailable",
    status: 503,
    detail: "gistmark is restarting, since an earlier request ran out of CPU time: send this one again",
    code: "restarting",
  },
};

function problem(mishap: Mishap): Response {
  const headers = new Headers({ "content-type": "application/problem+json" });
  if (mishap === "restarting") headers.set("retry-after", "1");
  return Response.json({ type: "about:blank", ...problems[mishap] }, { status: problems[mishap].status, headers });
}
