import type { Grader, Lesson } from "../../../wasm/js/api.ts";
import { web } from "../../../wasm/js/web.ts";
import icon from "../icon.svg?raw";
import { fileName } from "../lesson/file.ts";
import { licences } from "../licences.ts";
import { embedded, packWasm } from "../offline/embedded.ts";
import { singleFile } from "../offline/single-file.ts";
import { download } from "../parts/files.tsx";
import style from "./classroom.css?inline";
import script from "./main.ts?script";

async function packedWasm(): Promise<string> {
  const response = await fetch(web.wasm() as URL).catch(() => undefined);
  if (!response?.ok)
    throw new Error("The marker could not be fetched for the file. Check the connection, and reload the page.");
  return packWasm(response);
}

/** Downloads one HTML file with the lesson and the tutor in it. Throws if the tutor refuses the lesson. */
export async function downloadForClassroom(lesson: Lesson, grader: Grader): Promise<void> {
  grader.tutor(lesson, null);
  const wasm = embedded("wasm") ?? (await packedWasm());
  const html = singleFile({ title: lesson.title, icon, style, script, wasm, classroom: { lesson, licences } });
  download(fileName(lesson, "html"), new Blob([html], { type: "text/html" }));
}
