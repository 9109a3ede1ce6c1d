import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import lesson from "../../edge/lessons/water-cycle.json";
import { load } from "../../js/node.ts";
import { launch, open } from "../support/browser.ts";
import { root } from "../support/project.ts";
import { serve } from "../support/server.ts";
import { answer, conversation, waitForText } from "../support/tutor.ts";
import { ask } from "./contract.ts";
import { bundle, start } from "./workerd.ts";

const lessons = { "water-cycle": lesson, exam: { ...lesson, mode: "test" } };
const token = "a long, secret token";
const refusal = ({ status, json }) => `${status} ${json.code}`;

let built;
let worker;
beforeAll(async () => {
  built = await bundle();
  worker = await start(built.modules, { lessons, vars: { API_TOKEN: token, OWN_ITEMS: "true", ALLOWED_ORIGINS: "*" } });
});
afterAll(() => worker?.close());

test("a dialogue is the package's, turn for turn, for a bundled lesson and the caller's own", async () => {
  const grader = await load();
  let turn = { state: null };
  const answers = [undefined, "The sun drinks the water", "no idea", "The water evaporates 💨", ...Array(8).fill("?")];
  for (const answer of answers) {
    const { state } = turn;
    turn = grader.tutor(lesson, state, answer);
    expect((await ask(worker, "/v1/tutor", { lessonId: "water-cycle", state, answer })).json).toEqual(turn);
    expect((await ask(worker, "/v1/tutor", { lesson, state, answer })).json).toEqual(turn);
  }
  expect(turn.summary).toHaveLength(2);
});

test("a test is refused, with the token or without", async () => {
  for (const init of [{}, { headers: { authorization: `Bearer ${token}` } }]) {
    const reply = await ask(worker, "/v1/tutor", { lessonId: "exam", answer: "no idea" }, init);
    expect(refusal(reply)).toBe("403 test_lesson");
    expect(reply.text).not.toContain("evaporates");
  }
});

test("bad requests get problems", async () => {
  const lessonId = "water-cycle";
  const { state } = (await ask(worker, "/v1/tutor", { lessonId })).json;
  for (const [expected, body] of [
    ["400 invalid_argument", {}],
    ["400 invalid_argument", { lessonId, lesson }],
    ["400 invalid_argument", { lessonId, answer: 7 }],
    ["400 unknown_field", { lessonId, answers: [] }],
    ["404 unknown_lesson", { lessonId: "other" }],
    ["400 invalid_state", { lessonId, state: { ...state, finished: [{ score: 1 }] } }],
    ["400 unsupported_version", { lessonId, state: { version: 3 } }],
    ["400 lesson_changed", { lesson: { ...lesson, items: [{ id: "rain", references: ["Drops."] }] }, state }],
    ["413 answer_too_long", { lessonId, state, answer: "a".repeat(10_001) }],
  ]) {
    expect(refusal(await ask(worker, "/v1/tutor", body))).toBe(expected);
  }
});

test("with an endpoint, the element downloads no wasm and no key, and keeps an answer that could not be sent", async () => {
  const [host, browser] = await Promise.all([serve(root), launch()]);
  onTestFinished(() => Promise.all([host.close(), browser.close()]));
  const { page, requests } = await open(browser, `${host.url}wasm/test/js/pages/empty.html`);
  const bodies = [];
  const record = (response) => bodies.push(response.text());
  page.on("response", record);
  await page.evaluate((endpoint) => {
    const tutor = Object.assign(document.createElement("gistmark-tutor"), { endpoint });
    tutor.src = "/wasm/edge/lessons/water-cycle.json";
    document.querySelector("main").append(tutor);
  }, worker.url);
  await waitForText(page, "Why does a puddle");
  await answer(page, "no idea", "What does heat do");
  page.off("response", record); // a later body would be read as the page closes
  expect((await Promise.all(bodies)).join()).not.toMatch(/evaporate|condense/);

  await page.setOfflineMode(true);
  await answer(page, "The water evaporates", "Your answer was not marked");
  await page.setOfflineMode(false);
  await page.keyboard.press("Enter");
  await waitForText(page, "How do clouds form?");
  expect((await conversation(page)).filter((entry) => entry === "You: The water evaporates")).toHaveLength(1);
  expect(requests.filter((url) => /\.(wasm|json)$/.test(url))).toEqual([]);

  await page.$eval("gistmark-tutor", (tutor) => tutor.setAttribute("lesson-id", "exam"));
  await waitForText(page, "refuses a lesson");
});
