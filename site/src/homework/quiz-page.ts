// Writes the quiz page. The build writes it empty, for links, and the editor with one quiz in it.

import { asData, asScript } from "../offline/single-file.ts";
import { noticeWith, quizCheck } from "../shell/browser-check.ts";
import type { Quiz } from "./link.ts";

/** Where the hosted site has it. */
export const quizFolder = "quiz/";

export function quizPage(script: string, style: string, quiz?: Quiz): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<title>Homework</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
${noticeWith(quizCheck)}
${quiz ? `<script type="application/json" id="embedded-quiz">${asData(quiz)}</script>` : ""}
<script type="module">${asScript(script)}</script>
</body>
</html>
`;
}
