import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { root } from "./project.ts";

// With no timings from an earlier run Vitest starts small files last, which would leave this one running alone.
const isLongest = ({ moduleId }: TestSpecification): boolean => moduleId.endsWith("/hosts.test.ts");

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => Number(isLongest(b)) - Number(isLongest(a)));
  }
}

// These tests drive real browsers and servers, perhaps on a busy two-core machine. A limit only ends a hang.
export default defineConfig({
  resolve: { alias: { "gistmark/internal": join(root, "wasm/js/internal.ts") } },
  test: {
    testTimeout: 300_000,
    hookTimeout: 400_000,
    expect: { poll: { timeout: 120_000, interval: 25 } },
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
  },
});
