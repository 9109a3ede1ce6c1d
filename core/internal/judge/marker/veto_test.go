package marker_test

import (
	"testing"

	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/train/matcher"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// With -v this prints the counts in docs/accuracy.md.
func TestVetoedAnswersAreMostlyWrong(t *testing.T) {
	rows, err := eval.ReadFiles(datadir.Path(t, "graded/scientsbank-train.jsonl"), datadir.Path(t, "graded/beetle-train.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	model, err := marker.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	var vetoed, wrong [check.Kinds]int
	for _, e := range matcher.Examples(table, rows, nil) {
		best := &e.Attempts[0]
		for i := range e.Attempts {
			if model.Correct.Logit(e.Attempts[i][:]) > model.Correct.Logit(best[:]) {
				best = &e.Attempts[i]
			}
		}
		for kind := range check.Kinds {
			if best.Vetoes(check.Kind(kind)) {
				vetoed[kind]++
				if !e.Correct {
					wrong[kind]++
				}
			}
		}
	}
	for kind, name := range check.Names {
		if vetoed[kind] > 0 {
			t.Logf("%s: %d wrong of %d", name, wrong[kind], vetoed[kind])
		}
		if vetoed[kind] >= 20 && 5*wrong[kind] < 3*vetoed[kind] {
			t.Errorf("%s vetoes too many right answers", name)
		}
	}
}
