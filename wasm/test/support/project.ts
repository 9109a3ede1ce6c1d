// The checkout, its evaluation data and its native command, for tests.

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Item, Result, Verdict } from "../../js/types.ts";

const checkoutAround = (folder: URL): URL =>
  existsSync(new URL("go.mod", folder)) || folder.pathname === "/" ? folder : checkoutAround(new URL("..", folder));

/** Searched for, since a benchmark runs this file from a bundle in dist/. */
export const root = fileURLToPath(checkoutAround(new URL(".", import.meta.url)));

export const run = promisify(execFile);

/** The CPU time of this process so far, which other work on the machine disturbs less than the clock. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const dataFolder = resolve(root, process.env.GISTMARK_DATA || "../shared/data");

/** The path of a file of the evaluation data. Skips the test, whose context is given, where that folder is absent. */
export function dataPath(test: { skip(note: string): void }, name: string): string {
  if (!existsSync(dataFolder)) test.skip(`no evaluation data in ${dataFolder}: set GISTMARK_DATA to run this test`);
  return join(dataFolder, name);
}

export interface Row {
  id: string;
  item: Item;
  answer: string;
  verdict?: Verdict;
}

function parseLines<Line>(text: string): Line[] {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function readRows(path: string): Row[] {
  return parseLines(readFileSync(path, "utf8"));
}

/** Runs the native command, and returns what it prints. */
export async function gistmark(...args: string[]): Promise<string> {
  return (await run("go", ["run", "./core/cmd/gistmark", ...args], { cwd: root, maxBuffer: 2 ** 28 })).stdout;
}

/** The native command's result for each row of a file, without the ids. */
export async function gradeNatively(path: string, ...flags: string[]): Promise<Result[]> {
  return parseLines<Result & { id: string }>(await gistmark("grade", path, ...flags)).map(
    ({ id: _, ...result }) => result,
  );
}

/** The environment in which wrangler calls nowhere. */
export const quietWrangler = {
  ...process.env,
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** Runs the checkout's wrangler in a folder, and returns what it prints. */
export async function wrangler(cwd: string, ...args: string[]): Promise<string> {
  return (await run(join(root, "node_modules/.bin/wrangler"), args, { cwd, env: quietWrangler })).stdout;
}
