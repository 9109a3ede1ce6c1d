package core_test

import (
	"go/build"
	"path"
	"path/filepath"
	"slices"
	"testing"
)

func TestOnlyTheScorerSeesTheMatcherAndTheModel(t *testing.T) {
	stages, _ := filepath.Glob("internal/grade/*")
	for _, folder := range append(stages, ".", "tutor", "sheet") {
		p, err := build.ImportDir(folder, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, imported := range p.Imports {
			if slices.Contains([]string{"marker", "check", "align"}, path.Base(imported)) {
				t.Errorf("%s imports %s", folder, imported)
			}
			for _, place := range p.ImportPos[imported] {
				if slices.Contains([]string{"entail", "encoder"}, path.Base(imported)) && path.Base(place.Filename) != "model.go" {
					t.Errorf("%s imports %s, which only the loading of the model may", place.Filename, imported)
				}
			}
		}
	}
}
