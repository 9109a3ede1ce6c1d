import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../wasm/testing/project.ts";
import { serve } from "../wasm/testing/server.ts";
import { loadedShare, waitForText } from "../wasm/testing/tutor.ts";
import { fullLesson, markup, withItem } from "./testing/lessons.ts";
import { downloaded, eventually, expectAccessible, hostedSite, press, tell, textOf, upload } from "./testing/site.ts";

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

  await press(page, "Try it");
  await page.goBack();
  await waitForText(page, `You: ${answer}`);
  await page.reload();
  await waitForText(page, second.question);
  await press(page, "Start over");
  await waitForText(page, first.question);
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

  // The place that is kept under this title is now another lesson's.
  await press(page, "All lessons");
  await upload(page, "body.json", JSON.stringify(withItem(0, { question: "What is the heart for?" })));
  await waitForText(page, "What is the heart for?");
  expect(await tell(page, "It pumps blood.")).toBe("correct");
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
