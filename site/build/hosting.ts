import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { quizFolder } from "../src/homework/quiz-page.ts";
import { hiddenNotice, markerCheck } from "../src/shell/browser-check.ts";
import { bundleScript } from "./scripts.ts";

const workerName = "service-worker.js";
/** A file, since a host's own policy may refuse a script in the page. */
const checkName = "browser-check.js";

/** Lets the page reach its own host and no other. */
const policy = [
  "default-src 'self' data:",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "worker-src 'self' blob:",
  "object-src 'none'",
].join("; ");

/** Gives the hosted site its security policy, its check of the browser, and a service worker that lists its files. */
export function hosting(): Plugin {
  return {
    name: "hosting",
    apply: "build",
    transformIndexHtml: (html) => ({
      html: html.replace("<noscript>", `${hiddenNotice}<noscript>`),
      tags: [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
        { tag: "script", attrs: { defer: true, src: `./${checkName}` } },
      ],
    }),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: checkName, source: markerCheck });
    },
    writeBundle: ({ dir = "" }) => writeServiceWorker(dir),
  };
}

export async function writeServiceWorker(folder: string): Promise<void> {
  const paths = (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => path !== workerName && statSync(join(folder, path)).isFile())
    .filter((path) => !path.replaceAll(sep, "/").startsWith(quizFolder)) // a quiz's page stands alone
    .sort();
  const hash = createHash("sha256");
  for (const path of paths) hash.update(readFileSync(join(folder, path)));
  const files = paths.filter((path) => path !== "index.html").map((path) => path.replaceAll(sep, "/"));
  const script = files.find((file) => /^assets\/.*\.js$/.test(file));
  const digestOf = (file: string): string =>
    createHash("sha256")
      .update(readFileSync(join(folder, file)))
      .digest("base64");
  const markerFiles = files.filter((file) => /\.(wasm|bin)$/.test(file));
  const integrity = Object.fromEntries(markerFiles.map((file) => [file, `sha256-${digestOf(file)}`]));
  const release = JSON.stringify({ name: hash.digest("hex").slice(0, 16), files, script, integrity });
  const source = fileURLToPath(new URL("../src/offline/service-worker.ts", import.meta.url));
  writeFileSync(join(folder, workerName), await bundleScript(source, { release }));
}
