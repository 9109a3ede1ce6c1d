// The built pages use nothing that the oldest supported browsers lack.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { featuresOfScript, featuresOfStyles, oldestBrowsers, tooNew } from "../../wasm/test/support/features.ts";
import { siteFolder } from "./support/site.ts";

/** Used only where they exist. */
const guarded = [
  ...["Error.captureStackTrace", "Uint8Array.fromBase64", ".toBase64()", ".moveBefore()"], // by libraries
  ...[".canShare()", ".share()"],
];

/** Without these a page looks a little plainer. Subgrid has a fallback. */
const optional =
  /^(cursor|resize|field-sizing|forced-color-adjust|scrollbar-|text-wrap|grid-template-columns: subgrid)/;

const read = (path) => readFileSync(join(siteFolder, path), "utf8");
const newInScript = (script) => tooNew(featuresOfScript(script), oldestBrowsers).filter((f) => !guarded.includes(f));
const newInStyles = (styles) => tooNew(featuresOfStyles(styles), oldestBrowsers).filter((f) => !optional.test(f));

test.each(["../gistmark-offline.html", "../gistmark-player.html", "quiz/index.html"])("%s", (path) => {
  const page = read(path);
  expect(newInStyles(/<style>(.+?)<\/style>/s.exec(page)[1])).toEqual([]);
  expect(newInScript(/<script type="module"[^>]*>(.+?)<\/script>/s.exec(page)[1])).toEqual([]);
});

test("the service worker", () => {
  expect(newInScript(read("service-worker.js"))).toEqual([]);
});

test("the style sheets that the site writes into its downloads are lowered like its own", () => {
  const script = read(`assets/${readdirSync(join(siteFolder, "assets")).find((name) => name.endsWith(".js"))}`);
  expect(script.match(/--page: ?[\w-]+\(/g)).toEqual(["--page:var(", "--page:var("]);
});
