// Package datadir finds the evaluation data for this module's tests.
package datadir

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the path of a file under $GISTMARK_DATA, by default ../shared/data beside the checkout.
// It skips the test where that folder is absent.
func Path(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("GISTMARK_DATA")
	if dir == "" {
		_, here, _, _ := runtime.Caller(0)
		dir = filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", "data")
	}
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("no evaluation data in %s: set GISTMARK_DATA to run this test", dir)
	}
	return filepath.Join(dir, name)
}
