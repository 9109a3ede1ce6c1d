// How often each marker agrees with the labels.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Contender, folder } from "./contenders.ts";
import type { Mark } from "./markers/marker.ts";
import { type AnswerSet, batchOf, byItem, caseSets, gradedSets, type MarkedRow } from "./sets.ts";
import { areaUnderCurve, bestThreshold, macroF1, mean, pearson, printTable, type Scored } from "./statistics.ts";
import { openTab, type Stage } from "./tab.ts";

interface Judged extends Scored {
  row: MarkedRow;
  correct: boolean;
}

/** Few enough for MiniLM to finish on a slow machine before Puppeteer gives up on the call. */
const answersPerCall = 150;

/** Marks a set, or reads the marks that the very same files gave the very same rows in an earlier run. */
async function marksOf(stage: Stage, contender: Contender, { name, rows }: AnswerSet): Promise<Mark[]> {
  const batches = byItem(rows).map(batchOf);
  const hash = createHash("sha256").update(JSON.stringify(batches));
  for (const file of contender.files) hash.update(await readFile(join(folder, file)));
  const kept = join(folder, "../marks", `${contender.name}-${name}-${hash.digest("hex").slice(0, 16)}.json`);
  if (existsSync(kept)) return JSON.parse(await readFile(kept, "utf8"));

  console.error(`${contender.name} is marking ${name}`);
  const tab = await openTab(stage, contender);
  const marks: Mark[] = [];
  for (const { item, answers } of batches) {
    const distinct = [...new Set(answers)];
    const given: Mark[] = [];
    while (given.length < distinct.length) {
      const run = await tab.mark([{ item, answers: distinct.slice(given.length, given.length + answersPerCall) }]);
      given.push(...run.marks);
    }
    marks.push(...answers.map((answer) => given[distinct.indexOf(answer)] as Mark));
  }
  await tab.close();
  await mkdir(dirname(kept), { recursive: true });
  await writeFile(kept, JSON.stringify(marks));
  return marks;
}

/** Marks every set. A peer's threshold is fitted on the training sets alone. */
async function judge(stage: Stage, contender: Contender, sets: AnswerSet[]): Promise<Judged[][]> {
  const scored: (Mark & Omit<Judged, "correct">)[][] = [];
  for (const set of sets) {
    const marks = await marksOf(stage, contender, set);
    const rows = byItem(set.rows).flat();
    scored.push(rows.map((row, i) => ({ ...(marks[i] as Mark), row, truth: row.accept ?? row.verdict === "correct" })));
  }
  const training = scored.filter((_, i) => sets[i]?.name.endsWith("-train")).flat();
  const threshold = bestThreshold(training);
  if (training[0]?.correct === undefined) console.log(`${contender.name}'s threshold is ${threshold.toFixed(3)}.\n`);
  return scored.map((set) => set.map((answer) => ({ correct: answer.score >= threshold, ...answer })));
}

const verdictFigures: Record<string, (set: Judged[]) => number> = {
  Accuracy: (set) => mean(set.map(({ correct, truth }) => Number(correct === truth))),
  "Macro F1": macroF1,
  AUC: areaUnderCurve,
  "Wrong answers marked correct": (set) => mean(set.filter(({ truth }) => !truth).map((a) => Number(a.correct))),
};

function correlation(set: Judged[]): number {
  return pearson(
    set.map(({ score }) => score),
    set.map(({ row }) => row.score ?? 0),
  );
}

export async function reportAccuracy(stage: Stage, contenders: Contender[]): Promise<void> {
  const graded = gradedSets();
  if (graded.length === 0) {
    console.log("Accuracy: not run, for want of training sets for the peers' thresholds. Set GISTMARK_DATA.\n");
    return;
  }
  const sets = [...graded, ...caseSets()];
  const judged: Judged[][][] = [];
  for (const contender of contenders) judged.push(await judge(stage, contender, sets));

  console.log(`Each cell: ${contenders.map(({ name }) => name).join(" / ")}.\n`);
  const lines = sets.map(({ name, rows }, i) => {
    const cell = (figure: (set: Judged[]) => number): string =>
      judged
        .map((all) =>
          figure(all[i] ?? [])
            .toFixed(3)
            .replace(/^0/, ""),
        )
        .join(" / ");
    const hasVerdicts = rows.some((row) => row.verdict !== undefined || row.accept !== undefined);
    const cells = hasVerdicts
      ? Object.values(verdictFigures).map(cell)
      : [`Pearson r ${cell(correlation)}`, "", "", ""];
    return [name, rows.length.toLocaleString("en"), ...cells];
  });
  printTable([["Set", "Answers", ...Object.keys(verdictFigures)], ...lines]);
}
