// Writes a page that needs nothing beside it. The build uses it for the whole site, and the editor for one lesson.

import type { Lesson } from "../../../wasm/js/types.ts";

export interface Classroom {
  lesson: Lesson;
  licences: string;
}

export interface Contents {
  title: string;
  /** SVG. */
  icon: string;
  style: string;
  /** One module without imports. */
  script: string;
  /** The wasm file, gzipped, in base64. */
  wasm: string;
  /** What embedded.ts reads back. */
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

function asText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** These two change how HTML reads a script. Code has them only in literals, where an escape means the same. */
function asScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

function asData(value: object): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

export function singleFile({ title, icon, style, script, wasm, classroom }: Contents): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${asText(title)}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>${style}</style>
</head>
<body>
<noscript>gistmark marks answers in your browser, so it needs JavaScript.</noscript>
${classroom ? `<script type="application/json" id="embedded-classroom">${asData(classroom)}</script>` : ""}
<script type="module">${asScript(script)}</script>
<script type="application/gzip" id="embedded-wasm">${wasm}</script>
</body>
</html>
`;
}
