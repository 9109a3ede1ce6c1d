// The lesson file that was opened last, kept so that its dialogue outlives the tab.

import type { Lesson } from "gistmark/internal";
import { createStore, get, set } from "idb-keyval";

const store = createStore("gistmark-tutor", "lessons");
const key = "opened";

/** This tab's own, which is all there is in a browser that stores nothing. */
let opened: Lesson | undefined;

export async function keepOpened(lesson: Lesson): Promise<void> {
  opened = lesson;
  try {
    await set(key, lesson, store);
  } catch {
    // It lasts until the tab closes.
  }
}

export async function lastOpened(): Promise<Lesson | undefined> {
  try {
    return opened ?? (await get(key, store));
  } catch {
    return undefined;
  }
}
