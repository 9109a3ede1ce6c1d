import { defineConfig } from "vitest/config";

// These tests drive real browsers and servers, perhaps on a busy two-core machine. A limit only ends a hang.
export default defineConfig({
  test: {
    testTimeout: 300_000,
    hookTimeout: 400_000,
    expect: { poll: { timeout: 120_000, interval: 25 } },
    maxWorkers: 2,
  },
});
