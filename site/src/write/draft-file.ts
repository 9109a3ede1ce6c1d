// What the editor opens and saves: a lesson, a classroom file's lesson, or a draft that is no lesson yet.

import type { Lesson } from "gistmark/internal";
import { parseExactly } from "../lesson/draft.ts";
import { fileName, openLessonFile } from "../lesson/file.ts";
import { marker } from "../marker/marker.ts";
import { attempt } from "../parts/attempt.ts";
import { download } from "../parts/files.tsx";
import { blankItem } from "./use-draft.ts";

const format = "gistmark-draft";
const version = 1;

/** Returns the file's name. */
export function downloadDraft(lesson: Lesson): string {
  const name = fileName(lesson, "draft.json");
  download(name, new Blob([JSON.stringify({ format, version, lesson }, null, 2), "\n"], { type: "application/json" }));
  return name;
}

export function readForEditing(file: File): Promise<Lesson> {
  return openLessonFile(file, async (json) => {
    const saved = attempt(() => parseExactly<Record<string, unknown> | null>(json)).value;
    if (saved?.format !== format) return parseExactly<Lesson>(await marker.lessonText(json));
    if (saved.version !== version) throw new Error("the draft is from a newer gistmark: update the site");
    return withLists(parseExactly<Lesson>(await marker.draftText(JSON.stringify(saved.lesson ?? ""))));
  });
}

/** The form needs each list that a finished lesson would have. */
function withLists(lesson: Lesson): Lesson {
  for (const item of lesson.items ?? []) {
    for (const point of item.points ?? []) point.references ??= [];
    item.synonyms &&= item.synonyms.map((group) => group ?? []);
  }
  return { ...lesson, items: lesson.items?.length ? lesson.items : [blankItem([])] };
}
