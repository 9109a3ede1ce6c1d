// Reports a tutor's lesson to an LMS through the SCORM 1.2 run-time API.

import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import type { Lesson, TutorElement, TutorEvents, TutorState } from "gistmark/internal";
import { pack, unpack } from "../homework/pack.ts";
import { attempt } from "../parts/attempt.ts";

interface API {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** The standard's limit on one response, in characters. */
const longestResponse = 255;

/** Looks in the frames above this one, then in those above the window that opened it. */
function findAPI(): API | undefined {
  for (const first of [window, attempt(() => top?.opener as Window | null).value]) {
    for (let frame: Window | null | undefined = first; frame; frame = frame.parent === frame ? null : frame.parent) {
      const api = attempt(() => (frame as { API?: API }).API).value;
      if (api) return api;
    }
  }
  return undefined;
}

function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
    .join(":");
}

/** Await it before the tutor is shown. `warn` is told when the LMS is not keeping the work. */
export async function reportToLMS(tutor: TutorElement, lesson: Lesson, warn: (news: string) => void): Promise<void> {
  // The LMS knows whose place is whose, and a shared browser does not.
  Object.assign(tutor, { remember: false, state: null });
  const api = findAPI();
  if (!api || String(api.LMSInitialize("")) !== "true") {
    return warn("This lesson cannot reach your course, so nothing will be recorded. Open it from the course’s page.");
  }
  const get = (name: string): string => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  const set = (name: string, value: string | number): boolean =>
    String(api.LMSSetValue(`cmi.${name}`, `${value}`)) === "true";
  const isCompleted = (): boolean => ["completed", "passed", "failed"].includes(get("core.lesson_status"));
  const opened = Date.now();
  let saving = Promise.resolve();

  /** Packed, since an LMS keeps only 4,096 characters. */
  function save(state: TutorState): void {
    saving = saving.then(async () => {
      const isSet = set("suspend_data", toBase64(await pack(state)));
      const isSent = String(api?.LMSCommit("")) === "true";
      warn(isSet && isSent ? "" : "Your course did not record that answer. Check the connection.");
    });
  }

  /** A long answer goes on in further interactions. */
  function record({ itemId, answer, verdict, review }: TutorEvents["gistmark-verdict"]["detail"]): void {
    const index = lesson.items.findIndex(({ id }) => id === itemId);
    const id = `Q${index + 1}_${itemId.replace(/[^A-Za-z0-9]+/g, "_").slice(0, 100)}`;
    const pieces = answer.replace(/\s+/g, " ").match(new RegExp(`.{1,${longestResponse - 1}}[\\udc00-\\udfff]?`, "g"));
    for (const [part, piece] of (pieces ?? []).entries()) {
      const entry = `interactions.${Number(get("interactions._count")) || 0}`;
      const isJudged = part === 0 && !review && verdict !== "partial";
      set(`${entry}.id`, part === 0 ? id : `${id}_part${part + 1}`);
      set(`${entry}.type`, "fill-in");
      set(`${entry}.time`, new Date().toTimeString().slice(0, 8));
      set(`${entry}.student_response`, piece);
      set(`${entry}.result`, isJudged ? (verdict === "correct" ? "correct" : "wrong") : "neutral");
    }
  }

  const stored = get("suspend_data");
  if (stored) tutor.state = await (async () => unpack<TutorState>(fromBase64(stored)))().catch(() => null);
  if (!isCompleted()) set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  tutor.addEventListener("gistmark-verdict", ({ detail }) => {
    if (detail.verdict !== "non_answer") record(detail);
    save(detail.state);
  });
  tutor.addEventListener("gistmark-done", ({ detail: { score, state } }) => {
    // Whoever starts over has been told the answers, so the first score stands.
    if (isCompleted()) return;
    set("core.score.min", 0);
    set("core.score.max", 100);
    set("core.score.raw", Math.round(score * 10_000) / 100);
    set("core.lesson_status", "completed");
    set("core.exit", "");
    save(state);
  });
  const finish = (): void => {
    set("core.session_time", duration(Date.now() - opened));
    api.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
}
