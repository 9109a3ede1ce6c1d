import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launch, open } from "../testing/browser.ts";
import { root } from "../testing/project.ts";
import { serve } from "../testing/server.ts";
import { answer, conversation, waitForText } from "../testing/tutor.ts";

const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self'",
  "require-trusted-types-for 'script'",
];
const markup = `<img src=x onerror="alert(1)"></script>&amp;`;
const lesson = {
  version: 1,
  title: `Weather ${markup}`,
  phrases: { dontKnow: `Never mind ${markup}` },
  items: [
    {
      id: "puddle",
      context: `${"W".repeat(90)} ${markup}`,
      question: "Why does a puddle disappear?",
      references: ["The water evaporates."],
      hints: ["What does water do in the heat?"],
      misconceptions: [{ text: "The sun drinks the water.", feedback: "The sun only supplies the heat." }],
    },
    { id: "clouds", question: "What are clouds made of?", references: ["Tiny droplets."] },
  ],
};

let host;
let browser;
beforeAll(async () => {
  [host, browser] = await Promise.all([
    serve(root, { headers: { "content-security-policy": policy.join("; ") } }),
    launch(),
  ]);
});
afterAll(() => Promise.all([host?.close(), browser?.close()]));

const visit = (name) => open(browser, `${host.url}wasm/js/element/test/${name}.html`);
const focused = (page) =>
  page.$eval("gistmark-tutor", ({ shadowRoot }) => shadowRoot.activeElement?.getAttribute("part"));

async function expectAccessible(page) {
  for (const value of ["light", "dark"]) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    const { violations } = await page.evaluate("axe.run({ preload: false })");
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
  const overflows = (tutor) =>
    [document.documentElement, ...tutor.shadowRoot.querySelectorAll("div")].some((e) => e.scrollWidth > e.clientWidth);
  expect(await page.$eval("gistmark-tutor", overflows)).toBe(false);
}

test("a server can import the element", async () => {
  expect((await import("./element.ts")).GistmarkTutor).toBeTypeOf("function");
});

test("two lines embed a lesson under a strict policy, and tutors share one download", async () => {
  const { page, errors, requests } = await visit("embed");
  onTestFinished(() => page.close());
  await page.$eval("gistmark-tutor", (tutor) => tutor.after(tutor.cloneNode()));
  await waitForText(page, "Why does it slow down");
  await answer(page, "Friction slows it down", "Question 2 of 6");
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(errors).toEqual([]);
});

describe("given a grader and a lesson", () => {
  let page;
  let errors;
  let requests;
  beforeAll(async () => {
    ({ page, errors, requests } = await visit("empty"));
    await page.setViewport({ width: 320, height: 640 });
    await page.evaluate(axe.source);
    await page.evaluate(`import("/dist/npm/index.js").then(async ({ load }) => { window.grader = await load() })`);
    await page.evaluate(() => {
      for (const name of ["verdict", "done", "error"]) {
        document.addEventListener(`gistmark-${name}`, ({ detail }) => window.events.push({ name, ...detail }));
      }
    });
  });

  /** The properties are set before the element is upgraded, as a framework may do. */
  const show = (properties) =>
    page.evaluate((properties) => {
      window.events = [];
      document.querySelector("gistmark-tutor")?.remove();
      const tutor = document.implementation.createHTMLDocument().createElement("gistmark-tutor");
      document.querySelector("main").append(Object.assign(tutor, { grader: window.grader }, properties));
    }, properties);
  const events = () => page.evaluate(() => window.events);
  const set = (properties) => page.$eval("gistmark-tutor", (tutor, p) => void Object.assign(tutor, p), properties);

  test("a student gets to the end by keyboard on a phone, and all text stays text", async () => {
    const fetched = requests.length;
    await show({ lesson });
    await waitForText(page, "Why does a puddle");
    await answer(page, "The sun drinks the water", "only supplies the heat");
    await page.keyboard.press("Enter"); // an empty box sends nothing
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await waitForText(page, "What does water do");
    await answer(page, "It evaporates", "What are clouds");
    expect(await focused(page)).toBe("input");
    await expectAccessible(page);

    await page.keyboard.down("Shift");
    await page.keyboard.press("Enter");
    await page.keyboard.up("Shift");
    await answer(page, markup, "1 of 2 done");
    await answer(page, "tiny droplets", "end of the lesson");
    await expectAccessible(page);
    expect(await conversation(page)).toEqual(
      expect.arrayContaining([lesson.items[0].context, `Never mind ${markup}`, `You: ${markup}`]),
    );
    expect(await page.$("gistmark-tutor >>> img")).toBeNull();
    expect(await events()).toMatchObject([
      { name: "verdict", itemId: "puddle", verdict: "contradictory", misconception: 0 },
      { name: "verdict", verdict: "non_answer", answer: "I don't know" },
      { name: "verdict", verdict: "correct", state: { version: 1 } },
      { name: "verdict", itemId: "clouds", answer: markup },
      { name: "verdict", verdict: "correct" },
      { name: "done", summary: [{ score: 0.5, hints: 1 }, { told: 0 }] },
    ]);

    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect.poll(() => conversation(page)).toHaveLength(2);
    expect(await focused(page)).toBe("input");
    expect(requests.slice(fetched)).toEqual([]);
    expect(errors).toEqual([]);
  });

  test("the dialogue survives a move and an equal lesson, and a stored state goes on", async () => {
    await show({ lesson });
    await waitForText(page, "Why does a puddle");
    await answer(page, "The water evaporates", "What are clouds");
    const before = await conversation(page);
    await page.$eval("gistmark-tutor", (tutor) => tutor.parentNode.append(tutor));
    await set({ lesson });
    expect(await conversation(page)).toEqual(before);

    const [{ state }] = await events();
    await show({ state, lesson });
    await waitForText(page, "1 of 2 done");
    await set({ lesson: { ...lesson, title: "Changed" } });
    await waitForText(page, "0 of 2 done");

    await set({ state });
    await waitForText(page, "has changed since");
    await page.click("gistmark-tutor >>> ::-p-text(Start again)");
    await waitForText(page, "Why does a puddle");
    expect(await events()).toMatchObject([{ name: "error", code: "lesson_changed" }]);
  });

  test("an answer that is refused stays in its box", async () => {
    await show({ lesson });
    await waitForText(page, "Why does a puddle");
    await answer(page, "a ".repeat(6000), "over the limit");
    expect(await page.$eval("gistmark-tutor >>> textarea", ({ value }) => value.length)).toBe(12_000);
  });

  test("a lesson that cannot be used gets a message and an event", async () => {
    for (const [properties, code, message] of [
      [{ src: "/package.json" }, "invalid_lesson", "version must be"],
      [{ src: "/LICENSE" }, "invalid_json", "not valid JSON"],
      [{ src: "/none.json" }, "load_failed", "HTTP status 404"],
      [{ endpoint: "/", lessonId: "a" }, "load_failed", "is no tutor"],
      [{ lesson, grader: null, wasm: "/none.wasm" }, "load_failed", "none.wasm"],
      [{ lesson: { ...lesson, items: [{ id: "x", references: [" "] }] } }, "invalid_item", '1 ("x"): references[0]'],
    ]) {
      await show(properties);
      await waitForText(page, message);
      expect(await events()).toMatchObject([{ name: "error", code }]);
    }
    await expectAccessible(page);
  });

  test("a failed download can be tried again", async () => {
    await page.setOfflineMode(true);
    await show({ src: "/site/lessons/living-things.json" });
    await waitForText(page, "check the connection");
    await page.setOfflineMode(false);
    await page.click("gistmark-tutor >>> ::-p-text(Try again)");
    await waitForText(page, "photosynthesis");
  });

  test("a page's variables theme it", async () => {
    await show({ lesson });
    await page.evaluate(() => document.body.style.setProperty("--gistmark-accent", "rgb(1, 2, 3)"));
    const colour = await page.$eval("gistmark-tutor >>> [part~=send]", (send) => getComputedStyle(send).borderColor);
    expect(colour).toBe("rgb(1, 2, 3)");
  });
});
