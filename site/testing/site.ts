// Drives the built site in a real browser.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import type { ElementHandle, Page } from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { root } from "../../wasm/testing/project.ts";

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
  const control = await page.waitForSelector(`${named("button")}, ${named("link")}`);
  await control?.click();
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
  const finished = (): string | undefined => readdirSync(downloadPath).find((name) => !/^\.|\.crdownload$/.test(name));
  await expect.poll(finished, { timeout: 60_000 }).toBeDefined();
  return join(downloadPath, finished() ?? "");
}

/** Holds the page, as it stands, to axe in light at desktop width and in dark at phone width, where it must fit. */
export async function expectAccessible(page: Page): Promise<void> {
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
