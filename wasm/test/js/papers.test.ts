import { beforeAll, expect, test } from "vitest";
import { type Grader, load } from "../../js/node.ts";

let grader: Grader;
beforeAll(async () => {
  grader = await load({ model: false });
});

test("wordSimilarity gives WordNet::Similarity's values", () => {
  expect(grader.wordSimilarity("motion", "speed", { measure: "res", pos: "noun", raw: true })).toBeCloseTo(5.954619, 6);
  expect(grader.wordSimilarity("motion", "speed", { measure: "path", pos: "noun", senses: "first" })).toBe(0.125);
  expect(grader.wordSimilarity("free fall", "free_fall")).toBe(1);
  expect(grader.wordSimilarity("zorblat", "speed")).toBe(0);
});

test("similarity points into the texts, past emoji", () => {
  const [a, b] = ["🚀 The speed of light", "…🙂 velocity"];
  const { score, pairs, matrix } = grader.similarity(a, b, { measure: "wup", matrix: true });
  expect(score).toBeGreaterThan(0.5);
  expect(pairs).toHaveLength(1);
  expect(a.slice(pairs[0].a.start, pairs[0].a.end)).toBe(pairs[0].a.text);
  expect(matrix.b).toEqual([{ text: "velocity", start: 4, end: 12 }]);
  expect(grader.similarity("", "speed")).toEqual({ score: 0, forward: 0, backward: 0, pairs: [] });
});

test("concepts credits an elliptical answer only under the rules", () => {
  const item = { question: "How do the two forces compare?", references: ["The two forces are equal."] };
  expect(grader.concepts(item, "🙂 equal")).toMatchObject({
    ecc: 1,
    answer: [{ id: "a1", start: 3, end: 8, links: ["r2"] }],
    reference: [{ given: true }, { given: false }],
    context: [],
  });
  expect(grader.concepts(item, "equal", { implicit: false }).ecc).toBe(0.5);
});

test.each([
  ["unknown_field", "mesure", () => grader.similarity("a", "b", { mesure: "wup" })],
  ["invalid_option", "wup", () => grader.wordSimilarity("a", "b", { measure: "wu" })],
  ["invalid_option", "options", () => grader.wordSimilarity("a", "b", "wup")],
  ["invalid_option", "implicit", () => grader.concepts({ references: ["a"] }, "a", { implicit: "no" })],
  ["invalid_argument", "strings", () => grader.similarity("a")],
  ["text_too_long", "first", () => grader.similarity("a".repeat(50_000), "b")],
])("refuses with %s, naming %s", (code, mention, call) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(mention) }));
});
