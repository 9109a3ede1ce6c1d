import Papa from "papaparse";
import { expect, test } from "vitest";
import { gradebookOf, writersOf } from "./gradebook.ts";
import { defaultTitle, forCanvas, forMoodle } from "./imports.ts";
import { misconceptions, mostMissed } from "./insights.ts";

const [first, second] = [{ answers: ["right", "cold", "it is cold", "magic"] }, { answers: ["half"] }];
const marks = [
  { verdict: "correct", earned: 2, worth: 2 },
  { verdict: "incorrect", earned: 0, worth: 2, missed: ["Ice is light."] },
  { verdict: "incorrect", earned: 0, worth: 2, missed: ["Ice is light."] },
  { verdict: "contradictory", earned: 0, worth: 2, missed: ["Ice is light."], misconception: "It is magic." },
];
const student = (details, ...answers) => ({
  ...details,
  responses: answers.map((answer, question) => ({ question, answer })),
});
const students = [
  student({ name: "A", email: "a@x.invalid", canvasId: "5", attempt: "1" }, 1, 0),
  student({ name: "A", email: "A@x.invalid", canvasId: "5", attempt: "2" }, 0, 0),
  student({ name: "=B", email: "b@x.invalid" }, 2),
  student({ name: "Points Possible" }, 3, 0),
];
const gradebook = gradebookOf(
  { questions: [first, second], students },
  new Map([
    [first, marks],
    [second, [{ verdict: "partial", earned: 0.1, worth: 1, review: true }]],
  ]),
);
const rowsOf = ({ csv }) => Papa.parse(csv.trim()).data.map((row) => row.join("|"));

test("totals both ways count only what was asked", () => {
  expect(gradebook.lines.map(({ label, total }) => [label, ...Object.values(total)])).toEqual([
    ["A (attempt 1)", 0.1, 3, 1],
    ["A (attempt 2)", 2.1, 3, 1],
    ["=B", 0, 2, 0],
    ["Points Possible", 0.1, 3, 1],
  ]);
  expect(gradebook.totals).toEqual([
    { earned: 2, possible: 8, flagged: 0 },
    { earned: 0.3, possible: 3, flagged: 3 },
  ]);
});

test("what was missed and what is believed, with who", () => {
  const writers = writersOf(gradebook, first);
  expect(mostMissed(marks, writers)).toEqual([
    { text: "Ice is light.", students: ["A (attempt 1)", "=B", "Points Possible"] },
  ]);
  expect(misconceptions(first, marks, writers, [[0], [1, 2], [3]])).toEqual([
    { text: "cold", students: ["A (attempt 1)", "=B"] },
    { text: "It is magic.", students: ["Points Possible"] },
  ]);
});

test("Moodle's file has one row for each student that it can find", () => {
  const file = forMoodle(gradebook, "Quiz");
  expect(rowsOf(file)).toEqual(["Email address|Name|Quiz|Quiz (%)", "A@x.invalid|A|2.1|70", "b@x.invalid|'=B|0|0"]);
  expect(file.leftOut).toEqual(["Points Possible"]);
  expect(() => forMoodle({ ...gradebook, lines: gradebook.lines.slice(3) }, "Quiz")).toThrow("email address");
});

test("Canvas's file has its five columns and its row of points", () => {
  expect(rowsOf(forCanvas(gradebook, defaultTitle("Quiz (1)")))).toEqual([
    "Student|ID|SIS User ID|SIS Login ID|Section|Quiz",
    "Points Possible|||||3",
    "A|5||A@x.invalid||2.1",
    "'=B|||b@x.invalid||0",
    "Points possible|||||0.1",
  ]);
  expect(() => forCanvas(gradebook, "Final Score")).toThrow("Choose another");
});
