package bridge

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// On arm64 Go fuses x*y + z into one instruction with one rounding, so a mark made there could differ from wasm's.
func TestNoProductIsFusedWithASum(t *testing.T) {
	ours := slices.DeleteFunc(dependencies(t, "wasm/internal/bridge"), func(path string) bool { return !strings.HasPrefix(path, module) })
	build := exec.Command("go", append([]string{"build", "-gcflags=-S"}, ours...)...)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	if err != nil || !strings.Contains(string(output), "\tFMULD\t") {
		t.Fatalf("no arm64 assembly: %v\n%.1000s", err, output)
	}
	fused := regexp.MustCompile(`\((.*)\)\tFN?M(ADD|SUB)[DS]\t`)
	for line := range strings.Lines(string(output)) {
		if strings.Contains(line, "\tF") && fused.MatchString(line) {
			t.Errorf("%s: wrap the product in float64()", fused.FindStringSubmatch(line)[1])
		}
	}
}
