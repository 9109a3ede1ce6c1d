// The site in WebKit, the engine of Safari and of every browser on an iPad. The marker has its model throughout.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { Key } from "selenium-webdriver";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { gistmark, readRows, root } from "../../wasm/test/support/project.ts";
import { type Served, serve } from "../../wasm/test/support/server.ts";
import { describeWebKit, type Settings, WebKit } from "../../wasm/test/support/webkit.ts";
import { toFragment } from "../src/homework/link.ts";
import { offlineUrl, scratchFolder, siteFolder } from "./support/site.ts";

const playerUrl = pathToFileURL(join(root, "dist/gistmark-player.html")).href;

async function launch(settings?: Settings): Promise<WebKit> {
  const browser = await WebKit.launch(settings);
  onTestFinished(browser.close);
  return browser;
}

function scratchFile(name: string, contents: string): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

/** Presses a button, and returns the text of the file that it offers. WebDriver has no command for downloads. */
async function offeredFile(browser: WebKit, button: string): Promise<string> {
  await browser.run(`window.offered = new Promise((offer) => {
    const create = URL.createObjectURL;
    const files = new Map();
    URL.createObjectURL = (file) => { const url = create(file); files.set(url, file); return url; };
    HTMLAnchorElement.prototype.click = function () { offer(files.get(this.href)); };
  })`);
  await browser.press(button);
  return browser.run("return (await offered).text()");
}

/** Once the pool starts a reader, holds the marker back until that has run the model, however slowly it loads. */
const waitForAReader = `
  const post = Worker.prototype.postMessage;
  const [readers, held] = [new Set(), []];
  window.readings = 0;
  Worker.prototype.postMessage = function (...given) {
    if (readers.size > 0 && !readers.has(this) && readings === 0) held.push(() => post.apply(this, given));
    else post.apply(this, given);
  };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      readers.add(this);
      this.addEventListener("message", ({ data }) => {
        readings += data?.value?.value?.readings?.length ?? 0;
        if (readings > 0) for (const send of held.splice(0)) send();
      });
    }
  };`;

async function handIn(browser: WebKit, name: string): Promise<string> {
  await browser.type("#student", name);
  await browser.press("Hand in");
  return (await browser.find("#hand-in-code")).getProperty("value");
}

describeWebKit("WebKit", () => {
  let host: Served;
  beforeAll(async () => {
    host = await serve(siteFolder, { base: "/school/" });
  });
  afterAll(() => host.close());

  test("the tutor, and homework by link as a quiz and as practice, which comes back as a gradebook", async () => {
    const browser = await launch();
    await browser.visit(`${host.url}#/tutor?lesson=living-things`);
    const [first, second] = JSON.parse(readFileSync(join(root, "site/lessons/living-things.json"), "utf8")).items;
    const answer = (first.points ?? [first]).map(({ references }) => references[0]).join(" ");
    await browser.type("[part=input]", `${answer}${Key.ENTER}`);
    await browser.find("[data-kind=right]");
    await browser.shows("[data-kind=question]").toContain(second.question);

    await browser.press("Write a lesson");
    await browser.press("Paste questions");
    const bank = ["Why does ice float? {=It is less dense than water}", "", "What is 6 x 7? {#42}"];
    await browser.type("[name=bank]", bank.join(Key.ENTER));
    await browser.shows("dialog").toContain("2 of 2 questions");
    await browser.press("Open as a new lesson");
    await browser.press("Set as homework");
    const quiz = await (await browser.find(".homework-link pre", "quiz/#")).getText();
    await (await browser.find("label:has([name=way][value=practice])")).click();
    const practice = await (await browser.find(".homework-link pre", "#/homework")).getText();

    await browser.driver.get(practice);
    await browser.type("[part=input]", `it is less dense than water${Key.ENTER}`);
    await browser.find("[data-kind=right]");
    const codes = [await handIn(browser, "One")];
    await browser.visit(quiz);
    await browser.type("#answer-1", "It is less dense than water");
    await browser.type("#answer-2", "forty-two");
    codes.push(await handIn(browser, "Two"));

    await browser.visit(`${host.url}#/mark`);
    await browser.find(".mark-drop");
    await browser.upload(scratchFile("codes.txt", codes.join("\n")));
    await browser
      .shows(".mark-grid[aria-busy=false] tbody tr")
      .toMatch(/One\s+1\s*(\/|of)\s*2.*Two\s+2\s*(\/|of)\s*2/s);
  });

  test("Mark a class, with its pool, gives the command's sheet, and opens again with its host gone", async () => {
    const rows = readRows(join(root, "core/testdata/cases/sciences.jsonl"));
    const { question, references } = rows[0].item;
    const answers = [...new Set(rows.map(({ answer }) => answer).filter(Boolean))].slice(0, 100);
    const csv = Papa.unparse([["Name", question], ...answers.map((answer, index) => [`Pupil ${index}`, answer])]);
    const sheet = scratchFile("class.csv", csv);
    const items = [{ id: "only", question, references }];
    const lesson = scratchFile("lesson.json", JSON.stringify({ version: 1, title: "Science", items }));
    const [browser, ownHost] = await Promise.all([launch(), serve(siteFolder)]);
    onTestFinished(ownHost.close);

    await browser.visit(`${ownHost.url}#/mark`);
    await browser.find(".mark-drop");
    await browser.run(waitForAReader);
    await browser.upload(sheet);
    await browser.shows("h2").toContain("Found 1 question");
    await browser.upload(lesson);
    await browser.shows(".mark-model dd").toContain(references[0]);
    await browser.press("Results");
    const cells = (text) => Papa.parse(text, { skipEmptyLines: true }).data;
    const marked = cells(await offeredFile(browser, "Download CSV"));
    expect(await browser.run("return readings")).toBeGreaterThan(0);
    expect(marked).toHaveLength(answers.length + 1);
    expect(marked).toEqual(cells(await gistmark("mark", sheet, "--lesson", lesson, "-o", "-")));

    await browser.find("footer .stored");
    await ownHost.close();
    await browser.driver.navigate().refresh();
    await browser.shows("h2").toContain(`${answers.length} answers marked`);
  });

  test("the offline file marks an answer, and makes a classroom file that teaches", async () => {
    const browser = await launch();
    await browser.visit(offlineUrl);
    await browser.find(".reply[aria-busy=false] [data-verdict]");
    const lesson = { version: 1, title: "Ice", items: [{ id: "a", question: "What is ice?", references: ["water"] }] };
    await browser.press("Write a lesson");
    await browser.upload(scratchFile("ice.json", JSON.stringify(lesson)));
    await browser.shows(".outline").toContain("What is ice?");
    const classroom = scratchFile("ice.html", await offeredFile(browser, "Download for the classroom"));
    await browser.visit(pathToFileURL(classroom).href);
    await browser.type("[part=input]", `water${Key.ENTER}`);
    await browser.find("[data-kind=right]");
  });

  test("without SIMD, each page says so before any download, but a quiz needs none", async () => {
    const browser = await launch({ engine: { useWasmSIMD: false } });
    host.requests.length = 0;
    const pages = ["try", "tutor", "write", "mark", "homework"].map((path) => `${host.url}#/${path}`);
    for (const url of [...pages, offlineUrl, playerUrl]) {
      await browser.visit(url);
      await browser.shows("body").toMatch(/^This browser is too old .*SIMD.*iOS 16\.4.*device\.\s*$/);
    }
    expect(host.requests.filter((path) => /\.(wasm|bin)$/.test(path))).toEqual([]);

    const questions = [{ tag: "a", text: ["Why?"], worth: 1 }];
    await browser.visit(`${host.url}quiz/#${await toFragment({ version: 1, title: "Quiz", questions })}`);
    expect(await handIn(browser, "One")).toMatch(/^One: GISTMARK-1-/);
  });

  test("a saved file whose scripts are not run, as in an iPad's preview, says what to do", async () => {
    const browser = await launch({ args: ["--enable-javascript-markup=false"] });
    for (const url of [offlineUrl, playerUrl, pathToFileURL(join(siteFolder, "quiz/index.html")).href]) {
      await browser.visit(url);
      await browser.shows("body").toMatch(/needs JavaScript.*iPad.*ask your teacher for a link/);
    }
  });
});
