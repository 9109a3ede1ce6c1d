import { beforeAll, expect, test } from "vitest";
import { load } from "../../js/node.ts";

const item = {
  id: "puddle",
  question: "Why does a puddle disappear? 🌞",
  references: ["The water evaporates."],
  hints: ["What does water do in the heat?"],
};
const lesson = { version: 1, title: "Weather", items: [item] };

let grader;
beforeAll(async () => {
  grader = await load();
});

test("a dialogue goes on from a stored state to its summary", () => {
  const opening = grader.tutor(lesson, null);
  expect(opening).toMatchObject({ reply: item.question, done: false, title: "Weather", finished: 0, total: 1 });
  const hinted = grader.tutor(lesson, opening.state, "");
  expect(hinted.messages.at(-1)).toEqual({ kind: "hint", text: item.hints[0] });
  expect(grader.tutor(lesson, JSON.parse(JSON.stringify(hinted.state)), "It evaporates")).toMatchObject({
    done: true,
    score: 0.75,
    mark: { itemId: "puddle", verdict: "correct", review: false, points: [{ status: "met" }] },
    summary: [{ itemId: "puddle", question: item.question, score: 0.75, hints: 1, told: 0 }],
  });
});

test("a picture comes back whole, and one that is too large or is elsewhere is refused", () => {
  const pictured = (src) => grader.tutor({ ...lesson, items: [{ ...item, picture: { src, alt: "A puddle." } }] }, null);
  const src = `data:image/png;base64,${"A".repeat(400_000)}`;
  expect(pictured(src).messages[0]).toEqual({ kind: "picture", text: "A puddle.", src });
  expect(() => pictured(src + "A".repeat(100_000))).toThrow("picture.src is over the limit");
  expect(() => pictured("https://example.org/a.png")).toThrow("must hold the picture itself");
});

test("meta is ignored, whatever it holds", () => {
  const meta = { big: 1n };
  expect(grader.tutor({ ...lesson, meta, items: [{ ...item, meta }] }, null)).toEqual(grader.tutor(lesson, null));
});

test("bad arguments are refused by name", () => {
  const { state } = grader.tutor(lesson, null);
  for (const [code, message, ...args] of [
    ["invalid_lesson", "must be an object", undefined, null],
    ["invalid_lesson", "must be an object", JSON.stringify(lesson), null],
    ["invalid_lesson", "items", { ...lesson, items: 3 }, null],
    ["unknown_field", 'item 1 ("puddle")', { ...lesson, items: [{ ...item, hint: "x" }] }, null],
    ["test_lesson", "practice", { ...lesson, mode: "test" }, null],
    ["lesson_changed", "start again", { ...lesson, items: [{ id: "rain", references: ["Drops."] }] }, state],
    ["invalid_state", "unchanged", lesson, "It evaporates"],
    ["invalid_state", "unchanged", lesson, { ...state, points: [] }],
    ["unsupported_version", "version 3", lesson, { ...state, version: 3 }],
    ["invalid_answer", "string", lesson, state, 7],
    ["answer_too_long", "10000", lesson, state, "a".repeat(1e6)],
  ]) {
    const error = expect.objectContaining({ code, message: expect.stringContaining(message) });
    expect(() => grader.tutor(...args)).toThrow(error);
  }
});
