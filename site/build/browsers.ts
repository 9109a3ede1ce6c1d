import { readFileSync } from "node:fs";

/** The oldest that are supported, as esbuild and Vite name their targets. */
export const browsers: string[] = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
).config.browsers.split(",");
