// A question's id changes with the columns chosen, and with how a release reads a heading. The teacher's keys and marks
// follow it. What is stored keeps the old ids, so that to choose the old columns again restores everything.

import type { Class, Question, Rows } from "gistmark/internal";
import { attempt } from "../parts/attempt.ts";
import { type Decision, oneLine, questionId, type Work } from "./work.ts";

/** The work with its keys and marks under the ids of the class's questions, wherever they can be told. */
export function refitted(work: Work, group: Class): Work {
  const current = new Set(group.questions.map(questionId));
  const read = answersAsRead(work.sheet.rows, group);
  const found = new Map<string, Question[]>();
  const heirsOf = (id: string): Question[] => {
    if (!found.has(id)) found.set(id, current.has(id) ? [] : heirs(id, group));
    return found.get(id) ?? [];
  };

  const keys = { ...work.keys };
  for (const [id, key] of Object.entries(work.keys)) {
    const [heir, ...rivals] = heirsOf(id);
    if (!heir || rivals.length > 0) continue;
    const isTheSheets = heir.key !== "" && key.modelAnswers === oneLine(partsOf(id)[2]);
    keys[questionId(heir)] ??= isTheSheets ? { ...key, modelAnswers: oneLine(heir.key) } : key;
  }
  const follow = (decision: Decision): Decision => {
    const answers = decision.answers.map((answer) => read.get(answer) ?? answer);
    const heir = heirsOf(decision.question).find((each) => each.answers.includes(answers[0] ?? ""));
    return { ...decision, answers, question: heir ? questionId(heir) : decision.question };
  };
  return { ...work, keys, decisions: work.decisions.map(follow) };
}

function partsOf(id: string): [column: number, name: string, key: string] {
  const [column, name, key] = attempt(() => [...JSON.parse(id)]).value ?? [];
  return [Number(column), String(name), String(key)];
}

/** The questions that a former one may have become: those of its wording, or else those of its column. */
function heirs(id: string, { questions, students }: Class): Question[] {
  const [column, name, key] = partsOf(id);
  const responses = students.flatMap((student) => student.responses);
  const inColumn = new Set(responses.filter((each) => each.column === column).map((each) => questions[each.question]));
  const nearby = questions.filter((question) => inColumn.has(question));
  // A name once included the options of a multiple choice.
  const named = nearby.filter((question) => question.name === name || name.startsWith(`${question.name} : `));
  return [named.filter((question) => question.key === key), named, nearby].find((some) => some.length > 0) ?? [];
}

const asRead = new WeakMap<Class, Map<string, string>>();

/** The answers that are not their cells' very text, such as those without Canvas's markup, by that text. */
function answersAsRead(rows: Rows, group: Class): Map<string, string> {
  let changed = asRead.get(group);
  if (changed) return changed;
  changed = new Map();
  for (const { responses } of group.students) {
    for (const { question, answer, row, column } of responses) {
      const [cell = "", text = ""] = [rows[row]?.[column]?.trim(), group.questions[question]?.answers[answer]];
      if (cell !== text) changed.set(cell, text);
    }
  }
  asRead.set(group, changed);
  return changed;
}
