package papers

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

func newReader(t *testing.T) *reading.Reader {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	return reading.New(table)
}

func TestBestThreshold(t *testing.T) {
	for _, test := range []struct {
		scores  []float64
		correct []bool
		want    float64
	}{
		{[]float64{.75, .25, .5, 1}, []bool{true, false, false, true}, .625},
		{[]float64{.25, .5, .5, .5, .75}, []bool{false, false, true, true, true}, .375}, // never between equal scores
		{[]float64{0, .5}, []bool{true, true}, -1},
		{[]float64{0, .5}, []bool{false, false}, .75},
	} {
		if got := bestThreshold(test.scores, test.correct); got != test.want {
			t.Errorf("%v, %v: %v, want %v", test.scores, test.correct, got, test.want)
		}
	}
}

func TestTheThresholdComesFromTheTrainingSet(t *testing.T) {
	item := &core.Item{References: []string{"frell", "zorb quux"}}
	rows := func(whole, none core.Verdict) []eval.Row {
		return []eval.Row{{Item: item, Answer: "quux zorb", Verdict: whole}, {Item: item, Answer: "blick", Verdict: none}}
	}
	table, err := Similarity(newReader(t), "reversed", rows(core.Correct, core.Partial), rows(core.Incorrect, core.Correct), func() {})
	if err != nil || len(table.Runs) != 39 || !strings.Contains(table.String(), ".000/-1.000") {
		t.Fatal(table, err)
	}
	for _, run := range table.Runs {
		if run.Threshold != 0.5 || run.Accuracy != 0 {
			t.Errorf("%+v", run)
		}
	}
}

func TestTheRulesHelpOnDTGrade(t *testing.T) {
	rows, err := eval.ReadFiles(datadir.Path(t, "graded/dtgrade.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	table, err := Concepts(newReader(t), rows, func() {})
	if err != nil {
		t.Fatal(err)
	}
	without, with := table.Runs[0], table.Runs[6]
	if min(with.TenFold.Accuracy, with.ByGroup.Accuracy, with.Shipped.Accuracy) < max(0.74, without.TenFold.Accuracy+0.045) {
		t.Error(table)
	}
}
