// The package as users get it: installed in an empty folder outside the checkout, and used by the app in ./app.

import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Miniflare } from "miniflare";
import { createServer } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launch, open } from "../support/browser.ts";
import { root, run, wrangler } from "../support/project.ts";
import { serve } from "../support/server.ts";
import { answer, waitForText } from "../support/tutor.ts";

const tool = (name) => join(root, "node_modules/.bin", name);
const tarball = join(
  root,
  "dist",
  readdirSync(join(root, "dist")).find((name) => name.endsWith(".tgz")),
);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "gistmark-package-")));
const strictHost = {
  base: "/school/year-7/",
  headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
  types: { ".wasm": "text/plain" },
};

const neighbour = `package main
import "syscall/js"
func main() {
	js.Global().Set("double", js.FuncOf(func(_ js.Value, args []js.Value) any { return 2 * args[0].Int() }))
	select {}
}`;

const browsers = {};
beforeAll(async () => {
  writeFileSync(join(scratch, "neighbour.go"), neighbour);
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  await run("go", ["build", "-trimpath", "-o", "neighbour.wasm", "neighbour.go"], { cwd: scratch, env });
  browsers.chromium = await launch();
});
afterAll(async () => {
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
  rmSync(scratch, { recursive: true });
});

/** What the app's page shows. */
async function visit(url, browser = "chromium") {
  browsers[browser] ??= await launch(browser);
  const { page, errors } = await open(browsers[browser], url);
  onTestFinished(() => page.close());
  const output = await page.waitForSelector("output").catch(() => expect.fail(`the page shows nothing: ${errors}`));
  expect(errors).toEqual([]);
  return JSON.parse(await output.evaluate(({ value }) => value));
}

async function hosted(folder) {
  const host = await serve(folder, strictHost);
  onTestFinished(host.close);
  return host.url;
}

test("publint finds nothing", async () => {
  const { stdout } = await run(tool("publint"), ["--strict", tarball]);
  expect(stdout).toContain("All good");
});

// The git URL gives the last commit, not the working tree.
describe.each([
  { name: "tarball", source: tarball, plainIn: ["chromium", "firefox"] },
  { name: "git", source: `git+${pathToFileURL(root)}`, plainIn: ["chromium"] },
])("from the $name", ({ name, source, plainIn }) => {
  const cwd = join(scratch, name);

  beforeAll(async () => {
    cpSync(join(import.meta.dirname, "app"), cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], { cwd });
  });

  test("Node, which then exits", async () => {
    expect(await run("node", ["node.js"], { cwd })).toEqual({ stdout: "correct\n", stderr: "" });
    expect(readdirSync(join(cwd, "node_modules")).filter((entry) => entry[0] !== ".")).toEqual(["gistmark"]);
    const packed = readdirSync(join(cwd, "node_modules/gistmark")).toSorted();
    expect(packed).toEqual(["LICENSE", "NOTICE", "README.md", "dist", "docs", "package.json", "site"]);
    const readme = readFileSync(join(cwd, "node_modules/gistmark/README.md"), "utf8");
    const linked = Array.from(readme.matchAll(/\]\((?!https?:)([^)#]+)/g), ([, path]) => path);
    expect(linked.filter((path) => !existsSync(join(cwd, "node_modules/gistmark", path)))).toEqual([]);
  });

  test("TypeScript", async () => {
    const code = `import { type Item, load, type Verdict } from "gistmark";
      import "gistmark/element";
      document.createElement("gistmark-tutor").addEventListener("gistmark-done", ({ detail }) => detail.score.toFixed());
      const item: Item = { references: ["a"] };
      export const verdict: Verdict = (await load()).grade(item, "a").verdict;
      // @ts-expect-error
      (await load()).grade({ refrences: [] }, "a");`;
    writeFileSync(join(cwd, "typed.ts"), code);
    const checked = await run(tool("tsc"), ["--strict", "--noEmit", "--module", "nodenext", "typed.ts"], { cwd }).catch(
      (error) => error,
    );
    expect(checked.stdout).toBe("");
  });

  test.runIf(name === "tarball")("the element in JSX", async () => {
    const code = `import type {} from "gistmark/jsx/preact";
      export const tutor = <gistmark-tutor src="a.json" ongistmark-done={({ detail }) => detail.score.toFixed()} />;
      // @ts-expect-error
      export const wrong = <gistmark-tutor endpoint={1} />;`;
    cpSync(join(root, "node_modules/preact"), join(cwd, "node_modules/preact"), { recursive: true });
    writeFileSync(join(cwd, "typed.tsx"), code);
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--jsx", "react-jsx", "--jsxImportSource", "preact"];
    const checked = await run(tool("tsc"), [...flags, "typed.tsx"], { cwd }).catch((error) => error);
    expect(checked.stdout).toBe("");
  });

  test.each(plainIn)("a plain page and its Web Worker in %s, beside another Go program", async (browser) => {
    const goRoot = (await run("go", ["env", "GOROOT"])).stdout.trim();
    cpSync(join(goRoot, "lib/wasm/wasm_exec.js"), join(cwd, "wasm_exec.js"));
    cpSync(join(scratch, "neighbour.wasm"), join(cwd, "neighbour.wasm"));
    expect(await visit(`${await hosted(cwd)}plain.html`, browser)).toEqual({
      page: ["correct", "correct"],
      worker: "correct",
      neighbour: 42,
      progress: [0, 1],
      newGlobals: [],
    });
  });

  test("Vite's dev server", async () => {
    const server = await createServer({ root: cwd, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();
    expect(await visit(server.resolvedUrls.local[0])).toEqual({ page: "correct", worker: "correct" });
  });

  test("Vite's production build", async () => {
    await run(tool("vite"), ["build", "--base", strictHost.base], { cwd });
    expect(await visit(await hosted(join(cwd, "dist")))).toEqual({ page: "correct", worker: "correct" });
  });

  test.runIf(name === "tarball")("the tutor's element, bundled by Vite, in Firefox", async () => {
    await run(tool("vite"), ["build", "tutor", "--base", strictHost.base], { cwd });
    browsers.firefox ??= await launch("firefox");
    const { page } = await open(browsers.firefox, await hosted(join(cwd, "tutor/dist")));
    onTestFinished(() => page.close());
    await waitForText(page, "What does it do?");
    await answer(page, "It pumps blood", "You scored 100%");
  });

  test("a user's own Cloudflare Worker", async () => {
    await wrangler(cwd, "deploy", "--dry-run", "--outdir", "upload");
    const types = { js: "ESModule", wasm: "CompiledWasm", bin: "Data" };
    const modules = ["edge.js", ...readdirSync(join(cwd, "upload")).filter((file) => /\.(wasm|bin)$/.test(file))].map(
      (path) => ({ type: types[path.split(".").at(-1)], path, contents: readFileSync(join(cwd, "upload", path)) }),
    );
    const miniflare = new Miniflare({ cf: false, compatibilityDate: "2026-04-01", modules });
    onTestFinished(() => miniflare.dispose());
    for (const _ of [1, 2]) expect(await (await fetch(await miniflare.ready)).json()).toEqual(["correct", "correct"]);
  });
});
