// A teacher's and a student's steps through homework.

import type { Page } from "puppeteer-core";
import { eventually, fill, press, textOf, upload } from "./site.ts";

/** Every word of its keys, names and feedback is one that its questions lack. */
export const bank = String.raw`$CATEGORY: top/Mixed bag

::aorta::Which vessel leaves the left ventricle? {=aorta =%0%jugular#Necks have those.}

What is \(\frac{9468}{2}\)? {#4734:1}

Sound travels through space.{F}

Which planet is nearest the Sun? <b>Spell it out.</b> {~Neptune#Farthest. =Mercury}
`;

export const keyWords = ["aorta", "jugular", "Necks", "4734", "Neptune", "Farthest", "Mercury"];

/** Imports the bank, makes its first question worth 3, and opens "Set as homework". */
export async function setBank(page: Page): Promise<void> {
  await upload(page, "bank.gift", bank);
  await eventually(textOf(page, "dialog")).toMatch(
    /2 of 4 questions.*“Sound travels through space.” \(line 7\): it is true/,
  );
  await page.click("[name=choices]");
  await eventually(textOf(page, "dialog")).toContain("3 of 4 questions");
  await press(page, "Open as a new lesson");
  await eventually(textOf(page, ".outline")).toContain("ventricle");
  await fill(page, "[name=worth]", "3");
  await press(page, "Set as homework");
  await page.waitForSelector("dialog[open] button[type=button]:enabled");
}

export async function answerQuiz(page: Page, name: string, answers: string[]): Promise<void> {
  await fill(page, "#student", name);
  for (const [index, answer] of answers.entries()) await fill(page, `#answer-${index + 1}`, answer);
}

/** Presses "Hand in", and returns the code. */
export async function handIn(page: Page): Promise<string> {
  await press(page, "Hand in");
  await page.waitForSelector("#hand-in-code");
  return textOf(page, "#hand-in-code")();
}

/** Each student's name and total, once the grid is up to date. */
export function totals(page: Page): () => Promise<Record<string, string>> {
  return () =>
    page.$$eval(".mark-grid[aria-busy=false] tbody tr", (rows) =>
      Object.fromEntries(
        rows.map(({ cells }) => [
          cells[0]?.textContent,
          /[\d.]+\s*(\/|of)\s*[\d.]+/.exec(cells[1]?.textContent ?? "")?.[0].replace(/\s*(\/|of)\s*/, "/"),
        ]),
      ),
    );
}
