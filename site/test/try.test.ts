import { expect, test } from "vitest";
import { root, run } from "../../wasm/test/support/project.ts";
import { runsOf } from "../src/explain/ties.ts";
import { markup } from "./support/lessons.ts";
import {
  eventually,
  expectAccessible,
  fill,
  hostedSite,
  leaveAndReturn,
  press,
  settled,
  textOf,
} from "./support/site.ts";

const site = hostedSite();
const link = (fields) => `#/try?${new URLSearchParams(fields)}`;
const metal = { question: "What happens to a metal rod in a flame?", reference: "The rod expands and glows." };

/** For each line of a kind, the marked words at its two ends. */
function linesOf(page, kind) {
  return () =>
    page.$$eval(`.linked path[data-kind=${kind}]`, (paths) =>
      paths.map((path) =>
        [
          [0, -4],
          [path.getTotalLength(), 4],
        ].map(([along, inward]) => {
          path.scrollIntoView({ block: "center" });
          const { x, y } = path.getPointAtLength(along).matrixTransform(path.getScreenCTM());
          return document.elementFromPoint(x, y + inward).closest("mark")?.textContent;
        }),
      ),
    );
}

test("it opens on a worked example, marks as one types, and joins the paired words", async () => {
  const { page } = await site.visit();
  await eventually(textOf(page, "[data-verdict]")).toBe("Correct");
  for (const [example, verdict] of [
    ["The opposite", "Wrong: conflicts"],
    ["Spelling slips", "Correct"],
    ["Half an answer", "Partly right"],
    ["A short reply", "Correct"],
    ["Roles swapped", "Wrong: conflicts"],
  ]) {
    await press(page, example);
    await settled(page);
    await eventually(textOf(page, "[data-verdict]")).toBe(verdict);
  }
  await fill(page, "[name=question]", metal.question);
  await fill(page, "[name=reference]", metal.reference);
  await fill(page, "[name=answer]", "🔥🔥 ");
  await page.type("[name=answer]", "It expands");
  await settled(page);
  await eventually(linesOf(page, "match")).toEqual([["expands", "expands"]]);
  expect(await linesOf(page, "implied")()).toEqual([["rod", "rod"]]);
  expect(await textOf(page, ".linked [data-kind=missing]")()).toBe("glows");

  await page.keyboard.type(" and glows.");
  await eventually(textOf(page, "[data-verdict]")).toBe("Correct");
  await fill(page, "[name=answer]", "It contracts.");
  await eventually(linesOf(page, "clash")).toEqual([
    [expect.stringContaining("expands"), expect.stringContaining("contracts")],
  ]);
  await expectAccessible(page);
  await page.setViewport({ width: 320, height: 800 });
  await eventually(linesOf(page, "implied")).toEqual([["rod", "rod"]]);

  await fill(page, "[name=answer]", "word ".repeat(2001));
  await eventually(textOf(page, "[role=alert]")).toContain("10000 characters");
  await fill(page, "[name=reference]", " ");
  await eventually(textOf(page, ".notice")).toContain("Write a model answer");
});

test("the second view has the heat map for each measure, and the concepts with and without the rules", async () => {
  const { page } = await site.visit(
    link({
      question: "What does the dog chase?",
      reference: "The dog chases a cat.",
      answer: "A cat and a kitten.",
      view: "similarity",
    }),
  );
  await eventually(textOf(page, ".heat-map tbody th")).toBe("cat\nkitten");
  const grids = new Set();
  for (const measure of ["path", "lch", "wup", "res", "jcn", "lin", "lsa"]) {
    await page.click(`[name=measure][value=${measure}]`);
    await settled(page);
    grids.add(await textOf(page, ".heat-map tbody td")());
  }
  expect(grids.size).toBe(7);
  expect(await textOf(page, ".heat-map tbody tr:first-child td:last-child")()).toBe("1.00, optimal pair, greedy pair");
  expect(await page.$$("td[data-optimal]")).toHaveLength(2);
  expect((await page.$$("td[data-greedy]")).length).toBeGreaterThan(2);

  await page.waitForSelector(".features");
  expect(await textOf(page, ".linked [data-kind=missing]")()).toBe("");
  await expectAccessible(page);
  await page.click("[name=rules][value=off]");
  await eventually(textOf(page, ".linked [data-kind=missing]")).toContain("dog");

  await fill(page, "[name=answer]", "");
  await eventually(textOf(page, ".notice")).toContain("need words");
  await fill(page, "[name=answer]", "cat ".repeat(200));
  await eventually(textOf(page, ".notice")).toContain("600 characters");
});

test("a shared link brings back the texts and the view, as text", async () => {
  const texts = { context: "a+b & c=d?\n#100%", question: markup, reference: `Blood ${markup}`, answer: markup };
  const { page, requests } = await site.visit(link({ ...texts, view: "similarity", measure: "constructor" }));
  await (await page.waitForSelector("[value=wup]")).click();
  await press(page, "Share this example");
  const shared = await (await page.waitForSelector("[name=link]")).evaluate((input) => input.value);
  await expectAccessible(page);

  await page.goto("about:blank");
  await page.goto(shared);
  await page.waitForSelector("[value=wup]:checked");
  const fields = await page.$$eval("textarea", (all) => all.map(({ name, value }) => [name, value]));
  expect(Object.fromEntries(fields)).toEqual(texts);
  await page.click("[value=mark]");
  await eventually(textOf(page, "[data-passage^=answer]")).toBe(markup);
  expect(await page.$("main img")).toBeNull();
  expect(requests.filter((url) => url.startsWith("http") && !url.startsWith(site.host().url))).toEqual([]);
});

test("the code that it shows gives the result that it shows", async () => {
  const { page } = await site.visit(link({ ...metal, answer: `It "expands". ${markup}`, view: "code" }));
  await page.waitForSelector(".code");
  const [program, result] = await page.$$eval(".code pre", (all) => all.map((each) => each.textContent));
  const script = `${program}\nconsole.log(JSON.stringify(result));`;
  const { stdout } = await run(process.execPath, ["--input-type=module", "--eval", script], { cwd: root });
  expect(JSON.parse(stdout)).toEqual(JSON.parse(result));
  await expectAccessible(page);
});

test("one types while the marker loads, a failed load can be tried again, and only the latest text is marked", async () => {
  const model = site.host().hold(".bin");
  const { page, errors } = await site.visit(link({ ...metal, answer: "" }));
  await eventually(() => page.$eval("progress", ({ value }) => value)).toBeGreaterThan(0.5);
  await page.type("[name=answer]", "The rod expands and glows.");
  model.cutOff();
  await eventually(textOf(page, "[role=alert]")).toContain("the download was interrupted");
  await expectAccessible(page);
  await press(page, "Try again");
  await eventually(textOf(page, "[data-verdict]")).toBe("Correct");
  expect(errors.splice(0)).toEqual([expect.stringContaining("ERR_")]);
  await eventually(() => page.workers()).toHaveLength(1);

  const { asked, shown } = await page.evaluate(async () => {
    const [asked, shown] = [[], new Set()];
    const passage = () => document.querySelector("[data-passage^=answer]")?.textContent;
    new MutationObserver(() => shown.add(passage())).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      asked.push(message.argumentList[1].value[1]);
      post.call(this, message, ...rest);
    };
    // No reply can arrive within one task, so this is typing at its fastest. Each text is rendered.
    const field = document.querySelector("[name=answer]");
    for (const value of ["It", "It gets", "It gets very", "It gets very long"]) {
      Object.assign(field, { value }).dispatchEvent(new Event("input"));
      for (let tick = 0; tick < 20; tick++) await null;
    }
    while (passage() !== field.value) await new Promise((resume) => setTimeout(resume, 10));
    Worker.prototype.postMessage = post;
    return { asked, shown: [...shown] };
  });
  expect(asked).toEqual(["It", "It gets very long"]);
  expect(shown).toEqual(["It gets very long"]);

  await page.workers()[0].evaluate(`void setTimeout(() => { throw new Error("a fault") })`);
  await eventually(textOf(page, "[role=alert]")).toContain("a fault");
  await press(page, "Try again");
  await page.waitForSelector("[data-verdict]");
  expect(errors.splice(0).filter((error) => !error.includes("a fault"))).toEqual([]);
});

test("a clash shows over a match, and the runs cover the text", () => {
  const tie = (kind, start, end, passage = "a") => ({ kind, ends: [{ passage, start, end }] });
  const ties = [tie("clash", 2, 5), tie("match", 4, 8), tie("missing", 0, 9, "b")];
  expect(runsOf({ id: "a", text: "123456789" }, ties)).toEqual([
    { start: 0, end: 2 },
    { start: 2, end: 5, tie: 0 },
    { start: 5, end: 8, tie: 1 },
    { start: 8, end: 9 },
  ]);
});

test("what was typed outlasts a reload, Back and an example, and the context stays open when emptied", async () => {
  const { page } = await site.visit(link({ ...metal, context: "A rod.", answer: "From the link" }));
  const answer = async () => (await page.waitForSelector("[name=answer]")).evaluate(({ value }) => value);
  await fill(page, "[name=answer]", "Mine");
  await page.waitForSelector("details[open] [name=context]");
  await fill(page, "[name=context]", "");
  await page.waitForSelector("[data-verdict]");
  expect(await page.$("details[open] [name=context]")).not.toBeNull();
  await page.reload();
  await eventually(answer).toBe("Mine");
  await leaveAndReturn(page, "Tutor");
  await eventually(answer).toBe("Mine");
  await page.click(".chips button");
  await eventually(answer).not.toBe("Mine");
  await press(page, "Your own");
  await eventually(answer).toBe("Mine");
});
