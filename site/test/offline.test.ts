import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import writeWorkbook from "write-excel-file/universal";
import { launch, open } from "../../wasm/test/support/browser.ts";
import { serve } from "../../wasm/test/support/server.ts";
import { answer, loadedShare, waitForText } from "../../wasm/test/support/tutor.ts";
import { writeServiceWorker } from "../build/hosting.ts";
import { fullLesson, markup } from "./support/lessons.ts";
import {
  downloaded,
  eventually,
  expectAccessible,
  fill,
  hostedSite,
  offlineUrl,
  press,
  scratchFolder,
  siteFolder,
  tell,
  textOf,
  upload,
} from "./support/site.ts";

const site = hostedSite();
const cacheNames = (page) => () => page.evaluate(() => caches.keys());
const beyondPage = (requests) => requests.filter((url) => !/^(data|blob):/.test(url));

const markerRequests = (host) =>
  host.requests
    .filter((path) => /gistmark-.*\.(wasm|bin)$/.test(path))
    .map(extname)
    .toSorted();

/** Of a single file's page, its model and its wasm, which browsers and Node compress differently. */
function digests(html) {
  const [page, ...parts] = html.split('<script type="application/octet-stream" class="');
  const bytesOf = (file) =>
    Buffer.concat(
      parts
        .filter((part) => part.startsWith(file))
        .map((part) => Buffer.from(part.slice(file.length + 2, part.indexOf("<")), "base64")),
    );
  const contents = [page.replace(/<meta name="embedded-parts".*/, ""), bytesOf("model"), gunzipSync(bytesOf("wasm"))];
  return contents.map((each) => createHash("sha256").update(each).digest("hex"));
}

/** A copy of the site that a browser has visited once, on a host that leaves the HTTP cache nothing. */
async function visitedCopy() {
  const folder = scratchFolder();
  cpSync(siteFolder, folder, { recursive: true });
  const host = await serve(folder, { base: "/school/", headers: { "cache-control": "no-store" } });
  onTestFinished(() => host.close());
  const watched = await open(site.browser(), host.url);
  await eventually(textOf(watched.page, "footer")).toContain("Works offline");
  return { ...watched, folder, host };
}

async function markHeart(page) {
  await fill(page, "[name=question]", "What does the heart do?");
  await fill(page, "[name=reference]", "It pumps blood.");
  await fill(page, "[name=answer]", "It digests food.");
  await eventually(textOf(page, ".linked [data-kind=missing], .linked [data-kind=clash]")).toContain("blood");
  await fill(page, "[name=answer]", "The heart pumps blood.");
  await eventually(textOf(page, "[data-verdict]")).toBe("Correct");
}

const click = (page, text) => page.locator(`button::-p-text(${text})`).click();

const totals = (page) => textOf(page, ".mark-grid tbody td:nth-child(2) .mark-total > :first-child");

/** Mark a class reads and marks a workbook. */
async function expectClassIsMarked(page) {
  await page.click("nav a[href='#/mark']");
  await page.waitForSelector("[name=pasted]");
  const workbook = await writeWorkbook([
    ["Name", "What does the heart do?"],
    ["Ada", "It pumps blood around the body"],
    ["Bo", "It digests our food"],
  ]).toBlob();
  await upload(page, "class.xlsx", new Uint8Array(await workbook.arrayBuffer()));
  await fill(page, "[name=model]", "It pumps blood.");
  await click(page, "Results");
  await page.waitForSelector(".mark-grid[aria-busy=false]");
  await eventually(totals(page)).toBe("1 / 1\n0 / 1");
  await page.click(".mark-grid tbody tr:nth-child(2) td:nth-child(3) button");
  await (await page.waitForSelector("dialog button::-p-text(Partly right)")).click();
  await eventually(textOf(page, "dialog [aria-busy=false] output")).toContain("Marked by you");
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { hidden: true });
}

async function classroomFile(page) {
  await press(page, "Write a lesson");
  await page.waitForSelector("[name=title]");
  await upload(page, "body.json", JSON.stringify(fullLesson));
  await eventually(textOf(page, ".outline")).toContain("heart");
  return pathToFileURL(await downloaded(page, "Download for the classroom")).href;
}

async function expectClassroomWorks(browser, url) {
  const { page, errors, requests } = await open(browser, url);
  await waitForText(page, markup);
  expect(await page.title()).toBe(fullLesson.title);
  expect(await tell(page, "It pumps blood.")).toBe("correct");
  await waitForText(page, "Name two senses.");
  await page.reload();
  await waitForText(page, "You: It pumps blood.");
  await expect.poll(() => page.$("gistmark-tutor >>> math")).not.toBeNull();
  expect(await page.$eval("gistmark-tutor >>> img", ({ naturalWidth }) => naturalWidth)).toBe(60);
  expect(await page.evaluate("window.hacked")).toBeUndefined();
  expect(await textOf(page, "footer")()).toContain("Princeton");
  expect(beyondPage(requests).filter((each) => each !== url)).toEqual([]);
  expect(errors).toEqual([]);
  return page;
}

test("after one visit the site is installable, and works with its host gone", async () => {
  const { page, errors, host } = await visitedCopy();
  const session = await page.createCDPSession();
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect(markerRequests(host)).toEqual([".bin", ".wasm"]);
  await host.close();
  await session.send("Network.clearBrowserCache");
  await page.goto(`${host.url}index.html?from=bookmark`);
  await markHeart(page);
  await expectClassIsMarked(page);
  const copy = readFileSync(await downloaded(page, "Download for a USB stick"), "utf8");
  const [copied, built] = [copy, readFileSync(fileURLToPath(offlineUrl), "utf8")].map(digests);
  expect(copied).toEqual(built);
  await expectAccessible(await expectClassroomWorks(site.browser(), await classroomFile(page)));
  expect(errors).toEqual([]);
});

test("a classroom file can be answered while it is still arriving, and says if it was cut short", async () => {
  const file = fileURLToPath(await classroomFile((await site.visit()).page));
  expect(statSync(file).size).toBeLessThan(25_000_000);
  const host = await serve(dirname(file));
  const page = await site.browser().newPage();
  onTestFinished(() => Promise.all([page.close(), host.close()]));
  const rest = host.hold(".html");
  const arrived = page.goto(host.url + basename(file), { timeout: 0 });
  await page.waitForSelector("gistmark-tutor");
  await answer(page, "It pumps blood.", "will be marked when");
  await eventually(() => loadedShare(page)).toBeGreaterThan(0.4);
  rest.letGo();
  await arrived;
  await waitForText(page, "Name two senses.");

  truncateSync(file, 10_000_000);
  await page.goto(pathToFileURL(file).href);
  await waitForText(page, "cut short");
});

test("a new version waits until it is whole and asked for, replaces the old, and reloads no other tab", async () => {
  const { page, folder, host } = await visitedCopy();
  const [oldCache] = await cacheNames(page)();
  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<html", '<html data-release="next"'));
  const release = () => page.evaluate(() => document.documentElement.dataset.release).catch(() => "reloading");
  const check = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      if (!worker) return "nothing new";
      while (worker.state === "installing")
        await new Promise((changed) => worker.addEventListener("statechange", changed));
      return worker.state;
    });

  const newModel = join(folder, "assets/next.bin");
  writeFileSync(newModel, "a whole file");
  await writeServiceWorker(folder);
  writeFileSync(newModel, "a wh");
  await eventually(check).toBe("redundant");
  writeFileSync(newModel, "a whole file");
  for (const name of ["index.html", "icon-512.png"]) {
    renameSync(join(folder, name), join(folder, "not yet uploaded"));
    await eventually(check).toBe("redundant");
    renameSync(join(folder, "not yet uploaded"), join(folder, name));
  }
  expect(await textOf(page, "header")()).not.toContain("new version");
  await eventually(check).toBe("installed");
  await eventually(textOf(page, "header")).toContain("A new version is ready");
  // Only now: Chromium may hold an update check back for minutes after a tab was hidden while it loaded.
  const other = (await open(site.browser(), host.url)).page;
  await fill(other, "[name=answer]", "Work in hand");
  await page.bringToFront();
  await page.reload();
  expect(await release()).toBeUndefined();

  await press(page, "Reload");
  await eventually(release).toBe("next");
  await eventually(textOf(page, "footer")).toContain("Works offline");
  expect(await textOf(page, "header")()).not.toContain("new version");
  expect(await cacheNames(page)()).toEqual([expect.not.stringContaining(oldCache)]);
  await eventually(textOf(other, "header")).toContain("A new version is ready");
  expect(markerRequests(host)).toEqual([".bin", ".wasm"]);
  expect(await other.$eval("[name=answer]", ({ value }) => value)).toBe("Work in hand");
});

test("the single file is under 25 MB, and works from file:// in Chromium and Firefox without a request", async () => {
  expect(statSync(fileURLToPath(offlineUrl)).size).toBeLessThan(25_000_000);
  const alone = join(scratchFolder(), "on a stick.html");
  cpSync(fileURLToPath(offlineUrl), alone);
  const url = pathToFileURL(alone).href;
  const firefox = await launch("firefox");
  onTestFinished(() => firefox.close());

  let classroom;
  for (const browser of [site.browser(), firefox]) {
    // The watch on requests must be one that would see them.
    const icon = `${site.host().url}icon-192.png`;
    expect((await open(browser, icon)).requests).toContain(icon);
    const { page, errors, requests } = await open(browser, url);
    await markHeart(page);
    await page.click("nav a[href='#/tutor']");
    await (await page.waitForSelector(".shelf a")).click();
    expect(await tell(page, "I don't know")).toBe("non_answer");
    await expectClassIsMarked(page);
    await page.click("nav a[href='#/write']");
    await page.waitForSelector("[name=title]");
    classroom ??= await classroomFile(page);
    await fill(page, "[name=title]", "Kept");
    await page.reload();
    expect(await (await page.waitForSelector("[name=title]")).evaluate(({ value }) => value)).toBe("Kept");
    await page.click("nav a[href='#/mark']");
    await eventually(totals(page)).toBe("1 / 1\n0.5 / 1");
    expect(beyondPage(requests).filter((each) => each.split("#")[0] !== url)).toEqual([]);
    expect(errors).toEqual([]);
  }
  await expectClassroomWorks(firefox, classroom);
});
