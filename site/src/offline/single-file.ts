// Writes a page that needs nothing beside it. The build uses it for the whole site, and the editor for one lesson.

import type { Lesson } from "gistmark/internal";
import { markerCheck, noticeWith } from "../shell/browser-check.ts";

export interface Classroom {
  /** Absent from the player, which `gistmark scorm` fills. */
  lesson?: Lesson;
  licences: string;
  /** Of the questions, if the lesson is homework. */
  tags?: string[];
  /** It reports to an LMS. */
  scorm?: boolean;
}

/** Each file is in base64, in parts of `partSize` bytes. The wasm file is gzipped first. */
export interface PackedMarker {
  wasm: string[];
  model: string[];
}

/** Small enough for a page to decode between two frames. */
export const partSize = 3 * 2 ** 17;

export interface Contents {
  title: string;
  /** SVG. */
  icon: string;
  style: string;
  /** One module without imports. */
  script: string;
  marker: PackedMarker;
  classroom?: Classroom;
}

/** Allows no source that is on a network. */
const policy = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src data:",
  "font-src data:",
].join("; ");

export function asText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** These two change how HTML reads a script. Code has them only in literals, where an escape means the same. */
export function asScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

export function asData(value: object): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** The script is `async` and comes before the marker, so that the page is there to use while the rest arrives. */
export function singleFile({ title, icon, style, script, marker, classroom }: Contents): string {
  const parts = (["wasm", "model"] as const).flatMap((file) =>
    marker[file].map((part) => `<script type="application/octet-stream" class="${file}">${part}</script>\n`),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="embedded-parts" content="${parts.length}">
<title>${asText(title)}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>${style}</style>
</head>
<body>
${noticeWith(markerCheck)}
${classroom ? `<script type="application/json" id="embedded-classroom">${asData(classroom)}</script>` : ""}
<script type="module" async>${asScript(script)}</script>
<div id="embedded-marker" hidden>
${parts.join("")}</div>
</body>
</html>
`;
}
