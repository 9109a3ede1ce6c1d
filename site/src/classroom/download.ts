import type { Lesson } from "gistmark/internal";
import { fileName } from "../lesson/file.ts";
import { licences } from "../licences.ts";
import { marker } from "../marker/marker.ts";
import { pageWithMarker } from "../offline/copy.ts";
import type { Classroom } from "../offline/single-file.ts";
import { download } from "../parts/files.tsx";
import style from "./classroom.css?inline";
import classroomScript from "./main.ts?script";

/** One HTML page with the lesson and the tutor in it. Throws if the tutor refuses the lesson. */
export async function classroomPage(classroom: Omit<Classroom, "licences"> & { lesson: Lesson }): Promise<string> {
  await marker.tutor(classroom.lesson, null);
  const script = await classroomScript();
  return pageWithMarker({ title: classroom.lesson.title, style, script, classroom: { ...classroom, licences } });
}

/** With its questions' tags, the page is homework: it asks for a name, and ends with a hand-in. */
export async function downloadForClassroom(lesson: Lesson, tags?: string[]): Promise<void> {
  download(fileName(lesson, "html"), new Blob([await classroomPage({ lesson, tags })], { type: "text/html" }));
}
