// The package uses nothing that the oldest supported browsers lack.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { css } from "../../js/element/styles.ts";
import { featuresOfScript, featuresOfStyles, oldestBrowsers, tooNew } from "../support/features.ts";
import { root } from "../support/project.ts";

const read = (path) => readFileSync(join(root, path), "utf8");

test("the search finds each kind of feature that is too new", () => {
  const script = "Object.groupBy(a); a.union(b); new URLPattern(); requestIdleCallback(f); /(?i:a)/; a.at(0)";
  expect(tooNew(featuresOfScript(script), ["safari16.4"]).sort()).toEqual(
    [".union()", "Object.groupBy", "URLPattern", "regular expression modifier", "requestIdleCallback"].sort(),
  );
  const styles = "a:user-invalid { color: light-dark(red, tan); text-wrap: balance; & b { gap: 1cap } } @scope (a) {}";
  expect(tooNew(featuresOfStyles(styles), ["safari16.4"]).sort()).toEqual(
    [":user-invalid", "@scope", "cap", "light-dark()", "nesting", "text-wrap", "text-wrap: balance"].sort(),
  );
});

// Safari 15.4 has no SIMD, but is to get as far as saying so. What is listed is used only where it exists.
test.each([
  ["index.js", []],
  ["gistmark-worker.js", []],
  ["gistmark-maths.js", []],
  ["element.js", ["trustedTypes", "AbortSignal.timeout", ".replaceSync()"]],
])("%s", (name, guarded) => {
  const found = tooNew(featuresOfScript(read(`dist/npm/${name}`)), [...oldestBrowsers, "ios15.4"]);
  expect(found.filter((feature) => !guarded.includes(feature))).toEqual([]);
});

test("the element's styles", () => {
  // light-dark() has a fallback, which webkit.test.ts tries. The others only refine the look.
  const optional = /^(light-dark\(\)|cursor|resize|scrollbar-width|font-family: math)/;
  expect(tooNew(featuresOfStyles(css), oldestBrowsers).filter((feature) => !optional.test(feature))).toEqual([]);
});

test("the manual names the browsers that the builds target", () => {
  const [table] = /## Browsers[^#]*/.exec(read("docs/javascript.md"));
  for (const target of oldestBrowsers) expect(table).toMatch(new RegExp(target.replace(/\d.*/, ".*\\b$&\\b"), "i"));
});
