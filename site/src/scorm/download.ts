import { type Lesson, withoutMeta } from "gistmark/internal";
import { classroomPage } from "../classroom/download.ts";
import { fileName } from "../lesson/file.ts";
import { marker } from "../marker/marker.ts";
import { download } from "../parts/files.tsx";

/** Downloads the zip that `gistmark scorm` writes. Throws if the lesson cannot be played from one. */
export async function downloadForLMS(lesson: Lesson): Promise<void> {
  const manifest = await marker.scormManifest(lesson);
  const page = await classroomPage({ lesson: withoutMeta(lesson), scorm: true });
  download(fileName(lesson, "scorm.zip"), await marker.zip({ "imsmanifest.xml": manifest, "index.html": page }));
}
