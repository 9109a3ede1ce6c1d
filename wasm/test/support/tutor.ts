// Drives a page's first <gistmark-tutor>.

import type { ElementHandle, Page } from "puppeteer-core";
import { expect } from "vitest";

/** Waits until the element shows a text. */
export async function waitForText(page: Page, text: string): Promise<void> {
  const shown = () => page.evaluate(() => document.querySelector("gistmark-tutor")?.shadowRoot?.textContent ?? "");
  await expect.poll(shown).toContain(text);
}

/** Types in the box, once there is one. */
export async function type(page: Page, text: string): Promise<void> {
  const selector = "gistmark-tutor >>> form:not([hidden]) textarea";
  await expect.poll(() => page.$(selector)).not.toBeNull();
  const box = (await page.$(selector)) as ElementHandle<HTMLTextAreaElement>;
  await box.evaluate((box, text) => box.setRangeText(text, box.textLength, box.textLength, "end"), text);
  await box.focus();
}

/** Enters an answer, and waits for a text of the reply. */
export async function answer(page: Page, text: string, expected: string): Promise<void> {
  await type(page, text);
  await page.keyboard.press("Enter");
  await waitForText(page, expected);
}

/** How much of the marker the element says has arrived, from 0 to 1. */
export function loadedShare(page: Page): Promise<number> {
  return page.$eval("gistmark-tutor >>> [part=loading] progress", ({ value }) => value);
}

/** The messages so far, as a screen reader has them. */
export function conversation(page: Page): Promise<string[]> {
  return page.$$eval("gistmark-tutor >>> [part~=message]", (entries) => entries.map((entry) => entry.textContent));
}
