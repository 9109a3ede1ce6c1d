import { beforeAll, describe, expect, test } from "vitest";
import { GistmarkError, type Grader, load } from "../../js/node.ts";

const heart = { question: "What does the heart do?", references: ["It pumps blood around the body."] };

let grader: Grader;
beforeAll(async () => {
  grader = await load();
});

function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(GistmarkError);
    return `${error.code}: ${error.message}`;
  }
  return "no refusal";
}

describe("grade", () => {
  test("tells a right answer from a wrong one", () => {
    expect(grader.grade(heart, "The heart pumps blood around the body")).toMatchObject({ verdict: "correct" });
    expect(grader.grade(heart, "It digests food").verdict).not.toBe("correct");
  });

  test.each(["🫀👩‍⚕️ é", "\ud83d", "\ufeff", "a\nb\0"])("gives spans that slice the texts after %j", (prefix) => {
    const texts = { reference: `${prefix} It pumps blood.`, answer: `${prefix} ${prefix} it pumps blood` };
    const { evidence } = grader.grade({ references: [texts.reference] }, texts.answer);
    const pairs = evidence.map(({ spans }) => spans.map(({ source, start, end }) => texts[source].slice(start, end)));
    expect(pairs).toContainEqual(["blood", "blood"]);
  });

  test("sees every change to an item that it has seen before", () => {
    const item = structuredClone(heart);
    const answer = "It pumps blood around the body";
    expect(grader.grade(item, answer).verdict).toBe("correct");
    item.references[0] = "It filters waste into urine.";
    expect(grader.grade(item, answer).verdict).not.toBe("correct");
    item.references.push(heart.references[0]);
    expect(grader.grade(item, answer).verdict).toBe("correct");
  });

  test("ignores meta, even where it has no JSON form", () => {
    const item = { ...heart, meta: { big: 1n } };
    expect(grader.grade(item, "pumps blood")).toEqual(grader.grade(heart, "pumps blood"));
  });

  test.each([
    [{ ...heart, refrences: [] }, "a", /^unknown_field: .*"refrences"/],
    [{ references: "It pumps." }, "a", /^invalid_item: references must be a list/],
    [{ points: [{ references: ["a"], weight: Number.NaN }] }, "a", /^invalid_item: points\[0\].weight/],
    [{}, "a", /^invalid_item: .*nothing to mark against/],
    [undefined, "a", /^invalid_item: the item is missing/],
    [null, "a", /^invalid_item: the item is missing/],
    ["a question", "a", /^invalid_item: the item must be an object/],
    [heart, 7, /^invalid_answer/],
    [heart, undefined, /^invalid_answer/],
  ])("refuses %j with %j", (item, answer, expected) => {
    expect(refusal(() => grader.grade(item, answer))).toMatch(expected);
  });

  test("counts the limit in characters", () => {
    expect(grader.grade(heart, "🫀".repeat(10_000)).verdict).not.toBe("correct");
    for (const answer of ["🫀".repeat(10_001), "a".repeat(10_001), "a".repeat(1e8)]) {
      expect(refusal(() => grader.grade(heart, answer))).toMatch(/^answer_too_long: .*10000/);
    }
  });
});

describe("gradeAll", () => {
  test("equals grade on each answer, across the parts of a batch", () => {
    const answers = Array.from({ length: 600 }, (_, i) => `${" ".repeat(i % 7)}pumps ${i % 3 ? "blood" : "air"}`);
    expect(grader.gradeAll(heart, answers)).toEqual(answers.map((answer) => grader.grade(heart, answer)));
  });

  test("reports bad answers in their places", () => {
    const results = grader.gradeAll(heart, ["a".repeat(10_001), "pumps blood", null, 1n]);
    const codes = results.map((result) => result.error?.code);
    expect(codes).toEqual(["answer_too_long", undefined, "invalid_answer", "invalid_answer"]);
  });

  test("takes 50,000 answers", () => {
    expect(grader.gradeAll(heart, Array(50_000).fill("")).filter(({ verdict }) => verdict)).toHaveLength(50_000);
  });

  test("throws on a bad item or too many answers", () => {
    expect(grader.gradeAll(heart, [])).toEqual([]);
    expect(refusal(() => grader.gradeAll({}, []))).toMatch(/^invalid_item/);
    expect(refusal(() => grader.gradeAll(heart, "pumps"))).toMatch(/^invalid_argument/);
    expect(refusal(() => grader.gradeAll(heart, Array(50_001).fill("a")))).toMatch(/^too_many_answers: .*50000/);
  });
});

test.each(["group", "nextToMark"])("%s takes 5,000 answers and no more", (call) => {
  expect(refusal(() => grader[call](heart, Array(5_000).fill("a")))).toBe("no refusal");
  expect(refusal(() => grader[call](heart, Array(5_001).fill("a")))).toMatch(/^too_many_answers: .*5000/);
});

test("lint points at the mistake", () => {
  const reference = "🫀 It pumps blood around the bodey.";
  const spans = grader.lint({ references: [reference] }).flatMap((warning) => warning.spans);
  expect(spans.map(({ start, end }) => reference.slice(start, end))).toEqual(["bodey"]);
  expect(grader.lint(heart)).toEqual([]);
  expect(refusal(() => grader.lint({}))).toMatch(/^invalid_item/);
});
