// Runs every fenced block of the manual as a reader would: outside the checkout, with the packed package and the
// installed command. The blocks of one page share a folder, and run in order.

import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { load } from "../../js/node.ts";
import { bundle, start } from "../edge/workerd.ts";
import { launch, open } from "../support/browser.ts";
import { dataFolder, dataPath, root, run } from "../support/project.ts";
import { serve } from "../support/server.ts";
import { answer, waitForText } from "../support/tutor.ts";
import { checkCommand, isCommand } from "./commands.ts";
import { linesOf, pages, wordsOf } from "./pages.ts";
import { copySample } from "./sample.ts";

const project = mkdtempSync(join(tmpdir(), "gistmark-manual-"));
const [bin, data] = [join(project, "bin"), join(project, "data")];
const env = { ...process.env, GOBIN: bin, PATH: bin + delimiter + process.env.PATH, GISTMARK_DATA: data };
const lessonFile = join(root, "wasm/edge/lessons/water-cycle.json");

let grader;
let browser;
let host;
let worker;
beforeAll(async () => {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  cpSync(lessonFile, join(project, "lesson.json"));
  if (existsSync(dataFolder)) copySample(dataFolder, data);
  host = await serve(project);
  const vars = { ALLOWED_ORIGINS: new URL(host.url).origin, LOCAL_DEV: "true" };
  [grader, browser, worker] = await Promise.all([
    load(),
    launch(),
    bundle().then(({ modules }) => start(modules, { vars })),
    run("go", ["install", "./core/cmd/gistmark"], { cwd: root, env }),
    run("npm", ["install", "--offline", "--no-audit", join(root, `dist/gistmark-${version}.tgz`)], { cwd: project }),
  ]);
});
afterAll(async () => {
  await Promise.all([browser?.close(), host?.close(), worker?.close()]);
  rmSync(project, { recursive: true });
});

/** Points an example at the test's own Worker. It may call nothing else. */
function withWorker(text) {
  const [local, deployed] = ["http://localhost:8787", "https://gistmark.example.workers.dev"];
  for (const origin of text.match(/https?:\/\/[\w.:-]+/g) ?? []) expect([local, deployed]).toContain(origin);
  return text.replaceAll(local, worker.url).replaceAll(deployed, worker.url);
}

/** Commands that work on the checkout or take minutes on any data. They are only checked. */
const isNotRun = (line) => /^(\.\/build\.sh|go |gistmark lexicon build)/.test(wordsOf(line).join(" "));

const runners = {
  /** A whole program. A comment after `console.log(…);` is what that line prints. */
  async js(text, cwd) {
    const printing = /console\.log\((.*)\); \/\/ (.*)/g;
    writeFileSync(join(cwd, "example.js"), withWorker(text).replace(printing, 'console.log("=>", $1);'));
    const { stdout, stderr } = await run("node", ["example.js"], { cwd });
    expect(stderr).toBe("");
    expect(stdout.match(/(?<=^=> ).*/gm) ?? []).toEqual([...text.matchAll(printing)].map((match) => match[2]));
  },

  /** Every command must succeed, and so must every HTTP request and each answer in it. */
  async sh(text, cwd, context) {
    if (text.includes("GISTMARK_DATA")) dataPath(context, "");
    if (text.includes("core/")) copySample(join(root, "core/testdata/cases"), join(cwd, "core/testdata/cases"));
    for (const [, folder] of text.matchAll(/-o (core\/[\w/]+)(?!\S)/g)) {
      expect(existsSync(join(root, folder)), folder).toBe(true);
      mkdirSync(join(cwd, folder), { recursive: true });
    }
    const script = linesOf(withWorker(text)).filter((line) => !isNotRun(line));
    const strictCurl = `curl() { command curl --fail --silent --show-error --noproxy '*' "$@"; }`;
    const { stdout } = await run("bash", ["-euo", "pipefail", "-c", [strictCurl, ...script].join("\n")], { cwd, env });
    expect(stdout).not.toContain('"error":');
  },

  /** A page with a tutor, or a script to add to one. What it stores must outlast a reload. */
  async html(text) {
    const [wholePage] = pages[0].blocks.filter(({ lang }) => lang === "html");
    const [script, element] = wholePage.text.replace(" remember", "").trim().split("\n").slice(-2);
    const lacking = [!text.includes("element.js") && script, !text.includes("<gistmark-tutor") && element];
    writeFileSync(
      join(project, "index.html"),
      ["<!doctype html>", ...lacking.filter(Boolean), withWorker(text)].join("\n"),
    );
    const profile = await browser.createBrowserContext();
    onTestFinished(() => profile.close());
    const { page, errors } = await open(profile, host.url);
    await waitForText(page, "Why does a puddle disappear");
    await answer(page, "The water evaporates", "How do clouds form?");
    if (/localStorage| remember/.test(text)) {
      await page.reload();
      await waitForText(page, "How do clouds form?");
    }
    expect(errors).toEqual([]);
  },

  /** A lesson, the phrases of one, or an item. */
  json(text) {
    const value = JSON.parse(text);
    const lesson = value.phrases ? { ...JSON.parse(readFileSync(lessonFile, "utf8")), ...value } : value;
    if (lesson.items) grader.tutor(lesson, null);
    for (const item of lesson.items ?? [value])
      expect(grader.lint(item).filter(({ code }) => code !== "read_as")).toEqual([]);
  },
};

const isRun = ({ lang, text }) => lang !== "text" && !linesOf(text).every(isNotRun);

for (const { path, blocks } of pages) {
  const cwd = join(project, basename(path, ".md"));
  for (const [index, block] of blocks.entries()) {
    if (!isRun(block)) continue;
    test(`${path}, block ${index + 1}`, (context) => {
      expect(Object.keys(runners), "a block is text, or in a language that is run").toContain(block.lang);
      mkdirSync(cwd, { recursive: true });
      return runners[block.lang](block.text, cwd, context);
    });
  }
}

const commandLines = pages.flatMap(({ blocks, spans }) => [...spans, ...blocks.flatMap(({ text }) => linesOf(text))]);

test.for([...new Set(commandLines)].filter(isCommand))("%s is a real command", (line) => checkCommand(line, env));
