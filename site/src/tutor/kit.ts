// All that a page of one's own needs for the tutor, in one zip file.

import { strToU8, zipSync } from "fflate";
import type { Lesson } from "gistmark/internal";
import element from "../../../wasm/js/element.ts?script";
import { fileName } from "../lesson/file.ts";
import { licences } from "../licences.ts";
import { markerFiles } from "../offline/copy.ts";
import { asText } from "../offline/single-file.ts";
import { download } from "../parts/files.tsx";

/** The two lines, for a page beside the kit's files. */
export function embedding(lesson: Lesson): string {
  return `<script type="module" src="gistmark/element.js"></script>
<gistmark-tutor src="${fileName(lesson, "json")}" remember></gistmark-tutor>`;
}

export async function downloadKit(lesson: Lesson): Promise<void> {
  const { wasm, model } = await markerFiles();
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText(lesson.title)}</title>
${embedding(lesson)}
</html>
`;
  const files = {
    "index.html": strToU8(page),
    [fileName(lesson, "json")]: strToU8(JSON.stringify(lesson, null, 2)),
    "gistmark/element.js": strToU8(await element()),
    "gistmark/gistmark.wasm": new Uint8Array(wasm),
    "gistmark/gistmark-model.bin": new Uint8Array(model),
    "gistmark/LICENSES.txt": strToU8(licences),
  };
  // Packing would hold the page up for seconds.
  const zipped = zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
  download(fileName(lesson, "zip"), new Blob([zipped], { type: "application/zip" }));
}
