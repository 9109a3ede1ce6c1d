import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { gistmark, root } from "../../wasm/test/support/project.ts";
import { serve } from "../../wasm/test/support/server.ts";
import { markup } from "./support/lessons.ts";
import { downloaded, eventually, hostedSite, press, scratchFolder, tell, textOf, upload } from "./support/site.ts";

const site = hostedSite();

const lesson = {
  version: 1,
  title: `Tables ${markup}`,
  items: [
    { id: "six sevens", question: "What is 6 × 7?", references: ["42"], worth: 3 },
    { id: "b", question: "What is 6 × 8?", references: ["48"] },
  ],
};

/** An LMS of the least kind: scorm-again's runtime, given back what the last sitting left. */
const course = `<!doctype html><script src="scorm12.js"></script><script>
  window.API = new Scorm12API({ logLevel: "NONE" });
  API.loadFromJSON(JSON.parse(sessionStorage.cmi ?? "{}"));
  window.refused = [];
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => set(name, value) === "true" ? "true" : (refused.push(name), "false");
  window.record = () => API.renderCMIToJSONObject().cmi;
</script><iframe src="index.html" width="700" height="700"></iframe>`;

async function play(zip) {
  const folder = scratchFolder();
  const files = unzipSync(readFileSync(zip));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  writeFileSync(join(folder, "course.html"), course);
  copyFileSync(join(root, "node_modules/scorm-again/dist/scorm12.js"), join(folder, "scorm12.js"));
  const host = await serve(folder);
  onTestFinished(() => host.close());
  const { page } = await site.visit(`${host.url}course.html`);
  const frame = async () => (await page.$("iframe")).contentFrame();
  return {
    page,
    frame,
    record: () => page.evaluate("record()"),
    manifest: Buffer.from(files["imsmanifest.xml"]).toString(),
  };
}

test("a SCORM package reports answers, resumes and completes under an independent runtime", async () => {
  const { page: teacher } = await site.visit("#/write");
  await upload(teacher, "tables.json", JSON.stringify(lesson));
  await eventually(textOf(teacher, ".outline")).toContain("6 × 8");
  await press(teacher, "Set as homework");
  await (await teacher.waitForSelector("[name=way][value=lms]")).click();
  const { page, frame, record, manifest } = await play(await downloaded(teacher, "Download the SCORM zip"));

  await (await frame()).evaluate(
    `window.statements = []; addEventListener("gistmark-xapi", ({ detail }) => statements.push(detail))`,
  );
  await tell(await frame(), "41");
  await tell(await frame(), "42");
  const statements = await (await frame()).evaluate("statements");
  expect(statements.map(({ verb, result }) => [verb.id, result])).toEqual([
    ["http://adlnet.gov/expapi/verbs/answered", { response: "41", success: false }],
    ["http://adlnet.gov/expapi/verbs/answered", { response: "42", success: true }],
  ]);
  expect(statements[0].object.id).toMatch(/^http:\S+#Tables\S+\/six%20sevens$/);
  await (await frame()).goto("about:blank");
  expect(await page.evaluate("[API.isTerminated(), refused, localStorage.length]")).toEqual([true, [], 0]);
  const left = await record();
  expect(left.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  expect(
    Object.values(left.interactions).map(({ id, student_response, result }) => [id, student_response, result]),
  ).toEqual([
    ["Q1_six_sevens", "41", "wrong"],
    ["Q1_six_sevens", "42", "correct"],
  ]);

  await page.evaluate((cmi) => sessionStorage.setItem("cmi", JSON.stringify(cmi)), {
    suspend_data: left.suspend_data,
    core: { lesson_status: "incomplete" },
  });
  await page.reload();
  await (await frame()).evaluate(`addEventListener("gistmark-xapi", ({ detail }) => { window.last = detail })`);
  expect(await tell(await frame(), "48")).toBe("correct");
  // The second try earns three quarters of 3 points.
  await eventually(record).toMatchObject({ core: { lesson_status: "completed", score: { raw: "81.25", max: "100" } } });
  expect(await (await frame()).evaluate("last.result")).toEqual({ completion: true, score: { scaled: 0.8125 } });
  expect(await page.evaluate("refused")).toEqual([]);

  const [path, zip] = ["lesson.json", "lesson.zip"].map((name) => join(scratchFolder(), name));
  writeFileSync(path, JSON.stringify(lesson));
  await gistmark("scorm", path, "-o", zip);
  const byCommand = await play(zip);
  expect(byCommand.manifest).toBe(manifest);
  const long = `I think that it is ${"really ".repeat(50)}41`;
  await tell(await byCommand.frame(), long);
  expect(
    Object.values((await byCommand.record()).interactions)
      .map((each) => each.student_response)
      .join(""),
  ).toBe(long);
  expect(await (await byCommand.frame()).evaluate("[document.title, window.hacked]")).toEqual([lesson.title, null]);
});
