import type { Lesson } from "../../../wasm/js/types.ts";
import { marker } from "../marker/marker.ts";
import { download } from "../parts/files.tsx";
import { tidyLesson } from "./tidy.ts";

const maxFileSize = 20_000_000;

/** What a file chooser offers. */
export const lessonTypes = ".json,application/json";

/** Reads a lesson file that the user chose. An error names the file, and then the item and the field. */
export async function readLessonFile(file: File): Promise<Lesson> {
  return marker.parseLesson(await checkedLessonText(file));
}

/** The file's lesson as JSON, with every field named as in the schema. */
export async function checkedLessonText(file: File): Promise<string> {
  try {
    if (file.size > maxFileSize) throw new Error("it is over the limit of 20 MB: split the lesson");
    return await marker.lessonText(decode(await file.arrayBuffer()));
  } catch (cause) {
    throw new Error(`“${file.name}” was not opened: ${(cause as Error).message}`, { cause });
  }
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error("it is not UTF-8 text: choose a lesson's .json file, saved with the encoding UTF-8", { cause });
  }
}

/** The lesson as it is saved. Throws if it has a mistake. */
export async function finished(draft: Lesson): Promise<Lesson> {
  const lesson = tidyLesson(draft);
  await marker.parseLesson(JSON.stringify(lesson));
  return lesson;
}

/** A name, after the lesson's title, that every file system takes. */
export function fileName({ title }: Lesson, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["lesson"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}

export function downloadLesson(lesson: Lesson, name = fileName(lesson, "json")): void {
  download(name, new Blob([JSON.stringify(lesson, null, 2), "\n"], { type: "application/json" }));
}
