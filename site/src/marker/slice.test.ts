import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { firstSlice } from "./slice.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

/** Each input is what it costs, in milliseconds of the fake clock. */
function spend(costs: number[]): number[] {
  for (const cost of costs) vi.advanceTimersByTime(cost);
  return costs;
}

test("a slice takes all of quick work, one slow input, and few slow ones that follow many quick ones", () => {
  const [quick, slow] = [Array(300).fill(0), Array(300).fill(1000)];
  expect(firstSlice(quick, spend)).toEqual(quick);
  expect(firstSlice(slow, spend)).toEqual([1000]);
  expect(firstSlice([...quick, ...slow], spend).filter(Boolean).length).toBeLessThanOrEqual(8);
  expect(firstSlice([], spend)).toEqual([]);
});
