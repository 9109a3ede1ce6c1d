import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { loadWithEngine } from "gistmark/internal";
import { expect, test } from "vitest";
import { root } from "../../wasm/test/support/project.ts";
import { fullLesson, withItem } from "./support/lessons.ts";

const readJSON = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const schema = readJSON("dist/site/lesson.schema.json");
const fitsSchema = new Ajv({ strict: true, strictRequired: false }).compile(schema);
const { engine } = await loadWithEngine({ wasm: readFileSync(join(root, "wasm/js/gistmark.wasm")), model: false });

/** The Go parser's message, or "" for a sound lesson. */
function refusal(lesson) {
  try {
    engine.callWithText("lesson.parse", JSON.stringify(lesson));
    return "";
  } catch (error) {
    return error.message;
  }
}

/** The path of every value in a lesson, short of the insides of `meta`. */
function pathsIn(value, path = []) {
  const isLeaf = typeof value !== "object" || path.at(-1) === "meta";
  return [path, ...(isLeaf ? [] : Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key])))];
}

const valueAt = (path) => path.reduce((value, key) => value[key], fullLesson);

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  const copy = Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, replacement) });
  return Array.isArray(copy) ? copy.filter((entry) => entry !== undefined) : copy;
}

test("the schema and the parser accept the site's lessons and one with every field", () => {
  const lessons = readdirSync(join(root, "site/lessons")).filter((name) => name.endsWith(".json"));
  expect(lessons.length).toBeGreaterThanOrEqual(4);
  for (const lesson of [fullLesson, ...lessons.map((name) => readJSON(`site/lessons/${name}`))]) {
    expect([fitsSchema(lesson), fitsSchema.errors, refusal(lesson)]).toEqual([true, null, ""]);
  }
});

test.each([
  ["lesson", []],
  ["item", ["items", 0]],
  ["point", ["items", 1, "points", 0]],
  ["misconception", ["items", 0, "misconceptions", 0]],
  ["picture", ["items", 0, "picture"]],
  ["gloss", ["items", 0, "glosses", 0]],
  ["mark", ["items", 0, "marked", 0]],
])("the schema gives each %s the fields that the parser knows", (name, path) => {
  const lesson = replaced(fullLesson, [...path, "zzzzzz"], 1);
  const known = refusal(lesson).split("one of ")[1].split(", ");
  expect(known.sort()).toEqual(Object.keys((schema.definitions[name] ?? schema).properties).sort());
  expect(fitsSchema(lesson)).toBe(false);
});

test("the two agree on every value removed or replaced", () => {
  const texts = ["", " ", "test", "correct", ...[5000, 5001].map((length) => "é".repeat(length))];
  const replacements = [undefined, ...texts, -1, 0, 0.5, 1, 2, true, [], ["one"], {}];
  const outcomes = pathsIn(fullLesson)
    .slice(1)
    .flatMap((path) =>
      replacements.map((replacement) => {
        const lesson = JSON.parse(JSON.stringify(replaced(fullLesson, path, replacement)));
        const change = `${path.join(".")}: ${JSON.stringify(valueAt(path)).slice(0, 20)} to ${JSON.stringify(replacement)?.slice(0, 20)}`;
        return { change, fits: fitsSchema(lesson), refusal: refusal(lesson) };
      }),
    );
  // A schema cannot count the points, and has no reason to offer the empty mode that the parser lets pass.
  const beyondSchemas = /pointsNeeded must be from 1 to the number of points, 1|^mode: "practice" to ""/;
  expect(
    outcomes.filter(({ change, fits, refusal }) => fits !== !refusal && !beyondSchemas.test(change + refusal)),
  ).toEqual([]);
  expect(outcomes.filter(({ fits }) => fits).length).toBeGreaterThan(100);
  expect(outcomes.filter(({ fits }) => !fits).length).toBeGreaterThan(100);
});

test.each([
  [true, 0, { question: "q".repeat(10_000), context: "c".repeat(10_000) }],
  [false, 0, { question: "q".repeat(10_001) }],
  [false, 0, { context: "c".repeat(10_001) }],
  [false, 0, { references: Array(201).fill("r") }],
  [true, 0, { marked: Array(1000).fill({ answer: "a", verdict: "correct" }) }],
  [false, 0, { marked: Array(1001).fill({ answer: "a", verdict: "correct" }) }],
  [false, 0, { marked: [{ answer: "a".repeat(10_001), verdict: "correct" }] }],
  [false, 0, { references: undefined, marked: undefined }],
  [false, 0, { pointsNeeded: 1 }],
  [true, 0, { tolerance: 0, unitRequired: true, caseSensitive: false, ordered: true }],
  [false, 0, { tolerancePercent: -1 }],
  [false, 0, { tolerance: 1, tolerancePercent: 1 }],
  [true, 0, { prose: true }],
  [false, 0, { prose: true, ordered: false }],
  [false, 1, { references: ["sight"] }],
  [false, 1, { hints: ["Think."] }],
])("the two agree on limits and on fields that exclude each other: case %#", (isSound, index, change) => {
  const lesson = JSON.parse(JSON.stringify(withItem(index, change)));
  expect([fitsSchema(lesson), refusal(lesson) === ""]).toEqual([isSound, isSound]);
});
