package eval_test

import (
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// The floors lie about .015 under the figures of docs/learning.md. They are on training files, so that mending a failure tunes on no test set.
func TestTenChosenMarksKeepTheirAccuracy(t *testing.T) {
	grader, err := core.New(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for file, floor := range map[string]float64{"graded/scientsbank-train.jsonl": 0.86, "graded/beetle-train.jsonl": 0.853} {
		rows, err := eval.ReadFiles(datadir.Path(t, file))
		if err != nil {
			t.Fatal(err)
		}
		questions := eval.Questions(rows)
		curve, err := eval.DrawCurve(questions, grader, eval.Teaching{Stages: []int{10}}, func() {})
		if err != nil {
			t.Fatal(err)
		}
		stage := curve[0]
		if stage.Rows != len(rows)-10*len(questions) {
			t.Errorf("%s: %d of %d answers to %d questions are left unmarked", file, stage.Rows, len(rows), len(questions))
		}
		if stage.TwoWay.Accuracy < floor || stage.Trust.CalibrationError > 0.04 || stage.Trust.UnreviewedAccuracy < floor+0.025 {
			t.Errorf("%s falls below %v, or its confidence misleads:\n%s", file, floor, curve)
		}
	}
}

func TestMarksAloneKeepTheirAccuracy(t *testing.T) {
	grader, err := core.New(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	rows, err := eval.ReadFiles(datadir.Path(t, "graded/scientsbank-train.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	questions := eval.WithoutKeys(eval.Questions(rows))
	if item := questions[0][0].Item; len(item.References) > 0 || len(item.Marked) != 1 {
		t.Fatalf("an item without its key is %+v", item)
	}
	curve, err := eval.DrawCurve(questions, grader, eval.Teaching{Stages: []int{10}}, func() {})
	if err != nil {
		t.Fatal(err)
	}
	if stage := curve[0]; stage.TwoWay.Accuracy < 0.835 || stage.Trust.WrongMarkedCorrect > 0.08 {
		t.Errorf("marks alone fall below their floor:\n%s", curve)
	}
}
