import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { quizFolder, quizPage } from "../src/homework/quiz-page.ts";
import { bundleScript, bundleStyles } from "./scripts.ts";

const sizeLimit = 100_000;

const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** Adds the page that quiz links lead to, which is all that a student downloads. */
export function quizFile(): Plugin {
  return {
    name: "quiz-file",
    async generateBundle() {
      const html = quizPage(
        await bundleScript(source("homework/quiz.ts")),
        await bundleStyles(source("homework/quiz-page.css")),
      );
      if (Buffer.byteLength(html) > sizeLimit) this.error(`the quiz page is over its limit of ${sizeLimit} bytes`);
      this.emitFile({ type: "asset", fileName: `${quizFolder}index.html`, source: html });
    },
  };
}
