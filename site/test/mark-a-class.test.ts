import { readFileSync } from "node:fs";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch, open } from "../../wasm/test/support/browser.ts";
import { dataPath, gistmark, readRows } from "../../wasm/test/support/project.ts";
import { serve } from "../../wasm/test/support/server.ts";
import { downloaded, expectAccessible, fill, offlineUrl, press, siteFolder, textOf, upload } from "./support/site.ts";
import { zipBomb } from "./support/zip-bomb.ts";

let browser: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

/** Opens the page on a host of its own, so that it starts with nothing stored. */
async function openPage() {
  const host = await serve(siteFolder);
  const watched = await open(browser, `${host.url}#/mark`);
  onTestFinished(() => Promise.all([watched.page.close(), host.close()]).then(() => {}));
  await watched.page.waitForSelector(".mark-drop");
  return { ...watched, host };
}

const shown = (page, selector) => expect.poll(textOf(page, selector));
const readCSV = (text) => Papa.parse(text, { skipEmptyLines: true }).data;

async function offered(page) {
  await page.waitForSelector("[aria-busy=false] blockquote");
  return page.$$eval(".mark-offer :is(blockquote, label span)", (all) => all.map((each) => each.textContent));
}

/** Opens an answer, and gives it a mark. */
async function override(page, selector, verdict) {
  await (await page.waitForSelector(selector)).click();
  await (await page.waitForSelector(`dialog button::-p-text(${verdict})`)).click();
  await pressKey(page, "Escape");
}

async function pressKey(page, key) {
  await page.keyboard.press(key);
  await page.evaluate(() => new Promise((drawn) => setTimeout(drawn)));
}

test("a teacher marks a real class, and no request carries an answer", async (context) => {
  const all = readRows(dataPath(context, "graded/beetle-train.jsonl"));
  const { item } = all[0];
  const rows = all.filter((row) => row.item.question === item.question && row.item.id === item.id);
  const truth = new Map(rows.map(({ answer, verdict }) => [answer.trim(), verdict]));
  const csv = Papa.unparse([
    ["Name", "Question", "Answer"],
    ...rows.map((row, i) => [`Pupil ${i}`, item.question, row.answer]),
  ]);
  const { page, errors, requests, host } = await openPage();
  const bodies = [];
  page.on("request", (request) => request.method() !== "GET" && bodies.push(request.url()));

  await expectAccessible(page);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "9A.csv"));
    document.querySelector(".mark-drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, csv);
  await fill(page, "[name=model]", item.references.join("\n"));
  await page.click("summary");
  await expectAccessible(page);
  await press(page, "Start marking");

  const keys = { correct: "1", partial: "2", incorrect: "3", contradictory: "4", non_answer: "5" };
  const given = new Map();
  for (let marks = 0; marks < 10; marks++) {
    const wordings = await offered(page);
    expect(given.has(wordings[0])).toBe(false);
    for (const wording of wordings) given.set(wording, truth.get(wordings[0]));
    await pressKey(page, keys[truth.get(wordings[0])]);
  }
  const eleventh = await offered(page);
  await pressKey(page, "1");
  await shown(page, "[data-figure=predicted]").toMatch(/ of 11 marks$/);
  await pressKey(page, "u");
  expect(await offered(page)).toEqual(eleventh);
  await expectAccessible(page);
  expect(await textOf(page, "main")()).not.toContain("Pupil");

  await page.reload();
  await shown(page, "[data-figure=predicted]").toMatch(/ of 10 marks$/);
  await press(page, "Results");
  await page.waitForSelector(".mark-answers");
  await expectAccessible(page);

  const marked = readCSV(readFileSync(await downloaded(page, "Download CSV"), "utf8"));
  expect(marked.map((row) => row[0])).toEqual(readCSV(csv).map((row) => row[0]));
  for (const [index, { answer }] of rows.entries()) {
    const [verdict, , , decider, review] = marked[index + 1].slice(3);
    if (given.has(answer.trim()))
      expect([verdict, decider, review]).toEqual([given.get(answer.trim()), "teacher", "no"]);
  }
  const agreed = rows.filter(({ verdict }, index) => (verdict === "correct") === (marked[index + 1][3] === "correct"));
  console.log(`agreement on correct-or-not after ten marks: ${agreed.length} of ${rows.length}`);
  expect(agreed.length / rows.length).toBeGreaterThan(0.7);

  // The lesson carries the marks, so the command gives the same sheet from it.
  await press(page, "Save marks into a lesson…");
  await shown(page, "dialog").toContain(`${given.size} answers word for word`);
  const lesson = await downloaded(page, "Save the lesson");
  expect(readFileSync(lesson, "utf8")).not.toContain("Pupil");
  const workbook = await downloaded(page, "Download XLSX");
  const again = readCSV(await gistmark("mark", workbook, "--lesson", lesson, "-o", "-"));
  expect(again).toEqual(marked);

  const work = readFileSync(await downloaded(page, "Save work"));
  await press(page, "Erase and start again…");
  await press(page, "Erase");
  await page.waitForSelector(".mark-drop");
  await page.reload();
  await page.waitForSelector(".mark-drop");
  await upload(page, "work.json", work);
  await shown(page, "[data-figure=predicted]").toMatch(/ of 10 marks$/);

  // The page, its workers and its service worker ask for nothing but the site's own files.
  const ownFile = /^\/([\w.-]*|assets\/[\w.-]+)$/;
  const fetched = requests
    .filter((url) => !/^(blob|data):/.test(url))
    .map((url) => url.replace(host.url, "/").replace("#/mark", ""));
  expect([...fetched, ...host.requests].filter((path) => !ownFile.test(path))).toEqual([]);
  expect(bodies).toEqual([]);
  expect(errors).toEqual([]);
});

test("a bad file, a lesson, corrected columns, and text that looks like markup", async () => {
  const { page, errors } = await openPage();
  await upload(page, "class.csv", 'Name,Answer\nA,"open\n');
  await shown(page, "[role=alert]").toContain("Row 2 has a quotation mark");
  await upload(page, "class.xlsx", zipBomb({}, "xl/worksheets/sheet1.xml"));
  await shown(page, "[role=alert]").toContain("The file is damaged");
  await upload(page, "class.csv", "Name,Why does ice float?,Notes\nA,<img src=x onerror=alert(1)>,glucose\n");
  await shown(page, "h2").toBe("Found 1 question");
  const items = [{ id: "ice", question: "why does ice float", references: ["It is less dense."] }];
  await upload(page, "lesson.json", JSON.stringify({ version: 1, title: "Ice", items }));
  await shown(page, ".mark-model dd").toBe("It is less dense.");
  await page.click("summary");
  await (await page.waitForSelector("[name=column][value='2']")).click();
  await shown(page, "h3").toBe("Why does ice float?\nNotes");
  await press(page, "Results");
  await shown(page, ".mark-heading p").toContain("1 question will be left blank");
  await shown(page, ".mark-answers tbody th").toBe("<img src=x onerror=alert(1)>");
  await override(page, ".mark-answers button", "Partly right");
  await shown(page, ".mark-answers td:last-child").toBe("You");

  // The second question has no model answer, so the teacher's marks are all there is.
  await press(page, "Mark");
  await pressKey(page, "n");
  expect(await offered(page)).toEqual(["glucose"]);
  await pressKey(page, "1");
  await shown(page, "[data-figure=sure]").toBe("1 of 1 answer");
  expect(errors).toEqual([]);
});

test("marks outlive a crash, and the results show the charts and the reasons", async () => {
  const { page: doomed, host } = await openPage();
  await press(doomed, "Write a lesson");
  await fill(doomed, "[name=title]", "Ice");
  await fill(doomed, "[name=question]", "Why does ice float?");
  await fill(doomed, "[name='references[0]']", "Ice is less dense than water.");
  await press(doomed, "Mark a class");
  await doomed.waitForSelector(".mark-drop");
  const answers = [...Array(3).fill("It is cold"), "It is less dense than water", ""];
  await upload(
    doomed,
    "9A.csv",
    Papa.unparse([["Name", "Why does ice float?"], ...answers.map((text) => ["A", text])]),
  );
  await press(doomed, "Use the lesson you are writing");
  await shown(doomed, ".mark-model dd").toBe("Ice is less dense than water.");
  await press(doomed, "Results");
  await override(doomed, ".mark-grid tbody button", "Wrong: conflicts");
  await shown(doomed, ".mark-charts").toContain("Wrong: conflicts3");
  // A read waits for the writes before it.
  await doomed.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    await done((await done(indexedDB.open("gistmark-marking"))).transaction("work").objectStore("work").count());
  });
  const crashed = new Promise((resolve) => doomed.once("error", resolve));
  (await doomed.createCDPSession()).send("Page.crash").catch(() => {});
  await crashed;

  const { page, errors } = await open(browser, `${host.url}#/mark`);
  onTestFinished(() => page.close());
  await shown(page, ".mark-meters").toContain("3 marked by you");
  await press(page, "Results");
  await shown(page, ".mark-charts section:nth-child(1) strong").toBe("1\n0\n0\n3\n1");
  await shown(page, ".mark-charts section:nth-child(2)").toContain("4 of 5 missed “Ice is less dense than water.”");
  await shown(page, ".mark-charts section:nth-child(3)").toContain("3 of 5 said something like “It is cold”");
  await fill(page, "[name=sought]", "DENSE");
  await shown(page, ".mark-answers tbody th").toBe("It is less dense than water");
  await (await page.waitForSelector(".mark-answers button")).press("Enter");
  await shown(page, "dialog [data-verdict]").toBe("Correct");
  await shown(page, "dialog [data-passage^=answer] [data-kind=match]").toContain("dense");
  await expectAccessible(page);
  await pressKey(page, "Escape");
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Correct");
  expect(errors).toEqual([]);
});

test("a mark past the limit is explained, and can be taken back", async () => {
  const { page } = await openPage();
  await upload(page, "class.csv", "Name,Why does ice float?\nA,It is cold\n");
  await page.waitForSelector("[name=model]");
  const marked = Array.from({ length: 1000 }, (_, index) => ({ answer: `${index}`, verdict: "incorrect" }));
  const items = [{ id: "ice", question: "Why does ice float?", references: ["It is less dense."], marked }];
  await upload(page, "lesson.json", JSON.stringify({ version: 1, title: "Ice", items }));
  await page.waitForSelector(".mark-model");
  await press(page, "Results");
  await override(page, ".mark-answers button", "Correct");
  await shown(page, "[role=alert]").toMatch(/limit.*1,?000/);
  await press(page, "Undo the last mark");
  await shown(page, "h2").toContain("1 answer marked");
});

test("the page says when its work is not being stored", async () => {
  const { page, host } = await openPage();
  await press(page, "Try an example class");
  await page.waitForSelector("[name=model]");
  const second = (await open(browser, `${host.url}#/mark`)).page;
  await fill(second, "[name=model]", "changed in the second tab");
  await press(second, "Start marking");
  await offered(second);
  await second.close();
  await fill(page, "[name=model]", "changed in the first tab");
  await shown(page, "[role=alert]").toContain("another tab");

  page.on("dialog", (dialog) => dialog.accept());
  await page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.reload();
  await press(page, "Try an example class");
  await shown(page, "[role=alert]").toContain("will not store your work");
  await press(page, "Start marking");
  expect(await offered(page)).not.toEqual([]);
});

test("a large class is marked from the offline file in its one worker, with a progress bar", async (context) => {
  const rows = ["scientsbank", "beetle"].flatMap((name) => readRows(dataPath(context, `graded/${name}-train.jsonl`)));
  const answers = [...new Set(rows.map(({ answer }) => answer.trim()))]
    .filter((answer) => answer.length < 40)
    .slice(0, 400);
  const { page, errors, requests } = await open(browser, "about:blank");
  onTestFinished(() => page.close());
  // The page's own thread keeps only what the check of the browser needs.
  await page.evaluateOnNewDocument("globalThis.WebAssembly = { validate: WebAssembly.validate }");
  await page.goto(`${offlineUrl}#/mark`);
  await (await page.waitForSelector("summary")).click();
  await fill(page, "[name=pasted]", ["Answer", ...answers].join("\n"));
  await press(page, "Use these answers");
  await page.waitForSelector("[name=model]");
  const progressed = page.waitForSelector(".mark-bar progress");
  await fill(page, "[name=model]", rows[0].item.references[0]);
  await progressed;
  await press(page, "Start marking");
  await offered(page);
  await pressKey(page, "3");
  await press(page, "Results");
  const [{ data: marked }] = await readWorkbook(
    new Uint8Array(readFileSync(await downloaded(page, "Download XLSX"))).buffer,
  );
  expect(marked.slice(1).map((row) => String(row[0]))).toEqual(answers);
  expect(marked.filter((row) => row[1] === null)).toEqual([]);
  expect(marked.some((row) => row[4] === "teacher")).toBe(true);
  expect(await page.$$(".mark-answers tbody tr")).toHaveLength(25);
  await press(page, "Try it");
  await page.waitForSelector("[data-verdict]");
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(1); // once the pool has let its own go
  expect(requests.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(offlineUrl))).toEqual([]);
  expect(errors).toEqual([]);
});

test("the key's reading is shown, and can be set aside", async () => {
  const { page } = await openPage();
  await upload(page, "fuels.csv", "Name,Question,Answer\nA,Name two fuels.,coal and oil\nB,Name two fuels.,wood");
  await fill(page, "[name=model]", "Coal / oil / gas / wood. Do not accept wind.");
  await shown(page, "[data-reading]").toMatch(/read as any 2 of .*Coal.*wood.*Not accepted: “wind”/);
  await page.click("[name=asWritten]");
  await page.waitForSelector("[data-reading]", { hidden: true });
});
