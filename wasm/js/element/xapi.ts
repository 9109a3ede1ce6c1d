// xAPI 1.0.3 statements, for a page to pass on to its own record store.

import type { TutorTurn } from "../calls/tutor.ts";

/** An xAPI Agent, such as `{ mbox: "mailto:…" }` or `{ account: { homePage, name } }`. */
export type XapiActor = Record<string, unknown>;

export interface XapiStatement {
  actor: XapiActor;
  verb: { id: string; display: Record<string, string> };
  object: { objectType: "Activity"; id: string; definition: Record<string, unknown> };
  result: { response?: string; success?: boolean; completion?: boolean; score?: { scaled: number } };
  context?: { contextActivities: { parent: { objectType: "Activity"; id: string }[] } };
  timestamp: string;
}

const adl = "http://adlnet.gov/expapi";

/** "answered" if the turn was a try, and "completed" if it ended the lesson. */
export function statementsOf(turn: TutorTurn, answer: string, name: string, agent: XapiActor | null): XapiStatement[] {
  const { mark, summary, score, title } = turn;
  // The page's query and fragment may differ from student to student.
  const [page = ""] = location.href.split(/[?#]/);
  const lesson = `${page}#${encodeURIComponent(name)}`;
  const about = (verb: string, id: string, definition: Record<string, unknown>) => ({
    actor: agent ?? { objectType: "Agent", account: { homePage: page, name: "anonymous" } },
    verb: { id: `${adl}/verbs/${verb}`, display: { en: verb } },
    object: { objectType: "Activity" as const, id, definition },
    timestamp: new Date().toISOString(),
  });
  const statements: XapiStatement[] = [];
  if (mark && mark.verdict !== "non_answer") {
    const definition = { type: `${adl}/activities/cmi.interaction`, interactionType: "long-fill-in" };
    statements.push({
      ...about("answered", `${lesson}/${encodeURIComponent(mark.itemId)}`, definition),
      result: { response: answer, ...(!mark.review && { success: mark.verdict === "correct" }) },
      context: { contextActivities: { parent: [{ objectType: "Activity", id: lesson }] } },
    });
  }
  if (summary) {
    statements.push({
      ...about("completed", lesson, { type: `${adl}/activities/lesson`, name: { en: title } }),
      result: { completion: true, score: { scaled: score } },
    });
  }
  return statements;
}
