// One core beside two. These are times by the clock, so they need a quiet machine.

import { availableParallelism, loadavg } from "node:os";
import { printTable } from "./statistics.ts";

export interface Trial {
  seconds: number;
  note: string;
}

const rounds = 2;

/** Does a job on one core and on two by turns, and prints the quickest of each. */
export async function compareCores(name: string, job: (cores: number) => Promise<Trial>): Promise<void> {
  console.log(`This machine has ${availableParallelism()} cores, and a load of ${loadavg()[0]?.toFixed(1)}.\n`);
  const quicker = (a: Trial, b: Trial): Trial => (a.seconds < b.seconds ? a : b);
  let [one, two] = [await job(1), await job(2)];
  for (let round = 1; round < rounds; round++) [one, two] = [quicker(one, await job(1)), quicker(two, await job(2))];
  const line = (cores: string, { seconds, note }: Trial): string[] => [
    cores,
    seconds.toFixed(2),
    (seconds / one.seconds).toFixed(2),
    note,
  ];
  printTable([[name, "Seconds", "÷ one core's", ""], line("One core", one), line("Two cores", two)]);
}
