import { expect, test } from "vitest";
import { refitted } from "./refit.ts";
import { moved, predictions, tally } from "./tally.ts";
import { checkedWork, newWork, questionId, taughtItem, taughtLesson } from "./work.ts";

const question = {
  name: "Why?",
  text: "Why?",
  key: "",
  column: 0,
  answers: ["a", "b", "c", "d"],
  counts: [1, 2, 3, 4],
};
const blank = newWork({ name: "9A", rows: [["Why?"]], separator: "," }, { header: 0, columns: [] });
const decision = (answers, verdict, predicted?) => ({ question: questionId(question), answers, verdict, predicted });

test("the teacher's latest mark stands, and marks alone make an item", () => {
  expect(taughtItem(blank, question)).toBeUndefined();
  const decisions = [decision(["a", "b"], "correct"), decision(["a"], "incorrect")];
  expect(taughtItem({ ...blank, decisions }, question)).toEqual({
    question: "Why?",
    marked: [
      { answer: "b", verdict: "correct" },
      { answer: "a", verdict: "incorrect" },
    ],
  });
});

test("marks go into a lesson without disturbing the rest of it", () => {
  const old = { answer: "z", verdict: "partial", score: 0.3 };
  const items = [
    { id: "q2", references: ["x"], hints: ["h"], marked: [old] },
    { id: "other", references: ["y"] },
  ];
  const lesson = { version: 1, title: "Mine", mode: "test", items };
  const key = { included: true, question: "Why?", modelAnswers: "one\n\n two ", asPoints: true, itemId: "q2" };
  const work = { ...blank, lesson, keys: { [questionId(question)]: key }, decisions: [decision(["a"], "correct")] };
  const added = { answer: "a", verdict: "correct" };
  expect(taughtLesson(work, [question])).toEqual({
    ...lesson,
    items: [{ ...items[0], marked: [old, added] }, items[1]],
  });
  key.itemId = "";
  const points = [{ references: ["one"] }, { references: ["two"] }];
  expect(taughtLesson(work, [question]).items).toEqual([
    ...items,
    { id: "q3", question: "Why?", points, marked: [added] },
  ]);
});

test("a question that has only a heading gives its item that for an id, by which the two pair again", () => {
  const unworded = { ...question, name: "Response 2", text: "", key: "x", worth: 3 };
  expect(taughtLesson(blank, [unworded]).items).toEqual([{ id: "Response 2", references: ["x"], worth: 3 }]);
});

test("marks follow an answer that is now read without its markup", () => {
  const old = { ...question, name: "<p>Why?</p>" };
  const sheet = { ...blank.sheet, rows: [["1: <p>Why?</p>"], ["<p>b</p>"]] };
  const decisions = [{ question: questionId(old), answers: ["<p>b</p>"], verdict: "correct" }];
  const students = [{ responses: [{ question: 0, answer: 1, row: 1, column: 0 }] }];
  const work = refitted({ ...blank, sheet, decisions }, { questions: [question], students });
  expect(taughtItem(work, question).marked).toEqual([{ answer: "b", verdict: "correct" }]);
});

test("saved work is checked", () => {
  expect(checkedWork(structuredClone(blank))).toEqual(blank);
  expect(() => checkedWork({ ...blank, version: 3, sheet: "new" })).toThrow("version 3");
  expect(() => checkedWork({ ...blank, decisions: [decision(["a"], "great")] })).toThrow('"decisions"');
  expect(() => checkedWork({ ...blank, sheet: { ...blank.sheet, rows: [[1]] } })).toThrow('"sheet"');
  expect(() => checkedWork({ version: 1, title: "A lesson", items: [] })).toThrow("lesson");
});

test("the charts count students, not wordings", () => {
  const marks = [
    { verdict: "correct", teacher: true },
    { verdict: "incorrect", missed: ["x"] },
    { verdict: "contradictory", missed: ["x", "y"] },
    { verdict: "incorrect", review: true, missed: ["y"] },
  ];
  expect(tally(question, marks)).toMatchObject({ answers: 10, sure: 6, byTeacher: 1, verdicts: { incorrect: 6 } });
  const partly = marks.map((_, index) => ({ verdict: index < 3 ? "partial" : "incorrect", teacher: index === 1 }));
  expect(moved(question, marks, partly)).toBe(3);
  const decisions = [decision([], "partial", "incorrect"), decision([], "correct"), decision([], "partial", "correct")];
  expect(predictions(decisions)).toEqual([true, false]);
});
