// The lesson that is being written, kept in the browser. It may have blanks and mistakes.

import type { Lesson } from "gistmark/internal";

export const draftKey = "gistmark-lesson-draft";
const draftVersion = 1;

export interface Draft {
  lesson: Lesson;
  /** It has changes that are in no file. */
  unsaved: boolean;
  /** It is as it was opened. After Save there may still be no file, since a page cannot tell that a download was cancelled. */
  untouched?: boolean;
}

/** The draft, if the browser has refused to store it. It lasts until the tab closes. */
export let unstoredDraft: Draft | undefined;

/** Like JSON.parse, but where the browser can, a number too large for JavaScript is written back as it came. */
export function parseExactly<Value>(json: string): Value {
  const { rawJSON } = JSON as { rawJSON?(text: string): unknown };
  return JSON.parse(json, (_key, value: unknown, context?: { source: string }) => {
    const isInexact = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
    return isInexact && rawJSON && context ? rawJSON(context.source) : value;
  });
}

/** A browser that refuses storage has nothing stored. */
export function storedDraftText(): string | null {
  try {
    return localStorage.getItem(draftKey);
  } catch {
    return null;
  }
}

/** Throws if there is a draft that this version cannot read. */
export function loadDraft(): Draft | undefined {
  if (unstoredDraft) return unstoredDraft;
  const text = storedDraftText();
  if (text === null) return undefined;
  let stored: Partial<Draft & { version: number }> | undefined;
  try {
    stored = parseExactly(text);
  } catch {
    // Reported below.
  }
  const { version = 0, lesson, unsaved = true, untouched } = stored ?? {};
  if (version > draftVersion)
    throw new Error("The draft in this browser is from a newer gistmark. Update the site to carry on with it.");
  if (version !== draftVersion || !Array.isArray(lesson?.items))
    throw new Error("The draft in this browser is damaged.");
  return { lesson, unsaved, untouched };
}

export function storeDraft(draft: Draft): void {
  try {
    localStorage.setItem(draftKey, JSON.stringify({ version: draftVersion, ...draft }));
    unstoredDraft = undefined;
    removeEventListener("beforeunload", holdUnsaved);
  } catch {
    unstoredDraft = draft;
    addEventListener("beforeunload", holdUnsaved);
  }
}

function holdUnsaved(leaving: Event): void {
  if (unstoredDraft?.unsaved) leaving.preventDefault();
}
