// Who may send their own items, and how much a stranger may ask for.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import lesson from "../../edge/lessons/water-cycle.json";
import { serve } from "../../edge/serve.ts";
import { root } from "../support/project.ts";
import { ask } from "./contract.ts";
import { startInNode } from "./in-node.ts";
import { bundle, start } from "./workerd.ts";

const token = "a long, secret token";
const withToken = { authorization: `Bearer ${token}` };
const puddle = { lessonId: "water-cycle", itemId: "puddle" };
const answer = "The water evaporates";
const paragraphs = (count) =>
  Array(count).fill("The sun warms the puddle, and so its water goes into the air. ".repeat(3));

const matcher = startInNode();

async function send(env, route, body, headers = {}, { instance } = matcher) {
  const request = new Request(`http://localhost/v1/${route}`, { method: "POST", body: JSON.stringify(body), headers });
  const response = await serve(request, env, instance);
  const { code } = await response.json();
  return code ? `${response.status} ${code}` : `${response.status}`;
}

describe("own items and lessons", () => {
  test.each([
    [{}, "401 token_required", "200"],
    [{ OWN_ITEMS: "" }, "401 token_required", "200"],
    [{ OWN_ITEMS: " True" }, "200", "200"],
    [{ OWN_ITEMS: true }, "200", "200"],
    [{ OWN_ITEMS: "False" }, "403 own_items_off", "403 own_items_off"],
    [{ OWN_ITEMS: false }, "403 own_items_off", "403 own_items_off"],
    [{ OWN_ITEMS: "ture" }, "403 own_items_off", "403 own_items_off"],
    [{ LOCAL_DEV: "true", OWN_ITEMS: "" }, "200", "200"],
    [{ LOCAL_DEV: "true", OWN_ITEMS: "token" }, "401 token_required", "200"],
    [{ LOCAL_DEV: "true", OWN_ITEMS: "false" }, "403 own_items_off", "403 own_items_off"],
  ])("with %o", async (vars, stranger, holder) => {
    const env = { API_TOKEN: token, ...vars };
    for (const [route, body] of Object.entries({
      grade: { item: lesson.items[0], answer },
      tutor: { lesson, answer },
    })) {
      expect([await send(env, route, body), await send(env, route, body, withToken)]).toEqual([stranger, holder]);
    }
    expect(await send(env, "grade", { ...puddle, answer })).toBe("200");
    expect(await send(env, "tutor", { lessonId: "water-cycle", answer })).toBe("200");
    expect(await send(env, "similarity", { a: answer, b: answer })).toBe("200");
  });
});

describe("the rate limit", () => {
  function limiter(limit = Number.POSITIVE_INFINITY) {
    const counts = new Map();
    const RATE_LIMITER = {
      async limit({ key }) {
        counts.set(key, (counts.get(key) ?? 0) + 1);
        return { success: counts.get(key) <= limit };
      },
    };
    return { counts, env: { RATE_LIMITER, API_TOKEN: token, OWN_ITEMS: "true" } };
  }

  async function countOf(route, body, headers, worker) {
    const { counts, env } = limiter();
    expect(await send(env, route, body, headers, worker)).toBe("200");
    return counts.get("");
  }

  test("counts a small request once, and a large one in step with its work", async () => {
    expect(await countOf("grade", { ...puddle, answer })).toBe(1);
    expect(await countOf("tutor", { lessonId: "water-cycle", answer })).toBe(1);
    const [half, whole] = [
      await countOf("grade", { ...puddle, answers: paragraphs(100) }),
      await countOf("grade", { ...puddle, answers: paragraphs(200) }),
    ];
    expect(half).toBeGreaterThan(3);
    expect([2 * half - 1, 2 * half]).toContain(whole);
    expect(await countOf("similarity", { a: paragraphs(50).join(), b: paragraphs(50).join() })).toBeGreaterThan(3);
    expect(await countOf("grade", { ...puddle, answers: paragraphs(200) }, withToken)).toBe(1);
  });

  test("starts no work that it does not cover, whatever the caller's headers say", async () => {
    const worker = startInNode({ model: true });
    let products = 0;
    worker.hooks.onImport = (name) => {
      if (name === "run") products++;
    };
    const { env, counts } = limiter(5);
    const body = { ...puddle, answers: paragraphs(20) };
    expect(await send(env, "grade", body, { "work-paid": "100000" }, worker)).toBe("429 rate_limited");
    expect([products, counts.get("")]).toEqual([0, 6]);
  });

  test("counts the model's reading of a bundled item's marks when it is done, and not again", async () => {
    const marked = Array.from({ length: 12 }, (_, i) => ({ answer: `${paragraphs(1)} ${i}`, verdict: "correct" }));
    const worker = startInNode({
      model: true,
      lessons: { marks: { ...lesson, items: [{ ...lesson.items[0], marked }] } },
    });
    const body = { lessonId: "marks", itemId: "puddle", answer: "It dries" };
    expect(await countOf("grade", body, {}, worker)).toBeGreaterThan(4);
    expect(await countOf("grade", body, {}, worker)).toBe(1);
  });

  test("takes an IPv6 network for one address", async () => {
    const { counts, env } = limiter();
    for (const address of [
      "2001:db8:0:1::1",
      "2001:db8:0:1:a:b:c:d",
      "2001:db8::1:2:3:4:5",
      "2001:db8::1",
      "192.0.2.1",
    ]) {
      await send(env, "grade", { ...puddle, answer }, { "cf-connecting-ip": address });
    }
    expect(Object.fromEntries(counts)).toEqual({ "2001:db8:0:1": 3, "2001:db8:0:0": 1, "192.0.2.1": 1 });
  });

  test("that is broken refuses all but the token", async () => {
    const env = { API_TOKEN: token, RATE_LIMITER: "no binding" };
    expect(await send(env, "grade", { ...puddle, answer })).toBe("429 rate_limited");
    expect(await send(env, "grade", { ...puddle, answer }, withToken)).toBe("200");
  });
});

describe("as it is deployed", () => {
  const school = "https://school.example";
  let built;
  let worker;
  beforeAll(async () => {
    built = await bundle();
    const { vars } = JSON.parse(
      readFileSync(join(root, "wasm/edge/wrangler.jsonc"), "utf8").replace(/^ *\/\/.*/gm, ""),
    );
    const ours = { MODEL: "false", API_TOKEN: token, ALLOWED_ORIGINS: school };
    worker = await start(built.modules, { vars: { ...vars, ...ours }, rateLimit: 8 });
  });
  afterAll(() => worker?.close());

  test("own items need the token", async () => {
    expect(built.printed).not.toContain("LOCAL_DEV");
    for (const [path, body] of [
      ["/v1/grade", { item: lesson.items[0], answer }],
      ["/v1/tutor", { lesson }],
    ]) {
      expect((await ask(worker, path, body)).status).toBe(401);
      expect((await ask(worker, path, body, { headers: withToken })).status).toBe(200);
    }
  });

  test("a page can read that it is over the rate limit, and for how long", async () => {
    const [body, headers] = [{ ...puddle, answers: paragraphs(100) }, { origin: school }];
    const replies = [];
    for (let i = 0; i < 4; i++) replies.push(await ask(worker, "/v1/grade", body, { headers })); // a new minute may start
    expect(replies.find(({ status }) => status === 429).headers).toMatchObject({
      "retry-after": "60",
      "access-control-allow-origin": school,
      "access-control-expose-headers": "Retry-After",
    });
    expect(replies.filter(({ headers }) => "work" in headers)).toEqual([]);
    expect((await ask(worker, "/v1/grade", body, { headers: withToken })).status).toBe(200);
  });
});
