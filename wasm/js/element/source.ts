// Where the element's turns come from: a grader in the page, or the Worker.

import { type TutorState, type TutorTurn, withoutMeta } from "../calls/tutor.ts";
import { GistmarkError } from "../errors.ts";
import type { Grader } from "../grader.ts";
import { load } from "../index.ts";
import type { Progress } from "../load.ts";
import type { Lesson } from "../types.ts";

export type Step = (state: TutorState | null, answer?: string) => Promise<TutorTurn>;

/** The element's attributes and properties. */
export interface Settings {
  src: string;
  endpoint: string;
  lessonId: string;
  wasm: string;
  lesson: Lesson | null;
  grader: Grader | Promise<Grader> | null;
}

type OnProgress = (progress: Progress) => void;

export function namesLesson({ src, endpoint, lessonId, lesson }: Settings): boolean {
  return Boolean(lesson || src || (endpoint && lessonId));
}

export async function connect(settings: Settings, onProgress: OnProgress): Promise<Step> {
  if (settings.endpoint) return remote(settings);
  const [lesson, grader] = await Promise.all([
    settings.lesson ?? fetchLesson(settings.src),
    settings.grader ?? sharedGrader(settings.wasm, onProgress),
  ]);
  return async (state, answer) => grader.tutor(lesson, state, answer);
}

const graders = new Map<string, { grader: Promise<Grader>; listeners: Set<OnProgress> }>();

/** All of a page's elements share one download and one instance. A failed load is forgotten, to be tried again. */
function sharedGrader(wasm: string, onProgress: OnProgress): Promise<Grader> {
  let shared = graders.get(wasm);
  if (!shared) {
    const listeners = new Set<OnProgress>();
    const tellAll: OnProgress = (progress) => {
      for (const listener of listeners) listener(progress);
    };
    shared = { grader: load({ wasm: wasm || undefined, onProgress: tellAll }), listeners };
    graders.set(wasm, shared);
    shared.grader.catch(() => graders.delete(wasm));
  }
  const { grader, listeners } = shared;
  listeners.add(onProgress);
  return grader.finally(() => listeners.delete(onProgress));
}

async function fetchLesson(src: string): Promise<Lesson> {
  const failure = `could not load the lesson from ${src.slice(0, 200)}`;
  const { response, text } = await request(src, {}, failure);
  if (!response.ok) throw new GistmarkError("load_failed", `${failure} (HTTP status ${response.status}): check src`);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new GistmarkError("invalid_json", `the lesson is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function remote({ endpoint, lesson, lessonId, src }: Settings): Step {
  const url = new URL(endpoint, document.baseURI);
  url.pathname = url.pathname.replace(/(\/v1(\/tutor)?)?\/*$/, "/v1/tutor");
  const subject = lesson && !lessonId ? { lesson: withoutMeta(lesson) } : { lessonId: lessonId || fileStem(src) };
  return async (state, answer) => {
    // Without a content type the request needs no preflight, so each turn is one round trip.
    const init = { method: "POST", body: JSON.stringify({ ...subject, state, answer }) };
    const { response, text } = await request(url, init, `could not reach the tutor at ${url.origin}`);
    const reply = parseOrNull(text);
    if (response.ok && Array.isArray(reply?.messages)) return reply as unknown as TutorTurn;
    if (typeof reply?.code === "string") throw new GistmarkError(reply.code, String(reply.detail));
    throw new GistmarkError("load_failed", `${url} is no tutor (HTTP status ${response.status}): check endpoint`);
  };
}

/** The Worker knows a lesson without an id by its file's name. */
function fileStem(src: string): string {
  const name = new URL(src, document.baseURI).pathname.split("/").at(-1) ?? "";
  return decodeURIComponent(name).replace(/\.json$/i, "");
}

const patience = 60_000; // milliseconds

async function request(
  url: string | URL,
  init: RequestInit,
  failure: string,
): Promise<{ response: Response; text: string }> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(patience) });
    return { response, text: await response.text() };
  } catch (cause) {
    throw new GistmarkError("load_failed", `${failure}: check the connection, and that this page may fetch it`, {
      cause,
    });
  }
}

function parseOrNull(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
