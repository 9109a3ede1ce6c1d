import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launch, open } from "../support/browser.ts";
import { root } from "../support/project.ts";
import { serve } from "../support/server.ts";
import { answer, conversation, loadedShare, type, waitForText } from "../support/tutor.ts";

const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self'",
  "img-src data:",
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

const visit = (name) => open(browser, `${host.url}wasm/test/js/pages/${name}.html`);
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
  expect((await import("../../../dist/npm/element.js")).GistmarkTutor).toBeTypeOf("function");
});

const typed = (page) => page.$eval("gistmark-tutor >>> textarea", ({ value }) => value);
const markerFiles = (paths) => paths.filter((path) => /\.(wasm|bin)$/.test(path)).toSorted();

test("under a strict policy, a student answers while the marker loads, fails and loads, and tutors share it", async () => {
  const first = host.hold(".bin");
  const { page, errors } = await visit("embed");
  onTestFinished(() => page.close());
  await page.$eval("gistmark-tutor", (tutor) => tutor.after(tutor.cloneNode()));
  await waitForText(page, "Why does it slow down");
  await expect.poll(() => loadedShare(page)).toBeGreaterThan(0.5);
  expect(await loadedShare(page)).toBeLessThan(0.9);
  await type(page, "Friction slows");
  await page.evaluate(axe.source);
  await expectAccessible(page);
  await answer(page, " it down", "will be marked when");
  expect(errors).toEqual([]);

  first.cutOff();
  await waitForText(page, "The marker did not load");
  expect(await typed(page)).toBe("Friction slows it down");
  await expectAccessible(page);
  const fetched = host.requests.length;
  for (const retry of await page.$$("gistmark-tutor >>> .footer button:not([hidden])")) await retry.click();
  await waitForText(page, "Question 2 of 2");
  const said = await conversation(page);
  expect(said.filter((entry) => entry.startsWith("You: "))).toEqual(["You: Friction slows it down"]);
  expect(said.filter((entry) => entry.includes("Why does it slow down"))).toHaveLength(2); // one in each tutor
  expect(markerFiles(host.requests.slice(fetched))).toEqual([
    "/dist/npm/gistmark-model.bin",
    "/dist/npm/gistmark.wasm",
  ]);
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test('with model="false" no model is fetched, what is typed early stays, and a stopped worker is replaced', async () => {
  const { page } = await visit("empty");
  onTestFinished(() => page.close());
  const [fetched, wasm] = [host.requests.length, host.hold(".wasm")];
  await page.evaluate((lesson) => {
    const tutor = Object.assign(document.createElement("gistmark-tutor"), { model: false });
    tutor.lesson = new Proxy(lesson, {}); // as Vue hands it over
    document.querySelector("main").append(tutor);
  }, lesson);
  await type(page, "The water");
  wasm.letGo();
  await page.waitForSelector("gistmark-tutor >>> [part=loading]", { hidden: true });
  expect([await typed(page), await focused(page)]).toEqual(["The water", "input"]);
  await answer(page, " evaporates", "What are clouds");
  expect(markerFiles(host.requests.slice(fetched))).toEqual(["/dist/npm/gistmark.wasm"]);
  await answer(page, "a ".repeat(6000), "over the limit");

  await page.workers()[0].evaluate(`void setTimeout(() => { throw new Error("a fault") })`);
  await expect.poll(() => page.workers()).toHaveLength(0);
  await page.$eval("gistmark-tutor >>> textarea", (box) => box.setRangeText("", 0, box.textLength));
  await answer(page, "Tiny droplets", "end of the lesson");
});

test("from another origin the worker needs leave to start from a Blob, and the element says so", async () => {
  const cdn = await serve(root, { headers: { "access-control-allow-origin": "*" } });
  const folder = mkdtempSync(join(tmpdir(), "gistmark-element-"));
  onTestFinished(() => cdn.close().then(() => rmSync(folder, { recursive: true })));
  writeFileSync(join(folder, "lesson.json"), JSON.stringify(lesson));
  writeFileSync(
    join(folder, "index.html"),
    `<script type="module" src="${cdn.url}dist/npm/element.js"></script>
    <gistmark-tutor src="lesson.json" model="${cdn.url}dist/npm/gistmark-model.bin?named"></gistmark-tutor>`,
  );
  const strict = policy.join("; ").replaceAll("'self'", `'self' ${cdn.url}`);
  for (const [added, expected] of [
    ["", 'allow "worker-src blob:"'],
    ["; worker-src blob:; trusted-types gistmark", "What are clouds"],
  ]) {
    const school = await serve(folder, { headers: { "content-security-policy": strict + added } });
    const { page, requests } = await open(browser, school.url);
    onTestFinished(() => Promise.all([page.close(), school.close()]));
    await answer(page, "The water evaporates", expected);
    expect(requests.some((url) => url.endsWith(".bin?named"))).toBe(added !== "");
  }
});

describe("given a grader and a lesson", () => {
  let page;
  let errors;
  let requests;
  beforeAll(async () => {
    ({ page, errors, requests } = await visit("empty"));
    await page.setViewport({ width: 320, height: 640 });
    await page.evaluate(axe.source);
    await page.evaluate(
      `import("/dist/npm/index.js").then(async ({ load }) => { window.grader = await load({ model: false }) })`,
    );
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
      { name: "verdict", verdict: "correct", state: { version: 2 } },
      { name: "verdict", itemId: "clouds", answer: markup },
      { name: "verdict", verdict: "correct" },
      { name: "done", summary: [{ score: 0.5, hints: 1 }, { told: 0 }] },
    ]);

    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab"); // from Cancel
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
    await set({ lesson: { ...lesson, items: [{ id: "fog", question: "What is fog?", references: ["Low cloud."] }] } });
    await waitForText(page, "0 of 1 done");

    await set({ state });
    await waitForText(page, "has changed since");
    await page.click("gistmark-tutor >>> ::-p-text(Start again)");
    await waitForText(page, "What is fog?");
    expect(await events()).toMatchObject([{ name: "error", code: "lesson_changed" }]);
  });

  test("maths and a picture are drawn and stay inert, and only maths fetches its library", async () => {
    const isFetched = () => requests.some((url) => url.endsWith("gistmark-maths.js"));
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.hacked=1"><image href="/leak"/></svg>`;
    const item = {
      id: "half",
      context: String.raw`It was $5 and is $10. $\href{/leak}{x}$ $\label{a}\ref{a}$ \(\frac{1\) $\def\a{\a\a}\a$`,
      question: String.raw`What is $\frac{1}{2}$ of \(x^2\)? \[\text{<img src=x>}\]`,
      picture: { src: `data:image/svg+xml;base64,${btoa(svg)}`, alt: markup },
      references: ["Eight."],
      explanation: "$$4^2 = 16$$",
    };
    expect(isFetched()).toBe(false);
    await show({ lesson: { ...lesson, items: [item] } });
    await expect.poll(() => page.$("gistmark-tutor >>> mfrac")).not.toBeNull();
    await answer(page, "eight", "end of the lesson");
    await expect.poll(() => page.$("gistmark-tutor >>> [data-kind=explanation] math[display=block]")).not.toBeNull();
    const all = (selector, read) => page.$$eval(`gistmark-tutor >>> ${selector}`, read);
    expect(await all("img", (found) => found.map((image) => [image.alt, image.naturalWidth]))).toEqual([[markup, 9]]);
    expect(await all(".log :is(a, [href], [id])", (found) => found.length)).toBe(0);
    expect((await conversation(page))[0]).toMatch(/^It was \$5 and is \$10\. \$\\href.*\\frac\{1.*\\def/);
    expect([await page.evaluate("window.hacked"), requests.filter((url) => url.includes("/leak"))]).toEqual([
      undefined,
      [],
    ]);
    await expectAccessible(page);
  });

  test("only with remember is anything stored, and two lessons of one title keep their own places", async () => {
    const stored = () => page.evaluate(() => localStorage.length);
    await show({ lesson });
    await answer(page, "The water evaporates", "What are clouds");
    expect(await stored()).toBe(0);

    const namesake = { ...lesson, items: [{ id: "puddle", question: "What is fog?", references: ["Low cloud."] }] };
    await show({ lesson, remember: true });
    await answer(page, "The water evaporates", "What are clouds");
    await show({ lesson: namesake, remember: true });
    await answer(page, "Low cloud", "end of the lesson");
    const edited = {
      ...lesson,
      items: [lesson.items[0], { ...lesson.items[1], question: "What is a cloud made of?" }],
    };
    await show({ lesson: edited, remember: true });
    await waitForText(page, "What is a cloud made of?");
    expect(await conversation(page)).toContain("You: The water evaporates");
    await page.$eval("gistmark-tutor", (tutor) => tutor.restart());
    await expect.poll(stored).toBe(1);
  });

  test("the promise of a grader will do, and an answer that is refused stays in its box", async () => {
    await show({ lesson });
    await page.$eval("gistmark-tutor", (tutor) => void Object.assign(tutor, { grader: Promise.resolve(tutor.grader) }));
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
      [{ lesson, grader: null, model: "/none.bin" }, "load_failed", "none.bin"],
      [{ lesson, grader: null, model: "/LICENSE" }, "invalid_model", "The marker did not load"],
      [{ lesson: { ...lesson, mode: "test" } }, "test_lesson", "refuses a lesson"],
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
    await show({ src: "forces.json" });
    await waitForText(page, "check the connection");
    await page.setOfflineMode(false);
    await page.click("gistmark-tutor >>> ::-p-text(Try again)");
    await waitForText(page, "Why does it slow down");
  });

  test("a page's variables theme it", async () => {
    await show({ lesson });
    await page.evaluate(() => document.body.style.setProperty("--gistmark-accent", "rgb(1, 2, 3)"));
    const colour = await page.$eval("gistmark-tutor >>> [part~=send]", (send) => getComputedStyle(send).borderColor);
    expect(colour).toBe("rgb(1, 2, 3)");
  });
});
