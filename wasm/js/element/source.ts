// Where the element's turns come from: a marker in a Web Worker, a grader in the page, or the Cloudflare Worker.

import { type TutorState, type TutorTurn, withoutMeta } from "../calls/tutor.ts";
import { GistmarkError } from "../errors.ts";
import type { Grader } from "../grader.ts";
import type { Lesson } from "../types.ts";

export type Step = (state: TutorState | null, answer?: string) => Promise<TutorTurn>;

/** The element's attributes and properties. */
export interface Settings {
  src: string;
  endpoint: string;
  lessonId: string;
  lesson: Lesson | null;
  grader: Grader | Promise<Grader> | null;
}

/** What the element needs of a BackgroundMarker. */
export interface TutorMarker {
  start(onShare?: (share: number) => void): Promise<void>;
  calls: { tutor(lesson: Lesson, state: TutorState | null, answer?: string): Promise<TutorTurn> };
}

/** What `connect` reports before it is done. */
interface Watchers {
  onLesson(lesson: Lesson): void;
  onShare(share: number): void;
}

export function namesLesson({ src, endpoint, lessonId, lesson }: Settings): boolean {
  return Boolean(lesson || src || (endpoint && lessonId));
}

/** The names by which a lesson's dialogues are kept. One that is given whole has several, so that any one may be edited. */
export function namesOf({ src, endpoint, lessonId, lesson }: Settings): string[] {
  if (endpoint && lessonId) return [`${endpoint} ${lessonId}`];
  if (!lesson) return [src.startsWith("blob:") ? "blob:" : new URL(src, document.baseURI).href.slice(0, 500)];
  return [lesson.id, lesson.title, lesson.items?.[0]?.question].flatMap((name) =>
    name ? String(name).slice(0, 200) : [],
  );
}

export async function connect(settings: Settings, marker: () => TutorMarker, watchers: Watchers): Promise<Step> {
  if (settings.endpoint) return remote(settings);
  const loading = settings.grader ? Promise.resolve(settings.grader) : started(marker(), watchers.onShare);
  // A failure waits for the lesson, so that the student has a question to read beside it.
  loading.catch(() => {});
  const lesson = settings.lesson ?? (await fetchLesson(settings.src));
  watchers.onLesson(lesson);
  const grader = await loading;
  return async (state, answer) => grader.tutor(lesson, state, answer);
}

async function started(marker: TutorMarker, onShare: Watchers["onShare"]): Promise<TutorMarker["calls"]> {
  await marker.start(onShare);
  return {
    async tutor(lesson, state, answer) {
      await marker.start(); // again, if the worker has stopped since
      return marker.calls.tutor(plain(withoutMeta(lesson), "invalid_lesson"), plain(state, "invalid_state"), answer);
    },
  };
}

/** A framework's reactive proxy cannot be posted to a worker, but its JSON can. */
function plain<Value>(value: Value, code: string): Value {
  // As null, NaN would mean "left out". As a string it is refused by name.
  const spelt = (_: string, each: unknown): unknown =>
    typeof each === "number" && !Number.isFinite(each) ? String(each) : each;
  try {
    return JSON.parse(JSON.stringify(value, spelt));
  } catch (cause) {
    throw new GistmarkError(code, `the lesson and the state must be plain JSON data: ${cause}`, { cause });
  }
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
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout?.(patience) }); // not in Safari 15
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
