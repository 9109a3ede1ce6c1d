// A request's budget of work, and the isolate's memory.

import { beforeEach, describe, expect, test, vi } from "vitest";
import lesson from "../../edge/lessons/water-cycle.json";
import { kinds, shapes, writer } from "../support/worst-inputs.ts";
import { post, startInNode } from "./in-node.ts";
import { largestAdmitted, requests } from "./largest.ts";

const workers = { "with the model": startInNode({ model: true }), without: startInNode() };
const sentence = "The heat of the sun makes the water in the puddle evaporate, so that it goes up into the air.";
const many = (count, text = sentence) => Array.from({ length: count }, (_, i) => `${text}${" ".repeat(i % 2)}`);
const marks = (count) => many(count).map((answer) => ({ answer, verdict: "correct" }));
const [puddle] = lesson.items;

/** With next to nothing paid, a request within the budget gets as far as the bill, and no further. */
const isAdmitted = ({ instance }, route, body) => ({ 402: true, 413: false })[post(instance, route, body, 1e-9).status];

const deaths = vi.spyOn(console, "error");
beforeEach(() => {
  deaths.mockClear();
});

describe.each(Object.entries(workers))("%s", (_, worker) => {
  test("ordinary requests are within the budget", () => {
    for (const { id: itemId } of lesson.items) {
      expect(isAdmitted(worker, "grade", { lessonId: "water-cycle", itemId, answers: many(200) })).toBe(true);
    }
    const essay = many(200).join(" ").slice(0, 10_000);
    expect(isAdmitted(worker, "grade", { item: puddle, answer: essay })).toBe(true);
    expect(isAdmitted(worker, "grade", { item: { ...puddle, marked: marks(100) }, answers: many(30) })).toBe(true);
    expect(isAdmitted(worker, "tutor", { lesson, answer: essay })).toBe(true);
    expect(isAdmitted(worker, "similarity", { a: essay, b: essay })).toBe(true);
  });

  test("200 references with 95 long answers are refused", () => {
    const text = writer(kinds["distinct words"]);
    const body = { item: shapes["200 references"](text), answers: Array.from({ length: 95 }, () => text(10_000)) };
    const { status, text: reply } = post(worker.instance, "grade", body);
    expect([status, JSON.parse(reply).code]).toEqual([413, "too_much_work"]);
  });

  test("a refusal says how many answers fit", () => {
    const batch = (count) => ({ item: puddle, answers: many(count, sentence.repeat(30)) });
    const fitting = Number(post(worker.instance, "grade", batch(200)).text.match(/send the first (\d+) answers/)[1]);
    expect([fitting, fitting + 1].map((count) => isAdmitted(worker, "grade", batch(count)))).toEqual([true, false]);
  });

  test("an answer that is too long fails alone, and costs nothing", () => {
    const answers = [...Array(90).fill("a".repeat(10_001)), "The water evaporates"];
    const { results } = JSON.parse(post(worker.instance, "grade", { item: puddle, answers }).text);
    expect([results[0].error.code, results.at(-1).verdict]).toEqual(["answer_too_long", "correct"]);
  });
});

test("without the model, a thousand marks and a batch are within the budget", () => {
  const body = { item: { ...puddle, marked: marks(1000) }, answers: many(200) };
  expect(Object.values(workers).map((worker) => isAdmitted(worker, "grade", body))).toEqual([false, true]);
});

test("the tutor refuses a test as a test, however large", () => {
  const exam = { ...lesson, mode: "test", items: [{ ...puddle, marked: marks(1000) }] };
  const { text } = post(workers["with the model"].instance, "tutor", { lesson: exam, answer: sentence });
  expect(JSON.parse(text).code).toBe("test_lesson");
});

test("a batch that outruns its estimate is stopped, and keeps the marks that were made", () => {
  // Letters at random make three times the word pieces of English. The kernels are skipped, to save half a minute.
  const { instance, hooks } = startInNode({ model: true });
  hooks.skipsKernels = true;
  const text = writer(kinds["short non-words"]);
  const answers = Array.from({ length: 200 }, () => `the water is ${text(80).replaceAll(/[aeiou]/g, "q")} in the air`);
  const { work, text: reply } = post(instance, "grade", { item: puddle, answers });
  const { results } = JSON.parse(reply);
  const stop = results.findIndex(({ error }) => error);
  expect(stop).toBeGreaterThan(0);
  expect(results.slice(stop).map(({ error }) => error.code)).toEqual(Array(200 - stop).fill("too_much_work"));
  expect(work).toBeGreaterThan(24_000);
  expect(
    JSON.parse(post(instance, "grade", { item: puddle, answers: answers.slice(-1) }).text).results[0],
  ).toHaveProperty("verdict");
});

// `./build.sh bench budget` tries every shape and kind.
test.each([
  ["a long answer, 200 references", "one word"],
  ["a short answer, 200 points", "formula"],
  ["a turn, 200 points", "short non-words"],
  ["a turn, many items", "distinct words"],
])("the memory holds the largest of %s, %s", (shape, kind) => {
  const { instance } = workers.without;
  expect(post(instance, ...largestAdmitted(instance, requests[shape], kinds[kind])).status).toBe(200);
});

test("Go's memory cannot grow, and with the model and the largest bundle it leaves JavaScript room", () => {
  const large = (id) => ({ ...lesson, id, meta: "a".repeat(1_950_000) });
  const small = Array.from({ length: 400 }, (_, i) => [`small ${i}`, lesson]);
  const lessons = { first: large("first"), second: large("second"), ...Object.fromEntries(small) };
  const { instance, memory, kernels } = startInNode({ model: true, lessons });
  expect(() => memory.grow(1)).toThrow(RangeError);
  const snapshot = 4 * new Int32Array(memory.buffer).findLastIndex(Boolean);
  const javaScript = 5e6;
  const whole = memory.buffer.byteLength + snapshot + kernels.buffer.byteLength + JSON.stringify(lessons).length;
  expect(whole + javaScript).toBeLessThan(128e6);
  for (const lessonId of ["first", "second", "second", "small 0", "small 399", "first"]) {
    const { text } = post(instance, "grade", { lessonId, itemId: "puddle", answer: "The water evaporates" });
    expect(JSON.parse(text).verdict).toBe("correct");
  }
  expect(deaths).not.toHaveBeenCalled();
});

test("a program that runs out of memory is put back, and answers", () => {
  const { instance, memory } = workers.without;
  const body = { lessonId: "water-cycle", itemId: "puddle", answer: "It drys up" };
  const expected = post(instance, "grade", body);
  // No request is known to do it, so this is a bundled lesson that the build would refuse.
  const swollen = startInNode({ lessons: { "water-cycle": lesson, huge: { ...lesson, meta: "a".repeat(6e7) } } });
  expect(post(swollen.instance, "tutor", { lessonId: "huge" })).toBe("died");
  expect(swollen.memory.buffer.byteLength).toBe(memory.buffer.byteLength);
  expect(post(swollen.instance, "grade", body)).toEqual(expected);
});
