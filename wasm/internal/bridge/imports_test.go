package bridge

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/gistmark/gistmark/"

// dependencies lists every package that goes into a program, when built for wasm.
func dependencies(t *testing.T, program string) []string {
	t.Helper()
	list := exec.Command("go", "list", "-deps", module+program)
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(output))
}

func TestNoOfflineCodeReachesWasm(t *testing.T) {
	offline := regexp.MustCompile(`^` + module + `(lexdata/(build|datadir|model/pack)|core/cmd|.*/(eval|fit|train\w*|misspellings))(/|$)` +
		`|^(encoding/(csv|xml)|archive/.*|testing|os/exec)$`)
	allowed := regexp.MustCompile(`^(` + module + `|github.com/(klauspost/compress|hashicorp/golang-lru|syumai/workers)|golang.org/x/text/)`)
	packages := append(dependencies(t, "wasm/browser"), dependencies(t, "wasm/edge")...)
	if !slices.Contains(packages, module+"lexdata") {
		t.Fatalf("the list lacks lexdata: %v", packages)
	}
	for _, path := range packages {
		host, _, _ := strings.Cut(path, "/")
		if offline.MatchString(path) || strings.Contains(host, ".") && !allowed.MatchString(path) {
			t.Errorf("%s reaches a wasm binary", path)
		}
	}
}

func TestTheBrowserModuleHasNoHeavyPackages(t *testing.T) {
	for _, path := range dependencies(t, "wasm/browser") {
		if path == "net" || path == "regexp" || strings.HasSuffix(path, "/template") {
			t.Errorf("%s reaches the browser's download", path)
		}
	}
}
