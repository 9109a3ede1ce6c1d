// Whether the peer with gistmark's weights computes what gistmark does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../test/support/project.ts";
import type { Reading } from "./markers/marker.ts";
import { quantile } from "./statistics.ts";
import type { Tab } from "./tab.ts";

/** The Go tests hold gistmark to these pieces, and to within .02 of these logits. */
const expectedFile = join(root, "core/internal/judge/encoder/testdata/pytorch.jsonl");
const compared = 60;
/** Dynamic quantisation rounds each layer's input to 8 bits, which moves a logit by about .1. */
const largestMedianGap = 0.25;

const likeliest = (logits: number[]): number => logits.indexOf(Math.max(...logits));

/** Describes the agreement. Throws if there is too little for the times to be those of the same model. */
export async function checkAgreement(tab: Tab): Promise<string> {
  const lines = readFileSync(expectedFile, "utf8").trim().split("\n").slice(0, compared);
  const gaps: number[] = [];
  let [samePieces, sameVerdict] = [0, 0];
  for (const line of lines) {
    const expected: Reading & { first: string; second: string } = JSON.parse(line);
    const { pieces, logits } = await tab.read(expected.first, expected.second);
    samePieces += Number(String(pieces) === String(expected.pieces));
    sameVerdict += Number(likeliest(logits) === likeliest(expected.logits));
    gaps.push(Math.max(...logits.map((logit, i) => Math.abs(logit - (expected.logits[i] as number)))));
  }
  const [median, largest] = [quantile(gaps, 0.5), quantile(gaps, 1)];
  const found =
    `Of ${lines.length} pairs, ONNX has gistmark's pieces for ${samePieces} and its likeliest verdict for ${sameVerdict}. ` +
    `A pair's furthest logit is off by ${median.toFixed(2)} in the median, and by ${largest.toFixed(2)} at most.`;
  if (samePieces < lines.length || !(median <= largestMedianGap))
    throw new Error(`the peer is another model. ${found}`);
  return found;
}
