// Package datadir finds the evaluation data for this module's tests.
package datadir

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the path of a file under $GISTMARK_DATA, by default ../shared/data, from the checkout's root.
// It skips the test where that folder is absent.
func Path(t testing.TB, name string) string {
	t.Helper()
	dir := cmp.Or(os.Getenv("GISTMARK_DATA"), "../shared/data")
	if !filepath.IsAbs(dir) {
		_, here, _, _ := runtime.Caller(0)
		dir = filepath.Join(filepath.Dir(here), "..", "..", dir)
	}
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("no evaluation data in %s: set GISTMARK_DATA to run this test", dir)
	}
	return filepath.Join(dir, name)
}
