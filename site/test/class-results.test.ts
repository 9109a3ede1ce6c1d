// The grid, the totals and the downloads, in the browser.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { dataPath } from "../../wasm/test/support/project.ts";
import { downloaded, eventually, expectAccessible, fill, hostedSite, press, textOf, upload } from "./support/site.ts";

const site = hostedSite();
const csvFrom = async (page, button) =>
  Papa.parse(readFileSync(await downloaded(page, button), "utf8"), { skipEmptyLines: true }).data;
const totals = (page) => textOf(page, ".mark-grid tbody td:nth-child(2) .mark-total > :first-child");
const cell = (row, question) => `.mark-grid tbody tr:nth-child(${row}) td:nth-child(${question + 2}) button`;
const offer = async (page) =>
  (await page.waitForSelector("[aria-busy=false] .mark-offer blockquote")).evaluate((quote) => quote.textContent);

async function openClass(name, contents, items?) {
  const { page } = await site.visit("#/mark");
  await page.waitForSelector(".mark-drop");
  await upload(page, name, contents);
  await page.waitForSelector(".mark-bar");
  if (items) await useLesson(page, items);
  return page;
}

async function useLesson(page, items) {
  await upload(page, "lesson.json", JSON.stringify({ version: 1, title: "Science", items }));
  await page.waitForSelector(".mark-model");
}

async function erase(page) {
  await press(page, "Erase and start again…");
  await press(page, "Erase");
  await page.waitForSelector(".mark-drop");
}

// The lesson marks each answer itself, so that no total hangs on the model's opinion.
const mark = (answer, verdict) => ({ answer, verdict });
const ice = {
  id: "ice",
  question: "Why does ice float?",
  references: ["Ice is less dense than water."],
  worth: 4,
  marked: [mark("it is less dense", "correct"), mark("it is light", "partial"), mark("it is cold", "incorrect")],
};
const paris = { id: "paris", question: "What is the capital of France?", references: ["Paris"] };
const smallClass = `Name,Email,Date of birth,${ice.question},${paris.question}
Student A,a@x.invalid,1 May,it is less dense,It is Paris.
Student B,b@x.invalid,2 May,it is light,it is paris
Student C,c@x.invalid,3 May,it is cold,4-Mar
Student D,,4 May,it is cold,`;

test("a teacher reads the grid, overrides marks, undoes, and takes the totals away", async () => {
  const page = await openClass("9A (1).csv", smallClass, [ice, paris]);
  expect(await textOf(page, ".mark-left-out")()).toContain("A (Name), B (Email), C (Date of birth)");
  await press(page, "Results");
  async function override(row, question, verdict) {
    await page.click(cell(row, question));
    await press(page, verdict);
    await eventually(textOf(page, "dialog [aria-busy=false] output")).toMatch(new RegExp(`${verdict}.*Marked by you`));
    await page.keyboard.press("Escape");
    await page.waitForSelector("dialog", { hidden: true });
  }
  await page.waitForSelector(".mark-grid[aria-busy=false]");
  expect(await textOf(page, ".mark-grid tbody tr:nth-child(3) .mark-flagged")()).toContain("1 to check");
  await override(1, 2, "Correct");
  await override(2, 2, "Partly right");
  await override(3, 2, "Wrong");
  await eventually(totals(page)).toBe("5 / 5\n2.5 / 5\n0 / 5\n0 / 5");
  expect(await textOf(page, ".mark-grid tfoot td")()).toBe("7.5 / 20 37%\n6 / 16 37%\n1.5 / 4 37%");
  await fill(page, "[name=partialShare]", "25");
  await eventually(totals(page)).toBe("5 / 5\n1.25 / 5\n0 / 5\n0 / 5");
  await eventually(textOf(page, ".mark-finding")).toBe(
    "3 of 4 missed “Ice is less dense than water.”Student B, Student C, Student D\n2 of 4 said something like “it is cold”Student C, Student D",
  );
  await expectAccessible(page);

  await page.focus(cell(1, 1));
  for (const key of ["ArrowDown", "ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  await eventually(textOf(page, "dialog :is(h2, .mark-why > blockquote)")).toBe("Student B\nit is paris");
  await page.waitForSelector("dialog [data-passage^=answer]");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { hidden: true });
  await page.keyboard.press("u");
  await eventually(textOf(page, ".toast")).toBe("Undid your mark of “Wrong” for “4-Mar”.");
  await page.reload();
  await eventually(totals(page)).toBe("5 / 5\n1.25 / 5\n0 / 5\n0 / 5");

  const marked = await csvFrom(page, "Download CSV");
  expect(marked.slice(1).map((row) => [row[10], row[13], ...row.slice(-3)].join())).toEqual([
    "correct,teacher,5,5,0",
    "partial,teacher,1.25,5,0",
    expect.stringMatching(/gistmark,0,5,1$/),
    "non_answer,gistmark,0,5,0",
  ]);
  await press(page, "Moodle or Canvas…");
  await eventually(textOf(page, "dialog .notice")).toMatch(/Student D[\s\S]*1 mark that/);
  await expectAccessible(page);
  expect((await csvFrom(page, "Download for Moodle"))[2]).toEqual(["b@x.invalid", "Student B", "1.25", "25"]);

  await press(page, "Print feedback…");
  await (await page.waitForSelector("[name=withKeys]")).click();
  await eventually(textOf(page, ".mark-printout article:nth-child(3)")).toMatch(
    /Student C.*0 of 5.*it is cold.*Wrong.*less dense than water/,
  );
  expect(
    Buffer.from(await page.pdf())
      .toString("latin1")
      .match(/\/Type \/Page\b/g),
  ).toHaveLength(4);
  await press(page, "Close");
  await press(page, "Save marks into the lesson…");
  await eventually(textOf(page, "dialog")).toContain("5 answers word for word");
  await press(page, "Cancel");

  // The download opens again with her marks, and gains no more columns.
  const workbook = readFileSync(await downloaded(page, "Download XLSX"));
  await erase(page);
  await upload(page, "marked.xlsx", workbook);
  await eventually(textOf(page, ".mark-heading .quiet")).toContain("2 marks of yours found");
  await useLesson(page, [ice, paris]);
  await press(page, "Results");
  await fill(page, "[name=partialShare]", "25");
  expect(await csvFrom(page, "Download CSV")).toEqual(marked);
});

test("a double click or a digit in the list of questions marks nothing unseen", async () => {
  const page = await openClass("9A.csv", smallClass);
  await press(page, "Start marking");
  const first = await offer(page);
  await page.focus("[name=question]");
  await page.keyboard.press("3");
  // The second click comes only once the next answer is there, as it does for a slow hand.
  const button = await (await page.$(".mark-verdicts button")).clickablePoint();
  await page.mouse.click(button.x, button.y);
  await eventually(() => offer(page)).not.toBe(first);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  const { decisions } = JSON.parse(readFileSync(await downloaded(page, "Save work"), "utf8"));
  expect(decisions).toMatchObject([{ answers: [first], verdict: "correct" }]);
});

test("work from the first release opens whole, and its marks outlast a change of columns", async () => {
  const page = await openClass("work.json", readFileSync(join(import.meta.dirname, "testdata/work-version-1.json")));
  const expectMarks = async () => {
    await press(page, "Results");
    const rows = await csvFrom(page, "Download CSV");
    expect(rows.slice(1).map((row) => [row[7], row[10], row[12], row[15]].join())).toEqual([
      "partial,teacher,correct,teacher",
      "correct,teacher,partial,teacher",
    ]);
  };
  await expectMarks();
  await press(page, "Model answers");
  expect(await page.$$eval("[name=model]", (all) => all.map(({ value }) => value))).toEqual([
    "neon",
    "iron oxide\noxidised iron",
  ]);
  await page.click("summary");
  for (const field of await page.$$(".mark-columns .row label:last-child select")) {
    await field.select("-1");
    await eventually(() => field.evaluate(({ value }) => value)).toBe("-1");
    await page.waitForSelector(".mark-bar:not(:has(progress))");
  }
  await expectMarks();
});

test("every export gives a grid of its students, and Canvas's a file to import", async (context) => {
  const folder = dataPath(context, "exports");
  const items = [
    { id: "ice", question: "Why does ice float on water?", references: ["Ice is less dense than liquid water."] },
    {
      id: "made",
      question: "Name the two products of photosynthesis, in any order.",
      references: ["glucose and oxygen"],
    },
  ];
  const { page } = await site.visit("#/mark");
  for (const name of readdirSync(folder)) {
    await page.waitForSelector(".mark-drop");
    await upload(page, name, readFileSync(join(folder, name)));
    await page.waitForSelector(".mark-bar");
    await useLesson(page, items);
    await press(page, "Results");
    await page.waitForSelector(".mark-grid[aria-busy=false]");
    expect(await textOf(page, ".mark-grid tbody th")(), name).toMatch(/^(Student 0\d( \(attempt \d\))?\n?){6,7}$/);
    const inFile = (await csvFrom(page, "Download CSV")).slice(1).map((row) => `${row.at(-3)} / ${row.at(-2)}`);
    expect(await totals(page)(), name).toBe(inFile.join("\n"));
    if (name.startsWith("canvas")) {
      await press(page, "Moodle or Canvas…");
      const rows = await csvFrom(page, "Download for Canvas");
      expect([rows.length, rows[2]]).toEqual([
        8,
        ["Student 03", "503", "S003", "", "Science 9A", inFile[0].split(" ")[0]],
      ]);
    }
    await erase(page);
  }
});

test("300 students by 10 questions: the page answers and shows progress while it marks", async () => {
  const questions = Array.from({ length: 10 }, (_, q) => `Why does block ${q + 1} float?`);
  const answerOf = (student, q) => ice.marked[(student * (q + 1)) % 3].answer;
  const students = Array.from({ length: 300 }, (_, s) => [
    `Student ${s + 1}`,
    ...questions.map((_, q) => answerOf(s, q)),
  ]);
  const page = await openClass("year.csv", Papa.unparse([["Name", ...questions], ...students]));
  await eventually(textOf(page, "h2")).toBe("Found 10 questions");
  // The marker's replies are held back, and let go one at a time, so that what is seen meanwhile is no matter of timing.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = () => post.call(this, message, ...rest);
      if (window.held && JSON.stringify(message).includes('"markSome"')) window.held.push(send);
      else send();
    };
  });
  await useLesson(
    page,
    questions.map((question, q) => ({ ...ice, id: `q${q}`, question })),
  );
  await press(page, "Results");
  await eventually(async () => {
    await page.evaluate(() => document.querySelector(".mark-total") || window.held.shift()?.());
    return totals(page)();
  }).toContain("/");
  await page.waitForSelector(".mark-bar progress");
  expect(await textOf(page, "[aria-label='Students by questions']")()).toMatch(/Marking: \d+ of \d+ different answers/);
  await fill(page, "[name=student]", "Student 299");
  await eventually(textOf(page, ".mark-grid tbody th")).toBe("Student 299");
  await fill(page, "[name=student]", "");
  await page.evaluate(() => {
    for (const send of window.held.splice(0)) send();
    window.held = undefined;
  });

  await page.waitForSelector(".mark-grid[aria-busy=false]");
  await press(page, "Show more students");
  const points = { "it is less dense": 4, "it is light": 2, "it is cold": 0 };
  const expected = students.map(([, ...answers]) => answers.reduce((sum, answer) => sum + points[answer], 0));
  await eventually(totals(page)).toBe(expected.map((earned) => `${earned} / 40`).join("\n"));
  expect((await csvFrom(page, "Download CSV")).slice(1).map((row) => Number(row.at(-3)))).toEqual(expected);
});
