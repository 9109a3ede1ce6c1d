import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import jsQR from "jsqr";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { gistmark, root, wrangler } from "../../wasm/test/support/project.ts";
import { answerQuiz, bank, handIn, keyWords, setBank, totals } from "./support/homework.ts";
import { markup } from "./support/lessons.ts";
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
const phone = { width: 360, height: 640 };
const hostileName = `=1+1 <img src=x onerror="window.hacked=1">`;
const linkIn = (page) => textOf(page, ".homework-link pre");
const onNetwork = (requests) => requests.filter((url) => !/^(data|blob|file):/.test(url));

async function onPhone(address) {
  const watched = await site.visit(address);
  await watched.page.setViewport(phone);
  return watched;
}

async function chooseFiles(page, ...paths) {
  await (await page.waitForSelector("input[type=file][multiple]")).uploadFile(...paths);
}

async function scanned(page) {
  const pixels = await page.$eval(".qr-code svg", async (svg) => {
    const size = 4 * svg.viewBox.baseVal.width;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(image, 0, 0, size, size);
    return { size, data: [...canvas.getImageData(0, 0, size, size).data] };
  });
  return jsQR(Uint8ClampedArray.from(pixels.data), pixels.size, pixels.size)?.data;
}

test("a GIFT bank goes by link to three phones, and comes back as a gradebook", async () => {
  const { page: teacher } = await site.visit("#/write");
  await setBank(teacher);
  await expectAccessible(teacher);
  const link = await linkIn(teacher)();
  expect(await scanned(teacher)).toBe(link);
  const carried = gunzipSync(Buffer.from(new URL(link).hash.slice(1), "base64url")).toString();
  expect(carried).toContain("ventricle");
  expect(keyWords.filter((word) => carried.includes(word))).toEqual([]);

  const first = await onPhone(link);
  await press(first.page, "Hand in");
  await eventually(textOf(first.page, ".homework-warning")).toContain("Type your name");
  await answerQuiz(first.page, "Student One", ["the aorta", "4735"]);
  await first.page.reload();
  await fill(first.page, "#answer-3", "mercury");
  expect(await textOf(first.page, "math mfrac")()).toBe("94682");
  await handIn(first.page);
  const firstFile = await downloaded(first.page, "Save the file");
  await expectAccessible(first.page);
  expect(new Set(onNetwork(first.requests).map((url) => url.split("#")[0]))).toEqual(new Set([link.split("#")[0]]));
  expect(statSync(join(siteFolder, "quiz/index.html")).size).toBeLessThan(100_000);

  const second = await onPhone(link);
  await second.page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void Object.assign(window, { shared: await files[0].text() });
  });
  await answerQuiz(second.page, hostileName, ["jugular", "4734", `=HYPERLINK("x") ${markup}`]);
  await handIn(second.page);
  await press(second.page, "Share the file");
  await eventually(textOf(second.page, "[role=status]")).toBe("Shared.");
  const shared = await second.page.evaluate("window.shared");

  const third = await onPhone(link);
  await answerQuiz(third.page, "KEY", ["aorta", "", "Neptune"]);
  const lateCode = await handIn(third.page);
  expect(await textOf(third.page, ".homework-warning")()).toBe("Not answered: question 2.");

  const folder = join(scratchFolder(), "hand-ins");
  mkdirSync(folder);
  const zipped = {
    "9A/two.txt": shared,
    "9A/cut.txt": lateCode.slice(0, -30),
    "9A/again.txt": readFileSync(firstFile, "utf8"),
  };
  writeFileSync(
    join(folder, "all.zip"),
    zipSync(Object.fromEntries(Object.entries(zipped).map(([name, text]) => [name, strToU8(text)]))),
  );
  await press(teacher, "Close");
  const lessonFile = await downloaded(teacher, "Save");
  await press(teacher, "Mark a class");
  await chooseFiles(teacher, firstFile, join(folder, "all.zip"));
  await eventually(totals(teacher)).toEqual({ "Student One": "5/5", [hostileName]: "1/5" });
  expect(await textOf(teacher, ".mark-hand-ins li")()).toMatch(
    /cut.txt \(“KEY”\): it is damaged.*\n.*again.txt \(“Student One”\): it is a copy/,
  );
  await expectAccessible(teacher);

  // Her own mark for "jugular" outlasts a reload and a late hand-in.
  await teacher.$$eval(".mark-grid tbody tr", (rows) =>
    rows
      .find((row) => row.textContent.includes("1+1"))
      .querySelector("td button")
      .click(),
  );
  await (await teacher.waitForSelector("dialog button::-p-text(Partly right)")).click();
  await teacher.keyboard.press("Escape");
  await eventually(totals(teacher)).toMatchObject({ [hostileName]: "2.5/5" });
  await teacher.reload();
  await press(teacher, "Paste codes");
  await fill(teacher, "[name=codes]", `Sorry it is late!\n${lateCode.replace(/(\w{50})/g, "$1\n> ")}`);
  await press(teacher, "Add them");
  await eventually(totals(teacher)).toEqual({ "Student One": "5/5", [hostileName]: "2.5/5", "“KEY”": "3/5" });
  const saved = Papa.parse(readFileSync(await downloaded(teacher, "Download CSV"), "utf8")).data.flat();
  expect(saved).toContain(`'${hostileName}`);
  expect(saved.filter((cell) => cell.startsWith("="))).toEqual([]);
  for (const page of [teacher, second.page]) expect(await page.evaluate("window.hacked")).toBeUndefined();

  writeFileSync(join(folder, "late.txt"), lateCode);
  const printed = await gistmark("mark", folder, "--lesson", lessonFile, "--no-model", "-o", "-");
  const rows = Papa.parse(printed, { header: true, skipEmptyLines: true }).data;
  expect(rows.map((row) => [row.Name, row["Total earned"]])).toEqual([
    ["Student One", "5"],
    [`'${hostileName}`, "1"],
    ["“KEY”", "3"],
  ]);
});

test("the same goes round as files, with no network", async () => {
  const teacher = await site.visit(`${offlineUrl}#/write`);
  await teacher.page.setOfflineMode(true);
  await setBank(teacher.page);
  expect(await linkIn(teacher.page)()).toBe("");
  await fill(teacher.page, "[name=site]", "school.example/gistmark");
  await eventually(linkIn(teacher.page)).toMatch(/^https:\/\/school.example\/gistmark\/quiz\/#./);
  const quiz = await downloaded(teacher.page, "Download as a file");
  const source = readFileSync(quiz, "utf8");
  expect(keyWords.filter((word) => source.includes(word))).toEqual([]);
  expect(source.length).toBeLessThan(100_000);

  const student = await onPhone(pathToFileURL(quiz).href);
  const files = [];
  student.page.on("dialog", (dialog) => dialog.accept());
  for (const [name, ...answers] of [
    ["One", "aorta", "4734", "Mercury"],
    ["Two", "jugular", "4736", "Mercury"],
    ["Three", "aorta"],
  ]) {
    await answerQuiz(student.page, name, answers);
    await handIn(student.page);
    files.push(await downloaded(student.page, "Save the file"));
    await press(student.page, "Not you? Start afresh");
  }

  await teacher.page.click("[name=way][value=practice]");
  await eventually(linkIn(teacher.page)).toContain("#/homework");
  const practice = await downloaded(teacher.page, "Download as a file");
  expect(statSync(practice).size).toBeLessThan(25_000_000);
  const learner = await onPhone(pathToFileURL(practice).href);
  await fill(learner.page, "#student", "Four");
  await tell(learner.page, "aorta");
  await handIn(learner.page);
  files.push(await downloaded(learner.page, "Save the file"));

  await press(teacher.page, "Close");
  await press(teacher.page, "Mark a class");
  await chooseFiles(teacher.page, ...files);
  await eventually(totals(teacher.page)).toEqual({ One: "5/5", Two: "1/5", Three: "3/5", Four: "3/5" });
  expect([teacher, student, learner].flatMap(({ requests }) => onNetwork(requests))).toEqual([]);
});

test("practice by link resumes and hands in first tries, and a browser that never set it asks for the lesson", async () => {
  const { page: teacher } = await site.visit("#/write");
  await press(teacher, "Paste questions");
  await fill(teacher, "[name=bank]", "What is 6 × 7?\t42\nWhat is 6 × 8?\t48\n");
  await eventually(textOf(teacher, "dialog")).toContain("2 of 2 questions");
  await expectAccessible(teacher);
  await press(teacher, "Open as a new lesson");
  const lessonFile = await downloaded(teacher, "Save");
  await press(teacher, "Set as homework");
  await (await teacher.waitForSelector("[name=way][value=practice]")).click();
  await eventually(linkIn(teacher)).toContain("#/homework");

  const { page } = await onPhone(await linkIn(teacher)());
  await fill(page, "#student", "One");
  expect(await tell(page, "41")).not.toBe("correct");
  expect(await tell(page, "42")).toBe("correct");
  await page.reload();
  expect(await tell(page, "48")).toBe("correct");
  const code = await handIn(page);
  await expectAccessible(page);

  await press(page, "Mark a class");
  await (await page.waitForSelector("summary")).click();
  await fill(page, "[name=pasted]", code);
  await press(page, "Use these answers");
  await eventually(textOf(page, ".mark-hand-ins")).toContain("These hand-ins answer “Imported questions”");
  await (await page.$(".mark-hand-ins input[type=file]")).uploadFile(lessonFile);
  await eventually(totals(page)).toEqual({ One: "1/2" });
  expect(readFileSync(await downloaded(page, "Download CSV"), "utf8")).toContain("Q1: 42");

  // Text that does not compress passes the code's limit, and then the link's.
  for (const [bytes, said] of [
    [2000, "too long for a QR code"],
    [7000, "too long for a link"],
  ]) {
    await press(teacher, "Close");
    await fill(teacher, "[name=question]", randomBytes(bytes).toString("base64"));
    await press(teacher, "Set as homework");
    await eventually(textOf(teacher, "dialog")).toContain(said);
    expect(await teacher.$(".qr-code")).toBeNull();
  }
});

test("a link that is cut, newer or forged says so or stays text", async () => {
  const addressOf = (quiz) => `quiz/#${gzipSync(JSON.stringify(quiz)).toString("base64url")}`;
  const text = [markup, ["script", {}, "window.hacked=1"], ["mi", { onclick: "window.hacked=1", href: "x" }, "x"]];
  const forged = addressOf({
    version: 1,
    title: markup,
    questions: [{ tag: "a", text, worth: 1, picture: { src: "x.png" } }],
  });
  const { page } = await onPhone(forged);
  await eventually(textOf(page, "h1")).toBe(markup);
  expect(await page.$("main :is(script, img, [onclick], [href])")).toBeNull();
  for (const [address, said] of [
    [forged.slice(0, -9), "cut short"],
    [addressOf({ version: 2 }), "newer gistmark"],
  ]) {
    await eventually(textOf((await onPhone(address)).page, "[role=alert]")).toContain(said);
  }
});

test("the editor and the command make one lesson of a Canvas zip", async () => {
  const zip = zipSync({
    "a/a.xml": readFileSync(join(root, "core/bank/testdata/canvas.xml")),
    "web_resources/Uploaded Media/shape.png": readFileSync(join(root, "site/public/icon-192.png")),
  });
  const path = join(scratchFolder(), "export.zip");
  writeFileSync(path, zip);
  const { page } = await site.visit("#/write");
  await upload(page, "export.zip", zip);
  await eventually(textOf(page, "dialog")).toContain("3 of 8 questions");
  await press(page, "Open as a new lesson");
  const lesson = JSON.parse(readFileSync(await downloaded(page, "Save"), "utf8"));
  expect(lesson.items[0].picture.alt).toBe("Six sides");
  expect(lesson).toEqual(JSON.parse(await gistmark("import", path)));

  await upload(page, "more.txt", bank);
  await eventually(textOf(page, "dialog")).toContain("2 of 4 questions");
  await press(page, "Add to this lesson");
  await eventually(textOf(page, ".outline")).toMatch(/shape.*ventricle/s);
});

test("the site can be published to Cloudflare", async () => {
  const printed = await wrangler(root, "deploy", "--config", "site/wrangler.jsonc", "--dry-run");
  expect(printed).toMatch(/Read \d+ files from the assets directory.*--dry-run: exiting now/s);
});
