package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func output(t *testing.T, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	// Go's wasm runner has room for only a short environment.
	if name == "go" {
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	} else {
		command.Env = []string{}
	}
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, printed)
	}
	return strings.TrimSpace(string(printed))
}

func TestAShrunkProgramLosesOnlyItsTraceDetails(t *testing.T) {
	if !knownLayout {
		t.Skip("shrink leaves the traces of this Go version alone")
	}
	path := filepath.Join(t.TempDir(), "program.wasm")
	output(t, "go", "build", "-trimpath", "-o", path, "./testdata")
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = shrink(module)
	}
	if err == nil {
		err = os.WriteFile(path, module, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	got := output(t, "node", filepath.Join(output(t, "go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js"), path)
	if want := "500500\nruntime error: index out of range [3] with length 0 ?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
