import type { Lesson } from "../../../wasm/js/api.ts";
import { fileName } from "../lesson/file.ts";
import { licences } from "../licences.ts";
import { marker } from "../marker/marker.ts";
import { downloadPage } from "../offline/copy.ts";
import style from "./classroom.css?inline";
import script from "./main.ts?script";

/** Downloads one HTML file with the lesson and the tutor in it. Throws if the tutor refuses the lesson. */
export async function downloadForClassroom(lesson: Lesson): Promise<void> {
  await marker.tutor(lesson, null);
  await downloadPage(fileName(lesson, "html"), { title: lesson.title, style, script, classroom: { lesson, licences } });
}
