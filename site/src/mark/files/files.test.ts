import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { Engine } from "../../../../wasm/js/engine.ts";
import { dataPath, root } from "../../../../wasm/testing/project.ts";
import { zipBomb } from "../../../testing/zip-bomb.ts";
import { type Marker, markerOn } from "../marker.ts";
import { maxFileSize, maxOtherTags, maxParts, maxUnpackedSize } from "./limits.ts";
import { readWorkbook, writeWorkbook } from "./workbook.ts";

let marker: Marker;
beforeAll(async () => {
  const module = await WebAssembly.compile(readFileSync(join(root, "wasm/js/gistmark.wasm")));
  marker = markerOn(await Engine.start(module, new Uint8Array()));
});

const read = async (contents) => (await marker.read(new File([contents], "class.csv")))[0];
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const partsOf = async (rows) => unzipSync(await bytesOf(await writeWorkbook(rows)));

test("every export opens, and comes back whole as CSV and as XLSX", async (context) => {
  const folder = dataPath(context, "exports");
  for (const name of readdirSync(folder)) {
    const sheet = await read(readFileSync(join(folder, name)));
    const layout = marker.detect(sheet.rows, []);
    const questions = marker.questions(sheet.rows, layout);
    expect(questions.map(({ text }) => text)).toEqual([
      "Why does ice float on water?",
      "Name the two products of photosynthesis, in any order.",
    ]);
    expect(questions[0].answers).toEqual(expect.arrayContaining(["It’s less dense than water", "", "= less dense"]));
    expect(questions[1].key).toBe(name.startsWith("moodle") ? "glucose and oxygen" : "");

    const marks = questions.map(({ answers }) => marker.mark({ references: ["glucose and oxygen"] }, answers));
    for (const format of ["csv", "xlsx"] as const) {
      const { rows } = await read(await marker.write(sheet, layout, marks, format));
      const kept = (cell) => (format === "csv" && cell === "= less dense" ? `'${cell}` : cell);
      expect(rows.map((row) => row.slice(0, -10))).toEqual(sheet.rows.map((row) => row.map(kept)));
      expect(rows.at(-1).at(-5)).toBe("correct");
    }
  }
});

const clean = 'Name,"Name two gases, in any order."\nA,"oxygen, neon; ""air""\nreally"\n\nB,= café\n';
const separated = (separator) => clean.replaceAll(',"', `${separator}"`).replace("B,", `B${separator}`);

test.each(
  Object.entries({
    clean,
    BOM: `\uFEFF${clean}`,
    "UTF-16LE": Buffer.from(`\uFEFF${separated("\t")}`, "utf16le"),
    "UTF-16BE": Buffer.from(`\uFEFF${clean}`, "utf16le").swap16(),
    "Windows-1252": Buffer.from(clean, "latin1"),
    CRLF: clean.replaceAll("\n", "\r\n"),
    CR: clean.replaceAll("\n", "\r"),
    semicolons: separated(";"),
    "a hint": `sep=;\r\n${separated(";")}`,
    spaces: separated(", "),
    "spaces in some rows": separated(", ").replace("A, ", "A,"),
  }),
)("text with %s gives the clean rows", async (_, contents) => {
  expect((await read(contents)).rows).toEqual([
    ["Name", "Name two gases, in any order."],
    ["A", 'oxygen, neon; "air"\nreally'],
    [""],
    ["B", "= café"],
  ]);
});

test("a pasted column keeps its commas and quotation marks", () => {
  expect(marker.paste('a,b\n"c" d,e\n').rows).toEqual([["a,b"], ['"c" d,e']]);
  expect(marker.paste('"two\r\nlines"\r\nthree').rows).toEqual([["two\nlines"], ["three"]]);
});

test.each([
  ['Name,Answer\nA,it is "light"\nB,"cold\nC,wet\n', "Row 3 has a quotation mark"],
  ["%PDF-1.7", "neither a workbook nor text"],
  ["PK\x03\x04cut", "damaged or cut short"],
  [zipSync({ "content.xml": strToU8("<a/>") }), "not an XLSX workbook"],
  [new Uint8Array([208, 207, 17, 224]), "old .xls"],
  [" \n,,\n", "empty"],
])("refusal %# names its cause", async (contents, cause) => {
  await expect(read(contents)).rejects.toThrow(cause);
});

test("the limit on a file's size", async () => {
  const full = `Name,Answer\n${`A,${"x".repeat(997)}\n`.repeat(21_000)}`.slice(0, maxFileSize);
  expect((await read(full)).rows).toHaveLength(20_973);
  await expect(read(`${full}x`)).rejects.toThrow("limit of 20 MB");
});

test("the limit on a workbook's unpacked size", async () => {
  const parts = await partsOf([["Answer"], ["yes"]]);
  const room = Object.values(parts).reduce((left, part) => left - part.length, maxUnpackedSize);
  const packed = Buffer.from(zipSync({ ...parts, "xl/padding.bin": new Uint8Array(room) }, { level: 1 }));
  expect((await read(packed)).rows).toEqual([["Answer"], ["yes"]]);
  const declaredSize = packed.lastIndexOf("PK\x01\x02") + 24;
  packed.writeUInt32LE(room + 1, declaredSize);
  await expect(read(packed)).rejects.toThrow("limit of 200 MB");
});

test("the limits on a workbook's parts and tags", async () => {
  const parts = await partsOf([["Answer"], ["yes"]]);
  const others = Object.keys(parts).filter((name) => !/(sheet1|sharedStrings)\.xml$/.test(name));
  const used = others.reduce((count, name) => count + strFromU8(parts[name]).split("<").length - 1, 0);
  const withTags = (tags) => zipSync({ ...parts, "xl/extra.xml": strToU8("<a/>".repeat(tags - used)) }, { level: 1 });
  const folders = (count) => Array.from({ length: count - Object.keys(parts).length }, (_, i) => [i, {}]);
  const withParts = (count) => zipSync({ ...parts, ...Object.fromEntries(folders(count)) }, { level: 0 });
  for (const full of [withTags(maxOtherTags), withParts(maxParts)]) expect((await read(full)).rows).toHaveLength(2);
  for (const over of [withTags(maxOtherTags + 1), withParts(maxParts + 1)]) {
    await expect(read(over)).rejects.toThrow("10000 parts, or of 2000000 XML tags");
  }
});

describe("a small workbook that would take all the memory is refused first:", () => {
  const [sheet, book, links] = ["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"];
  const stray = (xml) => xml.replace('r="2"', 'r="1048576"').replace('"A2"', '"XFD1048576"');
  const ending = (rows) => (xml) => ({ [sheet]: xml[sheet].replace("</sheetData>", `${rows}$&`) });
  const widest = "1048576 rows by 16384 columns";

  async function readChanged(change) {
    const convert = (parts, each) =>
      Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, each(part)]));
    const xml = convert(await partsOf([["Answer"], ["yes"]]), strFromU8);
    return read(zipSync(convert({ ...xml, ...change(xml) }, strToU8)));
  }

  test.each([
    ["a stray cell", (xml) => ({ [sheet]: stray(xml[sheet]) }), widest],
    ["one in single quotation marks", (xml) => ({ [sheet]: stray(xml[sheet]).replaceAll('"', "'") }), widest],
    ["one in a far row under a near name", ending('<row r="1048576"><c r="XFD3"><v>1</v></c></row>'), widest],
    [
      "one in a part with another name",
      (xml) => ({ "xl/s.xml": stray(xml[sheet]), [links]: xml[links].replace("worksheets/sheet1", "s") }),
      widest,
    ],
    ["a far empty row", ending('<row r="900000000"/>'), "900000000 rows"],
    ["one sheet listed twice", (xml) => ({ [book]: xml[book].replace(/<sheet [^>]*>/, "$&$&") }), "damaged"],
    [
      "two sheets in one part",
      (xml) => ({
        [links]: xml[links].replace(/<Relationship [^>]*sheet1[^>]*>/, (tag) => tag + tag.replace("rId", "b")),
      }),
      "damaged",
    ],
  ])("%s", (_, change, cause) => expect(readChanged(change)).rejects.toThrow(cause));

  test("but not one with a format in its last cell", async () => {
    const { rows } = await readChanged(ending('<row r="1048576"><c r="XFD1048576" s="0"/></row>'));
    expect(rows).toEqual([["Answer"], ["yes"]]);
  });
});

test("a small workbook that holds too much is refused", async () => {
  const path = "xl/worksheets/sheet1.xml";
  const parts = await partsOf([["a".repeat(32_000)]]);
  const xml = strFromU8(parts[path]);
  const rows = Array.from({ length: 7000 }, (_, i) => `<row r="${i + 1}"><c r="A${i + 1}" t="s"><v>0</v></c></row>`);
  const repeated = strToU8(xml.replace(/<row.*<\/row>/, rows.join("")));
  await expect(read(zipSync({ ...parts, [path]: repeated }))).rejects.toThrow("limit of 200 MB");

  const wide = strToU8(xml.replace('r="1"', 'r="1000"').replace('"A1"', '"XFD1000"'));
  const twoSheets = zipSync({ ...parts, [path]: wide, "xl/worksheets/sheet2.xml": wide });
  await expect(read(twoSheets)).rejects.toThrow("The sheets together");
});

test.each(["xl/worksheets/sheet1.xml", "xl/media/image.png"])("a zip bomb in %s is refused", async (path) => {
  await expect(read(zipBomb(await partsOf([["Answer"], ["yes"]]), path))).rejects.toThrow("damaged");
});

test("an answer that was changed by damage is refused", async () => {
  const packed = Buffer.from(zipSync(await partsOf([["Answer"], ["less dense"]]), { level: 0 }));
  packed.write("more", packed.indexOf("less dense"));
  await expect(read(packed)).rejects.toThrow("damaged");
});

test("XLSX keeps text as text", async () => {
  const row = ["= less dense", "007", "1.50", "1/2", "123456789012345678", "a\x1bb\n_x0041_ <&> 🤷", " x ", "0.5"];
  row.push("2026-03-02", "2026-03-02 09:11:05", "2026-02-30", "2026-13-01");
  expect((await readWorkbook(await bytesOf(await writeWorkbook([row]))))[0].rows).toEqual([row]);
  const xml = strFromU8((await partsOf([row]))["xl/worksheets/sheet1.xml"]);
  expect(xml).not.toContain("<f>");
  expect(xml).toContain("<v>0.5</v>");
  expect(xml).toContain("<v>46083</v>");
});

test("whatever can be read can be written, and keeps its cells", async () => {
  const pieces = [
    ",",
    ",",
    ";",
    "\t",
    "\n",
    "\n",
    "\r",
    '"',
    " ",
    "Name",
    "Answer",
    "Question 1",
    "Why is it?",
    "é",
    "3",
  ];
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  let opened = 0;
  for (let run = 0; run < 150; run++) {
    const text = Array.from({ length: random(40) }, () => pieces[random(pieces.length)]).join("");
    const sheet = await read(text).catch((error) => void expect(error.message).toMatch(/quotation mark|empty/));
    if (!sheet) continue;
    opened++;
    const layout = marker.detect(sheet.rows, []);
    const marks = marker
      .questions(sheet.rows, layout)
      .map(({ answers }) => marker.mark({ references: ["yes"] }, answers));
    const [{ rows }] = await readWorkbook(await bytesOf(await marker.write(sheet, layout, marks, "xlsx")));
    const offset = layout.header < 0 ? 1 : 0;
    expect(sheet.rows.map((row, r) => row.map((_, c) => rows[r + offset]?.[c] ?? ""))).toEqual(sheet.rows);
  }
  expect(opened).toBeGreaterThan(75);
});
