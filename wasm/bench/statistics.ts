export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

/** A marker's score for an answer, beside the human verdict. */
export interface Scored {
  score: number;
  truth: boolean;
}

/** The score from which calling answers correct is most accurate. */
export function bestThreshold(answers: Scored[]): number {
  const falling = answers.toSorted((a, b) => b.score - a.score);
  let best = { gain: 0, threshold: Number.POSITIVE_INFINITY };
  let gain = 0;
  falling.forEach(({ score, truth }, i) => {
    gain += truth ? 1 : -1;
    if (gain > best.gain && falling[i + 1]?.score !== score) best = { gain, threshold: score };
  });
  return best.threshold;
}

/** The chance that a correct answer scores above a wrong one, a tie counting half. */
export function areaUnderCurve(answers: Scored[]): number {
  const wrong = answers.filter(({ truth }) => !truth);
  const beaten = ({ score }: Scored): number => mean(wrong.map((other) => (Math.sign(score - other.score) + 1) / 2));
  return mean(answers.filter(({ truth }) => truth).map(beaten));
}

/** The mean of the two classes' F1. */
export function macroF1(answers: { correct: boolean; truth: boolean }[]): number {
  const errors = answers.filter(({ correct, truth }) => correct !== truth).length;
  const hits = (side: boolean): number => answers.filter((a) => a.correct === side && a.truth === side).length;
  return mean([true, false].map((side) => (2 * hits(side)) / (2 * hits(side) + errors)));
}

export function pearson(xs: number[], ys: number[]): number {
  const covariance = (as: number[], bs: number[]): number =>
    mean(as.map((a, i) => a * (bs[i] as number))) - mean(as) * mean(bs);
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}

/** Prints a Markdown table whose first row is the header. */
export function printTable([header = [], ...rows]: (string | number)[][]): void {
  for (const cells of [header, header.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}
