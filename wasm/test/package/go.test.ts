import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { root, run } from "../support/project.ts";

const cwd = mkdtempSync(join(tmpdir(), "gistmark-go-"));
afterAll(() => rmSync(cwd, { recursive: true }));

test("the installed command works outside the checkout", async () => {
  await run("go", ["install", "./core/cmd/gistmark"], { cwd: root, env: { ...process.env, GOBIN: cwd } });
  const args = ["grade", "--reference", "It pumps blood.", "--answer", "it pumps blood"];
  expect(JSON.parse((await run(join(cwd, "gistmark"), args, { cwd })).stdout).verdict).toBe("correct");
});

test("another module can use the Go library", async () => {
  const program = `package main
    import ("fmt"; "github.com/gistmark/gistmark/core")
    func main() {
      grader, _ := core.New(core.Options{})
      result, err := grader.Grade(&core.Item{References: []string{"It pumps blood."}}, "it pumps blood")
      fmt.Println(result.Verdict, err)
    }`;
  writeFileSync(join(cwd, "main.go"), program);
  const go = (...args) => run("go", args, { cwd });
  await go("mod", "init", "example.org/app");
  const module = "github.com/gistmark/gistmark";
  await go("mod", "edit", `-require=${module}@v0.0.0`, `-replace=${module}=${root}`);
  await go("mod", "tidy");
  expect((await go("run", ".")).stdout).toBe("correct <nil>\n");
});
