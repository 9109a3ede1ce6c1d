import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/project.ts";
import { pages } from "./pages.ts";

function resolves(link, from) {
  const [file, anchor] = link.split("#");
  const path = file ? posix.join(posix.dirname(from), file) : from;
  if (!anchor) return existsSync(join(root, path));
  return pages.some((page) => page.path === path && page.anchors.includes(anchor));
}

test.each(pages)("the links of $path resolve", ({ path, links }) => {
  expect(links.filter((link) => !URL.canParse(link) && !resolves(link, path))).toEqual([]);
});

test.each(pages)("the source files that $path names exist", ({ spans }) => {
  const paths = spans.filter((span) => /^(core|lexdata|site|wasm)\/[\w/-]*(\.\w+)?$/.test(span));
  expect(paths.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});

test("the README leads to every page", () => {
  const [readme, ...docs] = pages;
  expect(readme.links).toEqual(expect.arrayContaining(docs.map(({ path }) => path)));
});
