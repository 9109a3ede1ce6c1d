import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../wasm/test/support/browser.ts";
import { answer, waitForText } from "../../wasm/test/support/tutor.ts";
import { fullLesson, withItem } from "./support/lessons.ts";
import {
  downloaded,
  eventually,
  expectAccessible,
  fill,
  hostedSite,
  press,
  settled,
  textOf,
  upload,
} from "./support/site.ts";

const site = hostedSite();
const draftKey = "gistmark-lesson-draft";
const savedText = async (page) => readFileSync(await downloaded(page, "Save"), "utf8");
const fieldText = (page, name) => () => page.$eval(`[name="${name}"]`, (field) => field.value);
const unfold = async (page, title) => (await page.waitForSelector(`summary::-p-text(${title})`)).click();

test("a teacher adds a large photograph, a hard word and an explanation, and the tutor shows them", async () => {
  const { page } = await site.visit("#/write");
  await fill(page, "[name=title]", "Shapes");
  await fill(page, "[name=question]", "Name this polygon.");
  await fill(page, "[name='references[0]']", "A square.");
  await unfold(page, "Picture");
  const input = await page.waitForSelector("input[accept='image/*']");
  const choose = (type) =>
    input.evaluate(async (input, type) => {
      const canvas = new OffscreenCanvas(1600, 400);
      const noise = Uint8ClampedArray.from({ length: 1600 * 400 * 4 }, () => Math.random() * 256);
      canvas.getContext("2d").putImageData(new ImageData(noise, 1600), 0, 0);
      const chosen = new DataTransfer();
      chosen.items.add(new File([type === "image/png" ? await canvas.convertToBlob() : "text"], "photo", { type }));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
    }, type);
  await choose("text/plain");
  await eventually(textOf(page, "[role=alert]")).toContain("cannot read it as a picture");
  await choose("image/png");
  await fill(page, "[name='picture.alt']", "Four equal sides.");
  await unfold(page, "Hard words");
  await press(page, "Add a word");
  await fill(page, "[name='glosses[0].term']", "polygon");
  await fill(page, "[name='glosses[0].meaning']", "a flat shape");
  await press(page, "Add a word");
  await unfold(page, "Explanation");
  await fill(page, "[name=explanation]", "Each angle is $90^\\circ$.");
  await expectAccessible(page);
  const [{ picture, glosses }] = JSON.parse(await savedText(page)).items;
  expect([picture.src.length < 210_000, glosses]).toEqual([true, [{ term: "polygon", meaning: "a flat shape" }]]);
  await press(page, "Try in the tutor");
  await answer(page, "whats a polygon", "a flat shape");
  await answer(page, "A square.", "Each angle");
  await page.waitForSelector("gistmark-tutor >>> img[alt='Four equal sides.']");
});

test("a teacher writes a lesson, is warned, tests it, reloads, rehearses and saves", async () => {
  const model = site.host().hold(".bin");
  const { page } = await site.visit("#/write");
  await fill(page, "[name=title]", "The body");
  await page.waitForSelector(".test-box progress");
  await fill(page, "[name=question]", "What does the heart do?");
  await press(page, "Try in the tutor");
  model.letGo();
  await eventually(textOf(page, "[role=alert]")).toMatch(/Question 1 \("q1"\).*write a model answer/);
  await fill(page, "[name='references[0]']", "It pumps blood becuase it squeezes.");
  await eventually(textOf(page, ".warnings")).toContain("“becuase” looks misspelt");
  await fill(page, "[name='references[0]']", "It pumps blood.");
  await eventually(textOf(page, ".warnings")).toContain("No warnings");
  await press(page, "Add a hint");
  await page.keyboard.type("Think of veins.");
  await press(page, "Add a hint");

  await fill(page, "[name=answer]", "The heart pumps blood");
  await eventually(textOf(page, "output [data-verdict]")).toBe("Correct");
  await fill(page, "[name=answer]", "It is a ticker");
  await settled(page);
  await press(page, "Partly right");
  await eventually(textOf(page, "output [data-verdict]")).toBe("Partly right");

  await press(page, "Add a question");
  await page.keyboard.type("Name a sense.");
  await fill(page, "[name='references[0]']", "sight");
  await press(page, "Mark by points");
  await page.select("[name=pointsNeeded]", "1");
  await eventually(textOf(page, ".warnings")).toContain("Point 2, model answer is missing");
  await fill(page, "[name='points[1].references[0]']", "smell");
  await page.type("[name='points[1].weight']", "0.5\t");
  await press(page, "Move up");
  await press(page, "Remove the question");
  await press(page, "Undo");

  await page.reload();
  await press(page, "Try in the tutor");
  await waitForText(page, "Name a sense.");
  await press(page, "Back to writing");
  expect(JSON.parse(await savedText(page))).toEqual({
    version: 1,
    title: "The body",
    items: [
      {
        id: "q2",
        question: "Name a sense.",
        points: [{ references: ["sight"] }, { references: ["smell"], weight: 0.5 }],
        pointsNeeded: 1,
      },
      {
        id: "q1",
        question: "What does the heart do?",
        references: ["It pumps blood."],
        hints: ["Think of veins."],
        marked: [{ answer: "It is a ticker", verdict: "partial" }],
      },
    ],
  });
});

test("what is typed while Save waits for the marker is kept, and counts as unsaved", async () => {
  const model = site.host().hold(".bin");
  const { page } = await site.visit("#/write?copy=living-things");
  await eventually(textOf(page, ".outline")).toContain("photosynthesis");
  const saving = savedText(page);
  await page.waitForSelector("button[aria-busy=true]");
  await fill(page, "[name=title]", "Typed meanwhile");
  model.letGo();
  expect(JSON.parse(await saving).items[0].question).toContain("photosynthesis");
  expect(await fieldText(page, "title")()).toBe("Typed meanwhile");
  expect(await textOf(page, ".toolbar")()).toContain("Not yet saved");
});

test("opening a lesson, editing it, reloading and saving loses nothing", async () => {
  const { page } = await site.visit("#/write");
  const asNotepadSaves = `\uFEFF${JSON.stringify(fullLesson, null, "\t").replaceAll("\n", "\r\n")}`;
  await upload(page, "body.json", asNotepadSaves.replace('"version": 7', '"version": 12345678901234567891'));
  await eventually(fieldText(page, "title")).toBe(fullLesson.title);
  for (const title of ["Context", "Misconceptions", "Synonyms", "Your marks", "Spelling"]) await unfold(page, title);
  await fill(page, "[name='hints[0]']", "Feel your wrist.");
  await fill(page, "[name=answer]", "It digests food.");
  await expectAccessible(page);
  await page.click(".outline li:nth-child(2) button");
  await expectAccessible(page);
  await press(page, "Lesson settings");
  await unfold(page, "phrases");
  await eventually(textOf(page, ".fold label")).toContain("In place of “That's all right.");
  await fill(page, "[name='phrases.more']", "Go on, {name}.");
  await eventually(textOf(page, "[role=alert]")).toContain("{name}");
  await fill(page, "[name='phrases.more']", fullLesson.phrases.more);
  await expectAccessible(page);

  await page.reload();
  const saved = await savedText(page);
  expect(saved).toContain("12345678901234567891");
  expect(JSON.parse(saved.replace("12345678901234567891", "7"))).toEqual(withItem(0, { hints: ["Feel your wrist."] }));
});

test("a file that cannot be opened is explained, and unsaved work is not replaced unasked", async () => {
  const { page } = await site.visit("#/write");
  await fill(page, "[name=title]", "Mine");
  for (const [contents, message] of [
    [JSON.stringify(withItem(0, { refrences: [] })), /item 1 \("heart"\).*refrences/],
    [JSON.stringify({ ...fullLesson, version: 2 }), /version 2.*update/],
    ['{\n"version": 1,,', /line 2/],
    ['{\n"version": 1,\n}', /line 2.*nothing follows this comma/],
    ['{"version": 1, "title": "A", "title": "B"}', /"title" twice/],
    ["name,answer\n", /another kind of file/],
    ["<!doctype html><p>Hello", /web page with no lesson/],
    [Buffer.from(JSON.stringify({ ...fullLesson, title: "Café" }), "latin1"), /UTF-8/],
    [Buffer.alloc(20_000_001), /20 MB/],
  ]) {
    await upload(page, "lesson.json", contents);
    await eventually(textOf(page, "[role=alert]")).toMatch(message);
  }
  await upload(page, "lesson.json", JSON.stringify(fullLesson));
  await press(page, "Cancel");
  expect(await fieldText(page, "title")()).toBe("Mine");

  await press(page, "Tutor");
  await (await page.waitForSelector(".shelf a")).click();
  await page.waitForSelector("gistmark-tutor");
  const title = await textOf(page, "h1")();
  await press(page, "Edit a copy");
  await press(page, "Replace");
  await eventually(fieldText(page, "title")).toBe(title);
});

test("a draft follows another tab, is kept if it is newer, and lasts for the visit if storage is full", async () => {
  const { page } = await site.visit("#/write");
  await page.waitForSelector("[name=title]");
  const other = (await open(page.browserContext(), page.url())).page;
  await fill(other, "[name=title]", "From the other tab");
  await page.bringToFront();
  await eventually(fieldText(page, "title")).toBe("From the other tab");

  const newer = JSON.stringify({ version: 2, lesson: fullLesson });
  await other.evaluate((key, text) => localStorage.setItem(key, text), draftKey, newer);
  await eventually(textOf(page, "[role=alert]")).toContain("newer gistmark");
  expect(readFileSync(await downloaded(page, "Download the draft"), "utf8")).toBe(newer);
  await press(page, "Discard it and start again");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await fill(page, "[name=title]", "Too big");
  await eventually(textOf(page, "[role=alert]")).toContain("will not store");
  await press(page, "Try it");
  await press(page, "Write a lesson");
  await page.waitForSelector("[name=title]");
  expect(await fieldText(page, "title")()).toBe("Too big");
});

test("a double click removes one thing, and Undo goes back step by step and says what it undid", async () => {
  const { page } = await site.visit("#/write");
  const items = ["a", "b", "c"].map((id) => ({ id, question: `Why ${id}?`, references: ["So."] }));
  await upload(page, "lesson.json", JSON.stringify({ version: 1, title: "Three", items }));
  await eventually(fieldText(page, "title")).toBe("Three");
  await page.click("[aria-label='Remove the question']", { count: 2 });
  await eventually(textOf(page, ".outline .name")).toBe("Why b?\nWhy c?");
  await page.type("[name=question]", "So");
  await fill(page, "[name=worth]", "3");
  await press(page, "Mark by points");
  await press(page, "Try it");
  await press(page, "Write a lesson");
  for (const what of [
    "marking question 1 by points",
    "the change to question 1, worth",
    "the change to question 1",
    "removing question 1",
  ]) {
    await press(page, "Undo");
    await eventually(textOf(page, ".toast")).toBe(`Undid ${what}.`);
  }
  expect(JSON.parse(await savedText(page)).items).toEqual(items);
  for (const _ of [1, 2, 3]) await press(page, "Redo");
  expect(JSON.parse(await savedText(page)).items[0]).toMatchObject({ id: "b", worth: 3 });
  await fill(page, "[name=question]", " ");
  await eventually(textOf(page, ".warnings")).toContain("The question is empty");
});

test("an unfinished lesson is saved and opens again, New still asks, and a classroom file opens", async () => {
  const { page } = await site.visit("#/write");
  await fill(page, "[name=title]", "Half done");
  await fill(page, "[name=question]", "Why?");
  await press(page, "Mark by points");
  const draft = await savedText(page);
  await eventually(textOf(page, ".saved-as-draft")).toMatch(/half-done.draft.json.*Question 1/);
  await press(page, "New");
  await eventually(textOf(page, "dialog")).toContain("cannot tell if the download was cancelled");
  await press(page, "Replace");
  await eventually(fieldText(page, "title")).toBe("");
  await upload(page, "half-done.draft.json", draft);
  await eventually(fieldText(page, "question")).toBe("Why?");
  await fill(page, "[name='points[0].references[0]']", "</script> one");
  await fill(page, "[name='points[1].references[0]']", "two");
  const classroom = readFileSync(await downloaded(page, "Download for the classroom"));
  await fill(page, "[name='points[0].references[0]']", "changed");
  await upload(page, "half-done.html", classroom);
  await press(page, "Replace");
  await eventually(fieldText(page, "points[0].references[0]")).toBe("</script> one");
});

test("a teacher sees how a number was read, and sets its tolerance and unit", async () => {
  const { page } = await site.visit("#/write");
  await fill(page, "[name=title]", "Measuring");
  await fill(page, "[name=question]", "How long is the pencil?");
  await fill(page, "[name='references[0]']", "14 cm");
  await eventually(textOf(page, ".warnings")).toMatch(/read as the number 14, exactly, in cm.*No warnings/s);
  await unfold(page, "Numbers, formulas and lists");
  await page.waitForSelector("[name=tolerance]");
  await page.type("[name=tolerance]", "0.5\t");
  await page.select("[name=unitRequired]", "true");
  await eventually(textOf(page, ".warnings")).toContain("a number from 13.5 to 14.5, in cm, with the unit required");
  await fill(page, "[name=answer]", "143 mm");
  await eventually(textOf(page, "output [data-verdict]")).toBe("Correct");
  await fill(page, "[name=answer]", "14");
  await eventually(textOf(page, "output [data-verdict]")).toBe("Partly right");
  await expectAccessible(page);
  expect(JSON.parse(await savedText(page)).items[0]).toMatchObject({ tolerance: 0.5, unitRequired: true });
});
