// Checks, without running it, that a command line names things that exist.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root, run } from "../support/project.ts";
import { wordsOf } from "./pages.ts";

/** Cobra parses the flags before it prints help. It takes an unknown subcommand for an argument, hence the rest. */
async function checkGistmark(args, env) {
  const { stdout } = await run("gistmark", [...args, "--help"], { env });
  const names = args
    .join(" ")
    .match(/^([a-z]+( |$))*/)[0]
    .trim()
    .split(" ")
    .slice(0, 2);
  const usage = stdout.match(/^Usage:\n +(.*)/m)[1];
  const hasSubcommands = stdout.includes("Available Commands:");
  expect(usage).toContain(["gistmark", ...names.slice(0, hasSubcommands ? 2 : 1)].join(" "));
}

async function checkBuild([command, part]) {
  const { stdout } = await run(join(root, "build.sh"), ["help"]);
  if (command === "help") return;
  const line = stdout.split("\n").find((line) => line.startsWith(`  ${command} `));
  expect(line, `build.sh's command ${command}`).toBeDefined();
  const parts = line.match(/one of: (.*)/)?.[1].split(", ");
  if (parts && part) expect(parts).toContain(part);
}

/** `go test` passes when its pattern matches nothing, so this looks for a test or benchmark that matches. */
function checkGoTest(args) {
  const sources = args
    .filter((arg) => arg.startsWith("./"))
    .map((arg) => join(root, arg.replace(/\.\.\.$/, "")))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith("_test.go"))
    .map((path) => readFileSync(path, "utf8"));
  const [flag, kind] = args.includes("-bench") ? ["-bench", "Benchmark"] : ["-run", "Test"];
  const names = sources.join("\n").match(new RegExp(`(?<=^func )${kind}\\w*`, "gm")) ?? [];
  const pattern = new RegExp(args.includes(flag) ? args[args.indexOf(flag) + 1].split("/")[0] : "");
  expect(names).toContainEqual(expect.stringMatching(pattern));
}

const checks = { gistmark: checkGistmark, "./build.sh": checkBuild, go: checkGoTest };

export const isCommand = (line) => /^(gistmark|\.\/build\.sh|go test) /.test(wordsOf(line).join(" "));

/** `env` has gistmark on its PATH. */
export function checkCommand(line, env) {
  const [program, ...args] = wordsOf(line);
  return checks[program](args, env);
}
