package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func output(t *testing.T, environment []string, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Env = environment
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, printed)
	}
	return strings.TrimSpace(string(printed))
}

// runShrunk compiles a program to wasm, shrinks it and runs it in Node. It also returns the module as it was linked.
func runShrunk(t *testing.T, program string) (printed string, linked []byte) {
	if !strings.HasPrefix(toolchain, knownRelease) {
		t.Skip("shrink leaves the code and traces of this Go version alone")
	}
	path := filepath.Join(t.TempDir(), "program.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-trimpath", "-o", path, program)
	linked, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	shrunk, err := shrink(linked)
	if err == nil {
		err = os.WriteFile(path, shrunk, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js")
	return output(t, []string{}, "node", runner, path), linked // the runner has room for only a short environment
}

func TestAShrunkProgramLosesOnlyItsTraceDetails(t *testing.T) {
	got, _ := runShrunk(t, "./testdata/traces")
	if want := "500500\nruntime error: index out of range [3] with length 0 ?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAShrunkProgramTakesTheNativeOnesPath(t *testing.T) {
	got, linked := runShrunk(t, "./testdata/jumps")
	if want := output(t, nil, "go", "run", "./testdata/jumps"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	// A body that is not understood is copied, which would pass the test above.
	shrunk, _ := shrink(linked)
	before, after := strings.Count(string(linked), string(setPlace)), strings.Count(string(shrunk), string(setPlace))
	if after*5 > before {
		t.Errorf("%d of %d jumps still go through a table", after, before)
	}
}

func TestSkippedWorkIsReported(t *testing.T) {
	defer func(own string) { toolchain = own }(toolchain)
	defer log.SetOutput(os.Stderr)
	empty := append([]byte("\x00asm\x01\x00\x00\x00"), codeSection, 1, 0, dataSection, 1, 0)
	for version, want := range map[string]string{
		"go1.99.1":   "is from go1.99.1, and only the layout of " + knownRelease,
		knownRelease: "has 0 function tables",
	} {
		var said strings.Builder
		log.SetOutput(&said)
		toolchain = version
		if shrunk, err := shrink(empty); err != nil || string(shrunk) != string(empty) {
			t.Errorf("%s: got %q, %v, want the module as it was", version, shrunk, err)
		}
		if !strings.Contains(said.String(), want) {
			t.Errorf("%s: said %q, want %q", version, &said, want)
		}
	}
}
