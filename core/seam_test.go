package core_test

import (
	"go/build"
	"path"
	"slices"
	"testing"
)

func TestOnlyTheScorerSeesTheMatcherAndTheModel(t *testing.T) {
	for _, folder := range []string{".", "internal/judge/learn", "tutor", "sheet"} {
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
