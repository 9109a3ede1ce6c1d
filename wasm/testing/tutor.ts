// Drives a page's first <gistmark-tutor>.

import type { Page } from "puppeteer-core";
import { expect } from "vitest";

/** Waits until the element shows a text. */
export async function waitForText(page: Page, text: string): Promise<void> {
  const shown = () => page.$eval("gistmark-tutor", (tutor) => tutor.shadowRoot?.textContent);
  await expect.poll(shown, { timeout: 30_000, interval: 25 }).toContain(text);
}

/** Enters an answer, and waits for a text of the reply. */
export async function answer(page: Page, text: string, expected: string): Promise<void> {
  await page.focus("gistmark-tutor >>> textarea");
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press("Enter");
  await waitForText(page, expected);
}

/** The messages so far, as a screen reader has them. */
export function conversation(page: Page): Promise<string[]> {
  return page.$$eval("gistmark-tutor >>> [part~=message]", (entries) => entries.map((entry) => entry.textContent));
}
