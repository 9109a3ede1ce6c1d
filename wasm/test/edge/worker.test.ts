import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { load } from "../../js/node.ts";
import { kinds, shapes, writer } from "../support/worst-inputs.ts";
import { ask, documentedPaths } from "./contract.ts";
import { bundle, fetchAfresh, start } from "./workerd.ts";

const heart = { id: "heart", question: "What does the heart do?", references: ["It pumps oxygenated blood."] };
const right = "It pumps oxygenated blood";
const lessons = {
  drill: { version: 1, title: "Drill", items: [heart] },
  exam: { version: 1, title: "Exam", mode: "test", items: [heart] },
};
const token = "a long, secret token";
const school = "https://school.example";
const bearer = (value) => ({ headers: { authorization: `Bearer ${value}` } });
const refusal = ({ status, json }) => `${status} ${json.code}`;

let built;
let worker;
let grader;
let matcher;
beforeAll(async () => {
  [built, grader, matcher] = await Promise.all([bundle(), load(), load({ model: false })]);
  const vars = { API_TOKEN: token, OWN_ITEMS: "true", ALLOWED_ORIGINS: `https://other.example, ${school}/` };
  worker = await start(built.modules, { lessons, vars });
});
afterAll(() => worker?.close());

async function startAnother(options) {
  const another = await start(built.modules, options);
  onTestFinished(another.close);
  return another;
}

test("wrangler's dry run binds the rate limiter", () => {
  expect(built.printed).toContain("RATE_LIMITER");
});

test("openapi.json has every route", async () => {
  const { json } = await ask(worker, "/v2/%zz");
  expect(json.detail.match(/\/v1\/\w+/g)).toEqual(documentedPaths.toSorted());
  expect((await ask(worker, "/v1/health")).json).toEqual({ status: "ok", version: grader.version });
});

describe("marking", () => {
  test("gives the package's results", async () => {
    const answers = ["🫀 It pumps blod", "It digests food", ""];
    expect((await ask(worker, "/v1/grade", { item: heart, answer: answers[0] })).json).toEqual(
      grader.grade(heart, answers[0]),
    );
    answers.push("a".repeat(10_001));
    expect((await ask(worker, "/v1/grade", { item: heart, answers })).json.results).toEqual(
      grader.gradeAll(heart, answers),
    );
  });

  test("with MODEL false gives the matcher's, and holds no model", async () => {
    const free = await startAnother({ vars: { MODEL: " False", OWN_ITEMS: "true" } });
    const answer = "It sends blood that is full of oxygen round the body";
    expect(matcher.grade(heart, answer)).not.toEqual(grader.grade(heart, answer));
    expect((await ask(free, "/v1/grade", { item: heart, answer })).json).toEqual(matcher.grade(heart, answer));
    expect((await free.probe()).modelMemory).toBe(0);
  });

  test("does not start with a MODEL that is neither true nor false", async () => {
    await expect(start(built.modules, { vars: { MODEL: "of" } })).rejects.toThrow();
  });

  test("marks an empty batch", async () => {
    expect((await ask(worker, "/v1/grade", { item: heart, answers: [] })).json).toEqual({ results: [] });
  });

  test("compares texts as the package does", async () => {
    const [a, b] = ["🫀 The heart pumps blood", "Blood is moved by a muscle"];
    const options = { measure: "wup", matching: "greedy", matrix: true };
    expect((await ask(worker, "/v1/similarity", { a, b, ...options })).json).toEqual(grader.similarity(a, b, options));
    expect(refusal(await ask(worker, "/v1/similarity", { a, b, measure: "cos" }))).toBe("400 invalid_option");
    expect(refusal(await ask(worker, "/v1/similarity", { a }))).toBe("400 invalid_argument");
  });

  test("gives each of many callers its own reply, from one instance", async () => {
    const before = await worker.probe();
    const asked = Array.from({ length: 100 }, (_, i) => ({ points: [{ id: `p${i}`, references: [right] }] }));
    const replies = await Promise.all(asked.map((item) => ask(worker, "/v1/grade", { item, answer: right })));
    expect(replies.map(({ json }) => json.points[0].id)).toEqual(asked.map(({ points }) => points[0].id));
    expect(await worker.probe()).toEqual(before);
  });
});

describe("lessons", () => {
  test("a practice lesson is open, and its replies hold nothing of the key", async () => {
    for (const sent of [{ answer: "It pumps" }, { answers: ["It pumps", "oxygenatd", right] }]) {
      const { status, text, json } = await ask(worker, "/v1/grade", { lessonId: "drill", itemId: "heart", ...sent });
      expect(status).toBe(200);
      expect(text).not.toMatch(/oxygenated|blood/);
      expect((json.results ?? [json]).flatMap(({ evidence }) => evidence)).toEqual([]);
    }
  });

  test("a test lesson needs the token", async () => {
    const body = { lessonId: "exam", itemId: "heart", answer: right };
    expect((await ask(worker, "/v1/grade", body, bearer(token))).json).toMatchObject({
      verdict: "correct",
      evidence: [],
    });
    for (const init of [{}, bearer(""), bearer("a long"), bearer(`${token}!`), bearer("warm-up")]) {
      const reply = await ask(worker, "/v1/grade", body, init);
      expect([refusal(reply), reply.headers["www-authenticate"]]).toEqual(["401 token_required", "Bearer"]);
    }
    expect(refusal(await ask(worker, "/v1/grade", { ...body, itemId: "lungs" }))).toBe("401 token_required");
  });

  test("with no token set, only practice lessons are marked", async () => {
    const strict = await startAnother({ lessons, vars: { MODEL: "false" } });
    const body = { lessonId: "exam", itemId: "heart", answer: right };
    for (const init of [{}, bearer(""), bearer("undefined"), bearer("warm-up")]) {
      expect(refusal(await ask(strict, "/v1/grade", body, init))).toBe("403 token_not_set");
      expect(refusal(await ask(strict, "/v1/grade", { item: heart, answer: right }, init))).toBe("403 token_not_set");
    }
    const practice = await ask(strict, "/v1/grade", { ...body, lessonId: "drill" }, { headers: { origin: school } });
    expect(practice.json.verdict).toBe("correct");
    expect(practice.headers).not.toHaveProperty("access-control-allow-origin");
  });
});

describe("refusals", () => {
  const huge = JSON.stringify({ item: heart, answer: "a".repeat(2 ** 20) });
  test.each([
    ["no body", "", "400 invalid_json"],
    ["broken JSON", '{"item": ', "400 invalid_json"],
    ["deep nesting", "[".repeat(40_000), "400 invalid_json"],
    [
      "the deepest nesting that parses",
      `{"item": ${"[".repeat(9_999)}${"]".repeat(9_999)}, "answer": "a"}`,
      "400 invalid_item",
    ],
    ["a list", [], "400 invalid_argument"],
    ["an unknown field", { item: heart, anwser: "a" }, "400 unknown_field"],
    ["a bad item", { item: {}, answer: "a" }, "400 invalid_item"],
    ["no answer", { item: heart }, "400 invalid_argument"],
    ["answer and answers", { item: heart, answer: "a", answers: [] }, "400 invalid_argument"],
    ["an item and a lesson", { item: heart, lessonId: "drill", itemId: "heart", answer: "a" }, "400 invalid_argument"],
    ["an unknown lesson", { lessonId: "none", itemId: "heart", answer: "a" }, "404 unknown_lesson"],
    ["an unknown item", { lessonId: "drill", itemId: "none", answer: "a" }, "404 unknown_item"],
    ["a long answer", { item: heart, answer: "a".repeat(10_001) }, "413 answer_too_long"],
    ["201 answers", { item: heart, answers: Array(201).fill("a") }, "413 too_many_answers"],
    ["a bad item and no answers", { item: {}, answers: [] }, "400 invalid_item"],
    ["300,000 points", { item: { points: Array(300_000).fill({}) }, answer: "a" }, "413 too_many_values"],
    ["20,000 points", { item: { points: Array(20_000).fill({}) }, answer: "a" }, "413 too_much_work"],
    ["a large body", huge, "413 body_too_large"],
    ["a large body of no declared length", new Blob([huge]).stream(), "413 body_too_large"],
  ])("%s", async (_, body, expected) => {
    const { deaths } = await worker.probe();
    expect(refusal(await ask(worker, "/v1/grade", body))).toBe(expected);
    expect((await worker.probe()).deaths).toBe(deaths);
  });

  test("nothing at the limits: 200 answers, one of 10,000 characters, in a body of 1 MB", async () => {
    const body = JSON.stringify({ item: heart, answers: ["a".repeat(10_000), ...Array(199).fill(right)] });
    for (const send of [(text) => text, (text) => new Blob([text]).stream()]) {
      const { json } = await ask(worker, "/v1/grade", send(body.padEnd(2 ** 20)));
      expect(json.results.filter(({ verdict }) => verdict)).toHaveLength(200);
      expect(refusal(await ask(worker, "/v1/grade", send(body.padEnd(2 ** 20 + 1))))).toBe("413 body_too_large");
    }
  });

  test("a body may have 50,000 values, and what is inside a string is none", async () => {
    const answer = `\\"${",[{".repeat(100)}\\`;
    const send = (values) =>
      ask(worker, "/v1/grade", { answer, item: { references: ["a"], meta: Array(values - 6).fill(0) } });
    expect((await send(50_000)).status).toBe(200);
    expect(refusal(await send(50_001))).toBe("413 too_many_values");
  });

  test("answers past 2 MB of results are handed back, and the memory holds", async () => {
    const text = writer(kinds["distinct words"]);
    const [item, answers] = [shapes["200 points"](() => text(25)), Array.from({ length: 200 }, () => text(8))];
    const worker = await startAnother({ vars: { MODEL: "false", OWN_ITEMS: "true" } }); // the model would take minutes over it
    const before = await worker.probe();
    const { results } = (await ask(worker, "/v1/grade", { item, answers })).json;
    const marked = results.filter(({ verdict }) => verdict);
    expect(marked).toEqual(matcher.gradeAll(item, answers.slice(0, marked.length)));
    expect(results.slice(marked.length).map(({ error }) => error.code)).toEqual(
      Array(200 - marked.length).fill("reply_too_large"),
    );
    const sizeOf = (list) => Buffer.byteLength(JSON.stringify(list));
    expect(sizeOf(marked.slice(0, -1))).toBeLessThan(2 * 2 ** 20);
    expect(sizeOf(marked)).toBeGreaterThan(2 * 2 ** 20);
    expect(await worker.probe()).toEqual(before);
  });

  test("a wrong method", async () => {
    const reply = await ask(worker, "/v1/grade");
    expect([refusal(reply), reply.headers.allow]).toEqual(["405 method_not_allowed", "POST, OPTIONS"]);
  });
});

test("only the listed origins' pages may read replies", async () => {
  const preflight = (origin) =>
    fetchAfresh(`${worker.url}/v1/grade`, {
      method: "OPTIONS",
      headers: { origin, "access-control-request-method": "POST" },
    });
  const allowed = await preflight(school);
  expect(allowed.status).toBe(204);
  expect(Object.fromEntries(allowed.headers)).toMatchObject({
    "access-control-allow-origin": school,
    "access-control-allow-headers": "Authorization, Content-Type",
    vary: "Origin",
  });
  const refused = await preflight(`${school}.test`);
  expect([refused.status, refused.headers.get("access-control-allow-origin")]).toEqual([403, null]);
  const problem = await ask(worker, "/v1/grade", "{", { headers: { origin: school } });
  expect(problem.headers["access-control-allow-origin"]).toBe(school);
});

test("a program that dies is restarted, every reply has its CORS headers, and no answer is logged", async () => {
  const body = { lessonId: "exam", itemId: "heart", answer: right };
  const { deaths } = await worker.probe(1);
  expect((await ask(worker, "/v1/grade", body, bearer(token))).json.verdict).toBe("correct");
  expect((await worker.probe(2)).deaths).toBe(deaths + 1);
  for (const [path, expected] of [
    ["/v1/grade", "500 internal_error"],
    ["/v1/grade", "401 token_required"],
    ["/v1/health", "405 method_not_allowed"],
    ["/", "404 not_found"],
  ]) {
    const reply = await ask(worker, path, body, { headers: { origin: school } });
    expect(refusal(reply)).toBe(expected);
    expect(reply.headers).toMatchObject({ "access-control-allow-origin": school, "cache-control": "no-store" });
  }
  expect((await worker.probe()).instances).toBe(1);
  await expect.poll(() => worker.log.join("")).toContain("will be restarted");
  expect(worker.log.join("")).not.toMatch(/pumps|secret/);
});
