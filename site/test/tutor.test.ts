import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { open } from "../../wasm/test/support/browser.ts";
import { root } from "../../wasm/test/support/project.ts";
import { serve } from "../../wasm/test/support/server.ts";
import { conversation, loadedShare, waitForText } from "../../wasm/test/support/tutor.ts";
import { fullLesson, markup, withItem } from "./support/lessons.ts";
import {
  downloaded,
  eventually,
  expectAccessible,
  hostedSite,
  leaveAndReturn,
  press,
  tell,
  textOf,
  upload,
} from "./support/site.ts";

const site = hostedSite();

test("a student picks a lesson by keyboard and answers while the marker loads, and keeps their place", async () => {
  const model = site.host().hold(".bin");
  const { page } = await site.visit();
  await (await page.waitForSelector("nav a[href='#/tutor']")).press("Enter");
  await page.waitForSelector(".shelf");
  expect((await page.$$(".shelf li")).length).toBeGreaterThanOrEqual(4);
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.waitForSelector("gistmark-tutor");

  const name = new URLSearchParams(page.url().split("?")[1]).get("lesson");
  const [first, second] = JSON.parse(readFileSync(join(root, `site/lessons/${name}.json`), "utf8")).items;
  const answer = (first.points ?? [first]).map(({ references }) => references[0]).join(" ");
  await waitForText(page, first.question);
  const verdict = tell(page, answer);
  await waitForText(page, "will be marked when");
  await eventually(() => loadedShare(page)).toBeGreaterThan(0.5);
  model.letGo();
  expect(await verdict).toBe("correct");
  await waitForText(page, second.question);
  await expectAccessible(page);

  await leaveAndReturn(page, "Try it");
  await waitForText(page, `You: ${answer}`);
  await page.reload();
  await waitForText(page, second.question);
  await press(page, "Start over");
  await press(page, "Cancel");
  await waitForText(page, "1 of 6 done");
  await press(page, "Start over");
  await expectAccessible(page);
  await press(page, "Erase and start over");
  await waitForText(page, "0 of 6 done");
});

/** Whether the latest message of a kind can be seen whole, without scrolling. */
function isInView(page, kind) {
  return page.$eval(
    "gistmark-tutor",
    ({ shadowRoot }, kind) => {
      const entry = [...shadowRoot.querySelectorAll(`[data-kind=${kind}]`)].at(-1);
      const { left, top, bottom } = entry.getBoundingClientRect();
      return [top + 8, bottom - 8].every((y) => entry.contains(shadowRoot.elementFromPoint(left + 12, y)));
    },
    kind,
  );
}

test("on a phone the question stays in view, a double tap acts once, and a closed tab loses nothing", async () => {
  const { page: first } = await site.visit("#/tutor");
  const items = fullLesson.items.concat(
    ["Paris", "Rome", "Oslo"].map((city) => ({
      id: city,
      question: `Where is it? ${city.length}`,
      references: [city],
    })),
  );
  const phone = { width: 360, height: 640 };
  await upload(first, "body.json", JSON.stringify({ ...fullLesson, title: "The body", items }));
  await first.setViewport(phone);
  await tell(first, "It pumps blood.");
  await (await first.waitForSelector("gistmark-tutor >>> ::-p-text(I don't know)")).click({ count: 2, delay: 100 });
  await waitForText(first, "What are eyes for?");
  await tell(first, "hello");
  await tell(first, "hello");
  await first.type("gistmark-tutor >>> textarea", "sig");
  const said = await conversation(first);
  expect(said.filter((entry) => entry === "You: I don't know")).toHaveLength(1);

  const { page } = await open(first.browserContext(), "about:blank");
  await first.close();
  await page.setViewport(phone);
  await page.goto(`${site.host().url}#/tutor`);
  await press(page, "Go on with the last file");
  await waitForText(page, "Welcome back");
  await expect.poll(() => page.$("gistmark-tutor >>> math")).not.toBeNull();
  expect(await conversation(page)).toEqual(said);
  expect(await page.$eval("gistmark-tutor >>> img", ({ naturalWidth }) => naturalWidth)).toBe(60);
  await eventually(() => Promise.all([isInView(page, "question"), isInView(page, "prompt")])).toEqual([true, true]);
  expect(await tell(page, "ht")).toBe("partial");
  for (const answer of ["smell", "Paris", "Rome"]) {
    await tell(page, answer);
    await eventually(() => isInView(page, "question")).toBe(true);
  }
  await tell(page, "Oslo");

  await page.reload();
  await waitForText(page, "You scored");
  await page.emulateMediaType("print");
  const isWhole = (table) => table.parentNode.scrollHeight <= table.parentNode.clientHeight + 1 && table.rows.length;
  expect(await page.$eval("gistmark-tutor >>> table", isWhole)).toBe(6);
  await page.emulateMediaType("screen");
  await press(page, "Not you? Start afresh");
  await waitForText(page, "0 of 5 done");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Oslo");
});

test("on a phone the praise stays in view with the next question, however much comes between them", async () => {
  const { page } = await site.visit("#/tutor");
  const long = "There is a good deal more to say about this. ".repeat(6);
  const items = [
    { id: "a", question: "Where is the Louvre?", references: ["Paris"], explanation: long },
    { id: "b", context: long, question: "Where is the Colosseum?", references: ["Rome"] },
  ];
  await upload(page, "cities.json", JSON.stringify({ version: 1, title: "Cities", items }));
  await page.setViewport({ width: 360, height: 640 });
  await tell(page, "Paris");
  await eventually(() => Promise.all([isInView(page, "right"), isInView(page, "question")])).toEqual([true, true]);
});

test("a place that release 0.1 kept for the tab is taken up", async () => {
  const { page } = await site.visit("#/tutor");
  const state = `{"version":1,"lesson":"87a77248d5a68cd0","finished":[{"score":1}],"points":[{},{}],"check":"997d772eed6c7203"}`;
  await page.evaluate((state) => sessionStorage.setItem("gistmark-tutor Forces and motion", state), state);
  await press(page, "Forces and motion");
  await waitForText(page, "1 of 6 done");
});

test("a lesson's file plays as text, and one with a mistake is refused by item and field", async () => {
  const { page } = await site.visit("#/tutor?lesson=gone");
  await eventually(textOf(page, "[role=alert]")).toContain("not here");
  await upload(page, "bad.json", JSON.stringify(withItem(1, { pointsNeeded: "two" })));
  await eventually(textOf(page, "[role=alert]")).toMatch(/bad\.json.*item 2 \("senses"\).*pointsNeeded/);

  await upload(page, "body.json", JSON.stringify(fullLesson));
  await waitForText(page, markup);
  expect(await tell(page, "It pumps blood.")).toBe("correct");
  await waitForText(page, "Spot on.");
  expect(await page.evaluate("window.hacked")).toBeUndefined();

  await press(page, "All lessons");
  await upload(page, "body.json", JSON.stringify(withItem(1, { question: "Name any two senses." })));
  await waitForText(page, "Name any two senses.");
  await waitForText(page, "1 of 2 done");
  expect(page.workers()).toHaveLength(1);
});

test("the files that Embed gives make a tutor in a page of one's own", async () => {
  const { page } = await site.visit("#/tutor?lesson=living-things");
  await press(page, "Embed");
  await expectAccessible(page);
  const kit = await downloaded(page, "Download all the files");
  const folder = dirname(kit);
  mkdirSync(join(folder, "gistmark"));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(kit)))) writeFileSync(join(folder, name), bytes);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toContain(await textOf(page, ".code pre")());
  const lesson = kit.replace(/zip$/, "json");
  const host = await serve(folder);
  onTestFinished(() => host.close());
  await page.goto(host.url);
  await waitForText(page, JSON.parse(readFileSync(lesson, "utf8")).items[0].question);
  expect(await tell(page, "I don't know")).toBe("non_answer");
});
