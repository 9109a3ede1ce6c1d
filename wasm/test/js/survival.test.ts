// Seeded odd input for every call. This runs the shrunk wasm file through many collections and stack growths.

import { expect, onTestFinished, test, vi } from "vitest";
import { GistmarkError, load } from "../../js/node.ts";
import { readRows, root } from "../support/project.ts";

const rows = ["sciences", "rubric"].flatMap((name) => readRows(`${root}/core/testdata/cases/${name}.jsonl`));
const oddTexts = [
  ...["", "\n", "\0", "\ud83d", "\udc00", "🫀", "e\u0301", "İß", "\u202e", "水", "__proto__", "\\", '"'],
  ...["not", "n't", "or", "than", "because", "neither", "it", "'s", ",", ";", "?", "(", ")", "-", "/", "<b>", "&amp"],
  ...["1e999", "0/0", "-0", "½", "m/s^", "=", "%", "9".repeat(400), "a".repeat(400)],
];
const oddValues = [null, undefined, -1, 0.5, 1e300, Number.NaN, true, "", " ", [], [[]], [null], {}, { a: {} }, 1n];

let seed = 1;
function below(n) {
  seed = (seed * 48271) % 2147483647;
  return seed % n;
}
const oneOf = (list) => list[below(list.length)];

function garbled(text) {
  const words = text.split(" ").map((word) => (below(4) ? word : oneOf(oddTexts) + oneOf(["", word])));
  return words.join(below(10) ? " " : "").repeat(below(40) ? 1 : 12);
}

/** A copy in which some texts are garbled, and a few values are of the wrong kind. */
function damaged(value) {
  if (below(60) === 0) return oneOf(oddValues);
  if (typeof value === "string") return value.includes(" ") && below(2) ? garbled(value) : value;
  if (Array.isArray(value)) return value.map(damaged);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, damaged(field)]));
}

function argumentsFor(grader) {
  const { item, answer } = oneOf(rows);
  const answers = [answer, oneOf(rows).answer, garbled(answer)];
  const taught = { ...item, marked: [{ answer: answers[2], verdict: oneOf(["correct", "incorrect"]) }] };
  const lesson = { version: 1, title: "Odd input", items: [{ question: "Why is that?", ...item, id: "only" }] };
  const measure = oneOf(["lsa", "path", "lch", "wup", "res", "jcn", "lin"]);
  return {
    grade: [item, answer],
    gradeAll: [taught, answers],
    nextToMark: [taught, answers],
    group: [item, answers],
    lint: [item],
    wordSimilarity: [oneOf(answer.split(" ")), oneOf(oddTexts), { measure }],
    similarity: [answer, answers[1], { measure, matching: oneOf(["optimal", "greedy", "optgreedy"]) }],
    concepts: [item, answer, { implicit: true }],
    tutor: [lesson, grader.tutor(lesson, null).state, answer],
  };
}

test.each([
  { model: false, rounds: 120 },
  { model: true, rounds: 12 },
])("every call answers or refuses odd input, and the instance lives: model $model", async ({ model, rounds }) => {
  const grader = await load({ model });
  const replacements = vi.spyOn(WebAssembly, "Instance");
  onTestFinished(() => replacements.mockRestore());
  const before = rows.slice(0, 50).map(({ item, answer }) => grader.grade(item, answer));
  const [answered, faults] = [new Set(), []];
  for (let round = 0; round < rounds; round++) {
    for (const [call, sound] of Object.entries(argumentsFor(grader))) {
      const args = sound.map(damaged);
      try {
        const reply = grader[call](...args);
        if (JSON.stringify(reply).includes("internal_error")) faults.push({ call, args, reply });
        answered.add(call);
      } catch (error) {
        if (!(error instanceof GistmarkError) || error.code === "internal_error") faults.push({ call, args, error });
      }
    }
  }
  expect(faults).toEqual([]);
  expect([...answered, "version"].toSorted()).toEqual(Object.keys(grader).toSorted());
  expect(rows.slice(0, 50).map(({ item, answer }) => grader.grade(item, answer))).toEqual(before);
  expect(replacements).not.toHaveBeenCalled();
});
