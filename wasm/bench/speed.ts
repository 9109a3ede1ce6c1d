// Each marker's download, time and memory.

import { checkAgreement } from "./agreement.ts";
import { type Contender, downloadSize, sameWeights } from "./contenders.ts";
import type { Batch } from "./page.ts";
import { batchOf, byItem, timingRows } from "./sets.ts";
import { mean, printTable, quantile } from "./statistics.ts";
import { openTab, type Stage, type Tab } from "./tab.ts";

const coldStarts = 5;
const timedAnswers = 600;
/** The markers take turns, so that a busy spell of the machine falls on all of them. */
const turns = 20;
/** Each marker warms up for this long, so that the engine has optimised the code of the quick ones too. */
const warmUpMilliseconds = 10_000;

interface Measured {
  contender: Contender;
  tab: Tab;
  starts: number[];
  itemTimes: number[];
  answerTimes: number[];
}

/** Deals the batches into one hand for each turn. */
function deal(batches: Batch[]): Batch[][] {
  return Array.from({ length: turns }, (_, turn) => batches.filter((_, i) => i % turns === turn));
}

export async function reportSpeed(stage: Stage, contenders: Contender[]): Promise<void> {
  const rows = timingRows();
  const step = Math.max(2, Math.floor(rows.length / timedAnswers));
  const sample = (offset: number): Batch[] => byItem(rows.filter((_, i) => i % step === offset)).map(batchOf);

  const starts = contenders.map((): number[] => []);
  for (let round = 0; round < coldStarts; round++) {
    for (const [i, contender] of contenders.entries()) {
      const tab = await openTab(stage, contender);
      starts[i]?.push(tab.firstVerdict);
      await tab.close();
    }
  }

  // The warm-up has other answers, and items that differ by a space, so that nothing timed has been seen before.
  const warmUp = deal(
    sample(1).map(({ item, answers }) => ({ item: { ...item, question: `${item.question} ` }, answers })),
  );
  const measured: Measured[] = [];
  for (const [i, contender] of contenders.entries()) {
    const tab = await openTab(stage, contender);
    const until = performance.now() + warmUpMilliseconds;
    for (let turn = 0; performance.now() < until; turn++) await tab.mark(warmUp[turn % turns] ?? []);
    measured.push({ contender, tab, starts: starts[i] ?? [], itemTimes: [], answerTimes: [] });
  }
  for (const hand of deal(sample(0))) {
    for (const { tab, itemTimes, answerTimes } of measured) {
      const run = await tab.mark(hand);
      itemTimes.push(...run.itemTimes);
      answerTimes.push(...run.answerTimes);
    }
  }

  const figures: Record<string, (m: Measured) => number | Promise<number>> = {
    "Download, MB with gzip": async (m) => (await downloadSize(m.contender)) / 1e6,
    "First verdict, ms": (m) => quantile(m.starts, 0.5),
    "A new item, median ms": (m) => quantile(m.itemTimes, 0.5),
    "An answer, median ms": (m) => quantile(m.answerTimes, 0.5),
    "An answer, mean ms": (m) => mean(m.answerTimes),
    "An answer, 99th percentile ms": (m) => quantile(m.answerTimes, 0.99),
    "Memory, MB": async (m) => (await m.tab.memory()) / 1e6,
  };
  const names = contenders.map(({ name }) => name);
  const table: (string | number)[][] = [["", ...names, ...names.slice(1).map((name) => `${name} ÷ gistmark`)]];
  const found = new Map<string, number[]>();
  for (const [name, figure] of Object.entries(figures)) {
    const values = await Promise.all(measured.map(figure));
    found.set(name, values);
    const ratios = values.slice(1).map((value) => value / (values[0] as number));
    table.push([name, ...[...values, ...ratios].map((value) => Number(value.toPrecision(3)))]);
  }
  console.log(`${measured[0]?.answerTimes.length} answers to ${measured[0]?.itemTimes.length} items were timed.\n`);
  printTable(table);

  const peer = measured.find(({ contender }) => contender.name === sameWeights);
  if (!peer) return;
  console.log(`${await checkAgreement(peer.tab)}\n`);
  const share = (figure: string): number => {
    const values = found.get(figure) as number[];
    return (values[0] as number) / (values[measured.indexOf(peer)] as number);
  };
  printTable([
    [`gistmark beside ${sameWeights}`, "Ratio"],
    ["The median answer, times as fast", (1 / share("An answer, median ms")).toFixed(2)],
    ["The first verdict, times as soon", (1 / share("First verdict, ms")).toFixed(2)],
    ["Its share of the download", share("Download, MB with gzip").toFixed(2)],
    ["Its share of the memory", share("Memory, MB").toFixed(2)],
  ]);
}
