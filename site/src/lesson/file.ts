import type { Lesson } from "gistmark/internal";
import { marker } from "../marker/marker.ts";
import type { Classroom } from "../offline/single-file.ts";
import { attempt } from "../parts/attempt.ts";
import { download } from "../parts/files.tsx";
import { parseExactly } from "./draft.ts";
import { tidyLesson } from "./tidy.ts";

const maxFileSize = 20_000_000;

/** What a file chooser offers. */
export const lessonTypes = ".json,.html,application/json";

/** Reads a lesson file that the user chose. An error names the file, and then the item and the field. */
export function readLessonFile(file: File): Promise<Lesson> {
  return openLessonFile(file, (json) => marker.parseLesson(json));
}

/** Hands over the JSON of a lesson file or of a classroom file's lesson. An error names the file. */
export async function openLessonFile(file: File, read: (json: string) => Promise<Lesson>): Promise<Lesson> {
  try {
    return await read(await jsonIn(file));
  } catch (cause) {
    throw new Error(`“${file.name}” was not opened: ${(cause as Error).message}`, { cause });
  }
}

async function jsonIn(file: File): Promise<string> {
  if (/\.(csv|tsv|xlsx?|ods)$/i.test(file.name)) {
    throw new Error("it is a spreadsheet, and a lesson is a .json file. A class's answers open in Mark a class");
  }
  if (/^\s*<(!doctype|html)/i.test(await file.slice(0, 100).text())) {
    // The lesson comes before the marker.
    const lesson = classroomLesson(await file.slice(0, maxFileSize).text());
    if (!lesson)
      throw new Error("it is a web page with no lesson in it: choose a lesson's .json file, or a classroom file");
    return lesson;
  }
  if (file.size > maxFileSize) throw new Error("it is over the limit of 20 MB: split the lesson");
  return decode(await file.arrayBuffer());
}

function classroomLesson(html: string): string | undefined {
  const data = /<script type="application\/json" id="embedded-classroom">([^<]*)<\/script>/.exec(html)?.[1] ?? "";
  return attempt(() => JSON.stringify(parseExactly<Classroom>(data).lesson)).value;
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
