import { expect, onTestFinished, test } from "vitest";
import { launch, open } from "../support/browser.ts";
import { root } from "../support/project.ts";
import { serve } from "../support/server.ts";

// A string, since the test runner would rewrite a function's import().
const killTwice = `(async () => {
  const memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    if (instance.exports.mem) memories.push(instance.exports.mem);
    return instance;
  };
  const grader = await (await import("/index.js")).load();
  const verdicts = [];
  for (const running of [0, 1]) {
    while (memories.length < running + 2) await new Promise((later) => setTimeout(later, 20));
    new Uint8Array(memories[running].buffer).fill(0xff);
    verdicts.push(grader.grade({ references: ["It pumps blood."] }, "it pumps blood").verdict);
  }
  return verdicts;
})()`;

test("a dead instance is replaced on Chromium's main thread, which cannot make a large one during a call", async () => {
  const [browser, host] = await Promise.all([launch(), serve(`${root}/dist/npm`)]);
  onTestFinished(() => Promise.all([browser.close(), host.close()]));
  const { page } = await open(browser, `${host.url}index.js`);
  expect(await page.evaluate(killTwice)).toEqual(["correct", "correct"]);
});
