// core/sheet reads and writes the cells, and has its own tests. These hold the page's unzipping and decoding to the command's.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { loadWithEngine } from "gistmark/internal";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { beforeAll, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/universal";
import { dataPath, root, run } from "../../../../wasm/test/support/project.ts";
import { scratchFolder } from "../../../test/support/site.ts";
import { zipBomb } from "../../../test/support/zip-bomb.ts";
import { type ClassCalls, classCalls } from "../calls.ts";
import { newWork, questionId, taughtItem } from "../work.ts";

let calls: ClassCalls;
beforeAll(async () => {
  const wasm = await WebAssembly.compile(readFileSync(join(root, "wasm/js/gistmark-site.wasm")));
  const { grader, engine } = await loadWithEngine({ wasm, model: false });
  calls = classCalls(grader, engine);
});

const read = async (contents) => (await calls.read(new File([contents], "class.csv")))[0];
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const partsOf = async (rows) => unzipSync(await bytesOf(await writeWorkbook(rows).toBlob()));
const csvRows = (text) =>
  Papa.parse(
    text
      .replace(/^\uFEFF/, "")
      .replaceAll("\r", "")
      .trimEnd(),
  ).data;

/** Marks a sheet as the page does, with a lesson's items. */
async function marked(sheet, items, format) {
  const work = { ...newWork(sheet, calls.detect(sheet.rows, [])), lesson: { items } };
  const { questions } = calls.readClass(sheet.rows, work.layout);
  const paired = calls.pair(questions, items);
  const marks = questions.map((question, index) => {
    if (paired[index] >= 0) work.keys[questionId(question)] = { itemId: items[paired[index]].id };
    const item = taughtItem(work, question);
    return item ? question.answers.flatMap((answer) => calls.markSome(item, [answer], 0.5).marks) : [];
  });
  return calls.write(sheet, work.layout, marks, format);
}

/** Checks every part byte by byte, but for the marked sheet, in which each cell and formula must still stand. */
async function expectWhole(before: Uint8Array, after: Uint8Array) {
  const [was, is] = [before, after].map((zip) => unzipSync(zip, { filter: ({ name }) => !name.endsWith("/") }));
  expect(Object.keys(is).sort()).toEqual(Object.keys(was).sort());
  const changed = Object.keys(was).filter((name) => Buffer.compare(was[name], is[name]) !== 0);
  expect(changed).toEqual(["xl/worksheets/sheet1.xml"]);
  const [old, now] = [was, is].map((parts) => Buffer.from(parts[changed[0]]).toString());
  expect((old.match(/<c r=[^>]*[^/]>.*?<\/c>/gs) ?? []).filter((cell) => !now.includes(cell))).toEqual([]);
}

test("the page and the command make the same of every sample, and each workbook comes back whole", async (context) => {
  const folders = ["exports", "faults/sheets"].map((name) => dataPath(context, name));
  const lesson = join(folders[1], "lesson.json");
  const { items } = JSON.parse(readFileSync(lesson, "utf8"));
  const command = join(scratchFolder(), "gistmark");
  await run("go", ["build", "-o", command, "./core/cmd/gistmark"], { cwd: root });
  for (const path of folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))) {
    const bytes = readFileSync(path);
    const byCommand = await run(command, ["mark", path, "--lesson", lesson, "--no-model", "-o", "-"]).catch((e) => e);
    if (/unquoted-comma|lesson.json/.test(path)) {
      expect(byCommand.stderr).toContain(await read(bytes).catch(({ message }) => message));
      continue;
    }
    const sheet = await read(bytes);
    expect(csvRows(await (await marked(sheet, items, "csv")).text()), path).toEqual(csvRows(byCommand.stdout));
    const workbook = await bytesOf(await marked(sheet, items, "xlsx"));
    const [{ data }] = await readWorkbook(workbook.buffer);
    expect(data[0], path).toContain("Total earned");
    if (path.endsWith(".xlsx")) await expectWhole(bytes, workbook);
  }
});

test("a workbook keeps its other sheet, its formulas and its formats", async () => {
  const first = [
    ["Name", "Share", "Twice", "What gas do plants release?"],
    ["A", { value: 0.5, format: "0%" }, { type: "Formula", value: "B2*2" }, "oxygen"],
  ];
  const sheets = [
    { sheet: "9A", data: first },
    { sheet: "Term", data: [[7, new Date(Date.UTC(2026, 0, 5))]].map(([n, value]) => [n, { value, format: "d/m" }]) },
  ];
  const before = await bytesOf(await writeWorkbook(sheets).toBlob());
  const sheet = await read(before);
  expect(sheet.rows[1]).toEqual(["A", "50%", "", "oxygen"]);
  const items = [{ id: "gas", question: "What gas do plants release?", references: ["oxygen"], worth: 2 }];
  const after = await bytesOf(await marked(sheet, items, "xlsx"));
  await expectWhole(before, after);
  const [was, is] = await Promise.all([before, after].map(({ buffer }) => readWorkbook(buffer)));
  expect(is[1]).toEqual(was[1]);
  expect(is[0].data[1]).toEqual([...was[0].data[1], "correct", 1, "Correct.", "gistmark", "no", 2, 2, 2, 0]);
});

const clean = 'Name,"Name two gases, in any order."\nA,"oxygen, neon; ""air""\nreally"\n\nB,= café\n';

test.each(
  Object.entries({
    clean,
    BOM: `\uFEFF${clean}`,
    "UTF-16LE": Buffer.from(`\uFEFF${clean}`, "utf16le"),
    "UTF-16BE": Buffer.from(`\uFEFF${clean}`, "utf16le").swap16(),
    "Windows-1252": Buffer.from(clean, "latin1"),
    "a zip around it": zipSync({ "Quiz.csv": strToU8(clean), "__MACOSX/._Quiz.csv": new Uint8Array(9) }),
  }),
)("text with %s gives the clean rows", async (_, contents) => {
  expect((await read(contents)).rows).toEqual([
    ["Name", "Name two gases, in any order."],
    ["A", 'oxygen, neon; "air"\nreally'],
    [],
    ["B", "= café"],
  ]);
});

test("a pasted column keeps its commas and quotation marks", () => {
  expect(calls.paste('a,b\n"c" d,e\n').rows).toEqual([["a,b"], ['"c" d,e']]);
  expect(calls.paste('"two\r\nlines"\r\nthree').rows).toEqual([["two\nlines"], ["three"]]);
});

test.each([
  ["%PDF-1.7", "a PDF"],
  ["<!doctype html><p>Name,Answer", "a web page"],
  ["PK\x03\x04cut", "damaged or cut short"],
  [zipSync({ "content.xml": strToU8("<a/>") }), ".ods"],
  [new Uint8Array([208, 207, 17, 224]), "old .xls"],
  [new Uint8Array(20 * 2 ** 20 + 1), "limit of 20 MB"],
  [zipSync(Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [i, {}])), { level: 0 }), "10000 parts"],
])("refusal %# names its cause", async (contents, cause) => {
  await expect(read(contents)).rejects.toThrow(cause);
});

test("a workbook that declares too much is refused before it is unpacked", async () => {
  const packed = Buffer.from(zipSync(await partsOf([["Answer"], ["yes"]])));
  packed.writeUInt32LE(200 * 2 ** 20, packed.lastIndexOf("PK\x01\x02") + 24);
  await expect(read(packed)).rejects.toThrow("limit of 200 MB");
});

test.each(["xl/worksheets/sheet1.xml", "xl/media/image.png"])("a zip bomb in %s is refused", async (path) => {
  await expect(read(zipBomb(await partsOf([["Answer"], ["yes"]]), path))).rejects.toThrow("damaged");
});

test("an answer that was changed by damage is refused", async () => {
  const packed = Buffer.from(zipSync(await partsOf([["Answer"], ["less dense"]]), { level: 0 }));
  packed.write("more", packed.indexOf("less dense"));
  await expect(read(packed)).rejects.toThrow("damaged");
});
