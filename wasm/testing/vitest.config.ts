import { defineConfig } from "vitest/config";

// These tests drive real browsers and servers, perhaps on a busy two-core machine.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 180_000, maxWorkers: 2 } });
