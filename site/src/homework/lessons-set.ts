// The lessons that were set in this browser, kept so that their hand-ins find their keys.

import type { Lesson } from "gistmark/internal";
import { createStore, get, update } from "idb-keyval";

const store = createStore("gistmark-homework", "lessons");
const key = "version 1";
const mostKept = 50;

/** The latest comes first. A browser that stores nothing has none, and Mark a class then asks for the file. */
export async function lessonsSet(): Promise<Lesson[]> {
  try {
    return (await get(key, store)) ?? [];
  } catch {
    return [];
  }
}

/** Reports whether the browser has kept it. */
export async function keepAsSet(lesson: Lesson): Promise<boolean> {
  const json = JSON.stringify(lesson);
  const withIt = (earlier: Lesson[] = []): Lesson[] =>
    [JSON.parse(json), ...earlier.filter((other) => JSON.stringify(other) !== json)].slice(0, mostKept);
  try {
    await update(key, withIt, store);
    return true;
  } catch {
    return false;
  }
}
