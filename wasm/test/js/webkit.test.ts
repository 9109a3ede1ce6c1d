// The package and the element in WebKit, the engine of Safari and of every browser on an iPad.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { load } from "../../js/node.ts";
import { readRows, root } from "../support/project.ts";
import { type Served, serve } from "../support/server.ts";
import { describeWebKit, WebKit } from "../support/webkit.ts";

const cases = join(root, "core/testdata/cases");
const rows = readdirSync(cases)
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => readRows(join(cases, name)));
const puddle = { id: "puddle", question: "Why does a puddle disappear?", references: ["The water evaporates."] };
const sum = { id: "sum", question: "What is $\\frac{6}{2}$?", references: ["3"] };
const lesson = { version: 1, title: "Weather", items: [puddle, sum] };

/** Every call of a grader, as a name and its arguments, with one in so many of the behaviour cases. */
function callsWith(oneIn) {
  const answers = ["It dries up", "the water evaporates 🌤", "It soaks into the ground", "it goes in the ground"];
  const taught = { ...puddle, marked: [{ answer: answers[2], verdict: "partial" }] };
  return [
    ...rows.filter((_, index) => index % oneIn === 0).map(({ item, answer }) => ["grade", item, answer]),
    ...["gradeAll", "nextToMark", "group"].map((name) => [name, taught, answers]),
    ["lint", { question: "Is it ice?", references: ["ice"] }],
    ["similarity", "A gem is a jewel.", "Jewels are precious stones.", { measure: "jcn" }],
    ["wordSimilarity", "car", "bicycle"],
    ["concepts", puddle, answers[0]],
    ["tutor", lesson, null, answers[1]],
  ];
}

async function resultsInNode(calls, model) {
  const grader = await load({ model });
  return JSON.parse(JSON.stringify(calls.map(([name, ...args]) => grader[name](...args))));
}

const page = (script, attributes = "") =>
  `<!doctype html><meta charset="utf-8"><script type="module" src="${script}"></script>
  <gistmark-tutor src="lesson.json" ${attributes}></gistmark-tutor>`;

describeWebKit("WebKit", () => {
  let folder: string;
  let host: Served;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "gistmark-package-"));
    cpSync(join(root, "dist/npm"), folder, { recursive: true });
    const files = {
      "index.html": "<!doctype html>",
      "lesson.json": JSON.stringify(lesson),
      "tutor.html": page("element.js"),
      "old-tutor.html": page("old-element.js"),
      "old-matcher.html": page("old-element.js", 'model="false"'),
      // As Safari 15 has it: with neither of these, and with light-dark() an unknown function.
      "old-element.js": `delete ShadowRoot.prototype.adoptedStyleSheets; delete AbortSignal.timeout;
        ${readFileSync(join(folder, "element.js"), "utf8").replaceAll("light-dark(", "unknown(")}`,
      "own-worker.js": `import { load } from "./index.js";
        onmessage = ({ data }) => load()
          .then((grader) => data.map(([name, ...args]) => grader[name](...args)), String)
          .then((results) => postMessage(results));`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";
    host = await serve(folder, { headers: { "content-security-policy": policy } });
  });
  afterAll(async () => {
    await host.close();
    rmSync(folder, { recursive: true });
  });

  async function launch(engine?) {
    const browser = await WebKit.launch({ engine });
    onTestFinished(browser.close);
    await browser.visit(host.url);
    host.requests.length = 0;
    return browser;
  }

  test("every call gives Node's result to the last bit: the matcher in the page, and the model in a Web Worker", async () => {
    const browser = await launch();
    const [many, few] = [callsWith(4), callsWith(120)];
    const inPage = `const grader = await (await import("./index.js")).load({ model: false });
      return args[0].map(([name, ...given]) => grader[name](...given))`;
    expect(await browser.run(inPage, many)).toEqual(await resultsInNode(many, false));
    const inWorker = `const worker = new Worker("own-worker.js", { type: "module" });
      worker.postMessage(args[0]);
      return (await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }))).data`;
    expect(await browser.run(inWorker, few)).toEqual(await resultsInNode(few, true));
  });

  test("the element teaches a lesson with the model, in its own Web Worker", async () => {
    const browser = await launch();
    await browser.visit(`${host.url}tutor.html`);
    await browser.run(`addEventListener("gistmark-done", ({ detail }) => { window.done = detail; })`);
    await browser.type("textarea", "the water evaporates");
    // This Enter only ends the composing of a word.
    const composed = `return document.querySelector("gistmark-tutor").shadowRoot.querySelector("textarea")
      .dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, cancelable: true }))`;
    expect(await browser.run(composed)).toBe(true);
    await browser.type("textarea", Key.ENTER);
    await browser.find("mfrac");
    await browser.type("textarea", "three");
    await browser.press("Send");
    await browser.shows("table").toMatch(/puddle.*100%.*100%/s);
    expect(await browser.run("return done.score")).toBe(1);
    expect(host.requests).toEqual(expect.arrayContaining(["/gistmark-worker.js", "/gistmark-model.bin"]));
  });

  const failure = `return (await import("./index.js")).load(args[0]).catch(({ code, message }) => ({ code, message }))`;
  const markerFiles = () => host.requests.filter((path) => /\.(wasm|bin)$/.test(path));

  test("without SIMD, the package and the element say so before any download, and the matcher works", async () => {
    const browser = await launch({ useWasmSIMD: false });
    expect(await browser.run(failure, {})).toEqual({
      code: "no_simd",
      message: expect.stringMatching(/too old.*SIMD.*iOS 16\.4.*load\(\{ model: false \}\)/),
    });
    await browser.visit(`${host.url}old-tutor.html`);
    await browser.shows("[role=alert]").toMatch(/too old.*SIMD.*iOS 16\.4.*another device\.$/);
    expect(markerFiles()).toEqual([]);

    await browser.visit(`${host.url}old-matcher.html`);
    await browser.type("textarea", `The water evaporates${Key.ENTER}`);
    await browser.find("[data-kind=right]");
    const send = await browser.find(".primary", "Send");
    expect(await send.getCssValue("background-color")).toMatch(/\(43, 85, 200/);
  });

  test("without WebAssembly, the package and the element say so", async () => {
    const browser = await launch({ useWasm: false });
    expect(await browser.run(failure, { model: false })).toMatchObject({ code: "no_wasm" });
    await browser.visit(`${host.url}tutor.html`);
    await browser.shows("[role=alert]").toContain("WebAssembly switched off");
    expect(markerFiles()).toEqual([]);
  });
});
