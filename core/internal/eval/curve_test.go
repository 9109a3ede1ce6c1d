package eval_test

import (
	"slices"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// A slipping learner is given the third mark of each item the wrong way round.
type slipping struct{ *core.Grader }

func (s slipping) GradeAll(item *core.Item, answers []string) ([]core.Outcome, error) {
	return s.Grader.GradeAll(withSlip(*item), answers)
}

func (s slipping) NextToMark(item *core.Item, answers []string) (int, error) {
	return s.Grader.NextToMark(withSlip(*item), answers)
}

func withSlip(item core.Item) *core.Item {
	if item.Marked = slices.Clone(item.Marked); len(item.Marked) > 2 {
		if slip := &item.Marked[2]; slip.Verdict == core.Correct {
			slip.Verdict = core.Incorrect
		} else {
			slip.Verdict = core.Correct
		}
	}
	return &item
}

// The bounds lie about .015 from the figures of docs/learning.md. They are on training files, so that mending a failure tunes on no test set.
func TestTenChosenMarksKeepTheirAccuracy(t *testing.T) {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		set                               string
		keyless, slip                     bool
		least, mostPraised, mostMisjudged float64
	}{
		"scientsbank": {set: "scientsbank", least: 0.852, mostPraised: 0.07, mostMisjudged: 0.04},
		"beetle":      {set: "beetle", least: 0.855, mostPraised: 0.15, mostMisjudged: 0.04},
		"no key":      {set: "scientsbank", keyless: true, least: 0.85, mostPraised: 0.1, mostMisjudged: 0.08},
		"one slip":    {set: "scientsbank", slip: true, least: 0.825, mostPraised: 0.08, mostMisjudged: 0.055},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rows, err := eval.ReadFiles(datadir.Path(t, "graded/"+c.set+"-train.jsonl"))
			if err != nil {
				t.Fatal(err)
			}
			questions, learner := eval.Questions(rows), eval.Learner(grader)
			if c.keyless {
				questions = eval.WithoutKeys(questions)
				if item := questions[0][0].Item; len(item.References) > 0 || len(item.Marked) != 1 {
					t.Fatalf("an item without its key is %+v", item)
				}
			}
			if c.slip {
				learner = slipping{grader}
			}
			curve, err := eval.DrawCurve(questions, learner, eval.Teaching{Stages: []int{10}}, func() {})
			if err != nil {
				t.Fatal(err)
			}
			t.Logf("\n%s", curve)
			stage, trust := curve[0], curve[0].Trust
			if all := len(slices.Concat(questions...)); stage.Rows != all-10*len(questions) {
				t.Errorf("%d of %d answers to %d questions are left unmarked", stage.Rows, all, len(questions))
			}
			if stage.TwoWay.Accuracy < c.least || trust.UnreviewedAccuracy < c.least+0.025 ||
				trust.WrongMarkedCorrect > c.mostPraised || trust.CalibrationError > c.mostMisjudged {
				t.Errorf("the figures are outside %+v", c)
			}
		})
	}
}
