/** About how long a background job may keep the worker from a call that someone is waiting on, in milliseconds. */
const sliceTime = 100;

/** Steps grow to spread a call's own cost, but stay small: after cached inputs may come some that the model must read. */
const largestStep = 8;

/** The results for as many of the first inputs as a slice has time for, and for at least one. */
export function firstSlice<Input, Output>(inputs: Input[], work: (some: Input[]) => Output[]): Output[] {
  const results: Output[] = [];
  const end = performance.now() + sliceTime;
  for (let step = 1; results.length < inputs.length; step = Math.min(2 * step, largestStep)) {
    results.push(...work(inputs.slice(results.length, results.length + step)));
    if (performance.now() >= end) break;
  }
  return results;
}
