// Package language prepares what the language model is trained on, and fits the scorer that joins it to the matcher.
package language

import (
	"hash/fnv"
	"path/filepath"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
)

// Source is a body of marked answers. The trainer's recipe takes its share of each by name.
type Source struct {
	Name string
	Rows []eval.Row
}

// The files whose licences allow fitting, in the data folder.
var dataFiles = []string{
	"graded/scientsbank-train", "graded/beetle-train", "more/films", "more/saf", "more/nq301", "more/evouna", "more/truthfulqa",
}

// The project's cases, less the ones that are only ever scored.
var caseFiles = []string{"sciences", "humanities", "everyday", "mixed", "general", "assorted"}

// ReadSources reads all that may be fitted on, from the data folder and from a checkout.
func ReadSources(data, checkout string) ([]Source, error) {
	var sources []Source
	add := func(name string, rows []eval.Row) {
		if len(sources) == 0 || sources[len(sources)-1].Name != name {
			sources = append(sources, Source{Name: name})
		}
		last := &sources[len(sources)-1]
		last.Rows = append(last.Rows, rows...)
	}
	for _, file := range dataFiles {
		rows, err := eval.ReadFiles(filepath.Join(data, file+".jsonl"))
		if err != nil {
			return nil, err
		}
		add(strings.TrimSuffix(filepath.Base(file), "-train"), rows)
	}
	for _, file := range caseFiles {
		rows, err := eval.ReadFiles(filepath.Join(checkout, "core/testdata/cases", file+".jsonl"))
		if err != nil {
			return nil, err
		}
		add("cases", rows)
	}
	written, err := filepath.Glob(filepath.Join(checkout, "lexdata/model/train/written/*.txt"))
	if err != nil {
		return nil, err
	}
	for _, path := range written {
		rows, err := readWritten(path)
		if err != nil {
			return nil, err
		}
		add(strings.TrimSuffix(filepath.Base(path), ".txt"), rows)
	}
	return sources, nil
}

// IsHeldOut picks one question in twelve. The model never sees those, so that the scorer can be fitted on them.
func IsHeldOut(item *core.Item) bool {
	hash := fnv.New32a()
	hash.Write([]byte(item.Question))
	return hash.Sum32()%12 == 0
}
