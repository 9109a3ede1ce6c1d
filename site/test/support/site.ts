// Drives the built site in a real browser.

import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import type { Browser, ElementHandle, Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch, open, type WatchedPage } from "../../../wasm/test/support/browser.ts";
import { root } from "../../../wasm/test/support/project.ts";
import { type Served, serve } from "../../../wasm/test/support/server.ts";

export const siteFolder = join(root, "dist/site");
export const offlineUrl = pathToFileURL(join(root, "dist/gistmark-offline.html")).href;

/** A folder that is removed after the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "gistmark-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Presses the button or link that has this name. Chromium only. */
export async function press(page: Page, name: string): Promise<void> {
  const named = (role: string): string => `::-p-aria([name="${name}"][role="${role}"])`;
  // A click is aimed at a place, and misses if the page moves meanwhile.
  for (let tries = 0; tries < 3; tries++) {
    const control = (await page.waitForSelector(`${named("button")}, ${named("link")}`)) as ElementHandle;
    const outcome = await control.evaluateHandle((control) => {
      const outcome = { isHit: false };
      control.addEventListener("click", () => Object.assign(outcome, { isHit: true }), { capture: true, once: true });
      return outcome;
    });
    await control.click();
    // A click that has left the page was a hit.
    if (await outcome.evaluate(({ isHit }) => isHit).catch(() => true)) return;
  }
}

/** Goes to another of the site's pages, and back. */
export async function leaveAndReturn(page: Page, name: string): Promise<void> {
  const current = textOf(page, "nav [aria-current=page]");
  await press(page, name);
  await eventually(current).toBe(name);
  // page.goBack() asks the browser for a history that may not have the new entry yet, and then goes back too far.
  await page.evaluate(() => history.back());
  await eventually(current).not.toBe(name);
}

/** Replaces a field's text at once, as pasting does. */
export async function fill(page: Page, selector: string, text: string): Promise<void> {
  const field = (await page.waitForSelector(selector)) as ElementHandle<HTMLInputElement>;
  await field.evaluate((input, value) => {
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
}

/** The text of all that the selector finds, for `expect.poll`. */
export function textOf(page: Page, selector: string): () => Promise<string> {
  return () => page.$$eval(selector, (found) => found.map((each) => each.textContent).join("\n"));
}

/** Chooses a file with these contents in the page's file input. */
export async function upload(page: Page, name: string, contents: string | Uint8Array): Promise<void> {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  await (await page.waitForSelector("input[type=file]"))?.uploadFile(path);
}

/** Presses a button, and returns the path of the file that it downloads. Chromium only. */
export async function downloaded(page: Page, button: string): Promise<string> {
  const downloadPath = scratchFolder();
  const session = await page.createCDPSession();
  await session.send("Page.setDownloadBehavior", { behavior: "allow", downloadPath });
  await press(page, button);
  // The final name can appear, empty, before the contents are moved to it.
  const isWhole = (name: string): boolean =>
    !/^\.|\.crdownload$/.test(name) && statSync(join(downloadPath, name)).size > 0;
  const finished = (): string | undefined => readdirSync(downloadPath).find(isWhole);
  await eventually(finished).toBeDefined();
  return join(downloadPath, finished() ?? "");
}

/** Waits until all that the page shows of the marker's is about the texts as they stand. */
export async function settled(page: Page): Promise<void> {
  await eventually(() => page.$(".reply[aria-busy=true]")).toBeNull();
}

/** Holds the page, as it stands, to axe in light at desktop width and in dark at phone width, where it must fit. */
export async function expectAccessible(page: Page): Promise<void> {
  await settled(page);
  await page.evaluate(`void (globalThis.axe ?? (() => { ${axe.source} })())`);
  for (const [scheme, width] of [
    ["dark", 360],
    ["light", 1280],
  ] as const) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    await page.setViewport({ width, height: 800 });
    const { violations } = (await page.evaluate(`axe.run({ resultTypes: ["violations"] })`)) as axe.AxeResults;
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${scheme}, ${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}

export interface Visitor {
  /** Opens an address such as "#/write" in a tab that shares no storage with another test's. */
  visit(address?: string): Promise<WatchedPage>;
  host(): Served;
  browser(): Browser;
}

/** Gives a test file Chromium and a host that has the built site in a sub-folder. An error in a page fails its test. */
export function hostedSite(): Visitor {
  let browser: Browser;
  let host: Served;
  beforeAll(async () => {
    [browser, host] = await Promise.all([launch(), serve(siteFolder, { base: "/school/" })]);
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));
  return {
    host: () => host,
    browser: () => browser,
    async visit(address = "") {
      const context = await browser.createBrowserContext();
      const watched = await open(context, new URL(address, host.url).href);
      await watched.page.setViewport({ width: 1280, height: 800 });
      onTestFinished(async () => {
        await context.close();
        expect(watched.errors).toEqual([]);
      });
      return watched;
    },
  };
}

/** `expect.poll` with the patience that a busy machine needs. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: 60_000, interval: 25 });
}

/** Answers the tutor by keyboard, and returns the verdict. */
export async function tell(page: Page, answer: string): Promise<string> {
  const box = await page.waitForSelector("gistmark-tutor >>> textarea", { visible: true });
  await page.evaluate(
    `void (window.verdict = new Promise((marked) => addEventListener("gistmark-verdict", ({ detail }) => marked(detail.verdict))))`,
  );
  await box?.type(`${answer}\n`);
  return (await page.evaluate("window.verdict")) as string;
}
