package eval

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/train/fit"
)

var byLetter = map[byte]core.Verdict{'c': core.Correct, 'p': core.Partial, 'x': core.Contradictory, 'i': core.Incorrect, 'n': core.NonAnswer}

func gradedOf(human, marker string, ways int) []Graded {
	graded := make([]Graded, len(human))
	for i := range graded {
		graded[i] = Graded{Row{Item: &core.Item{}, Verdict: byLetter[human[i]], Ways: ways}, core.Result{Verdict: byLetter[marker[i]]}}
	}
	return graded
}

func near(t *testing.T, name string, got, want []float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("%s: got %v, want %v", name, got, want)
	}
}

// The expected values are scikit-learn's.
func TestAgreement(t *testing.T) {
	report := Summarize(gradedOf("cccccccpppppxxxxiiin", "cccccpicppixxxciiipi", 5))
	figures := func(j *Judged) []float64 {
		return []float64{j.Accuracy, j.Majority, j.MacroF1, j.WeightedF1, j.WeightedPrecision, j.Kappa}
	}
	near(t, "five-way", figures(report.FiveWay), []float64{.55, .35, .4349206349, .5420634921, .5583333333, .4019933555})
	near(t, "three-way", figures(report.ThreeWay), []float64{.7, .45, .6741854637, .6958646617, .6983333333, .5180722892})
	near(t, "two-way", figures(report.TwoWay), []float64{.8, .65, .7802197802, .8, .8, .5604395604})
	if want := [][]int{{5, 0, 2}, {1, 2, 1}, {1, 1, 7}}; !reflect.DeepEqual(report.ThreeWay.Confusion, want) {
		t.Errorf("confusion %v, want %v", report.ThreeWay.Confusion, want)
	}
	if got, want := report.ThreeWay.Classes[1], (Class{core.Contradictory, 4, 2. / 3, .5, 4. / 7}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The expected values are SciPy's.
func TestScoresAndSignificance(t *testing.T) {
	var graded []Graded
	for i, human := range []float64{1, .7, .2, .9, 0, .5} {
		graded = append(graded, Graded{Row{Score: &human}, core.Result{Score: []float64{.8, .9, .1, .6, .3, .5}[i]}})
	}
	report := Summarize(graded)
	near(t, "scores", []float64{report.Scores.Pearson, report.Scores.RMSE}, []float64{.8098070611, .2121320344})
	if report.TwoWay != nil || report.Trust != nil || Pearson([]float64{.1, .1, .1}, []float64{1, 2, 3}) != 0 {
		t.Error("figures without the data for them")
	}
	split := func(wins, losses int) float64 {
		no, yes := []bool{false}, []bool{true}
		return McNemar(slices.Repeat(yes, wins+losses),
			append(slices.Repeat(yes, wins), slices.Repeat(no, losses)...), append(slices.Repeat(no, wins), slices.Repeat(yes, losses)...))
	}
	near(t, "McNemar", []float64{split(3, 12), split(1100, 900) * 1e3, split(0, 0)}, []float64{.03515625, 8.457089536e-3, 1})
}

func TestTrust(t *testing.T) {
	graded := gradedOf("cccciiii", "cccicipi", 2)
	for i, confidence := range []float64{1, .96, .6, .62, .98, .8, .8, .5} {
		graded[i].Result.Confidence, graded[i].Result.Review = confidence, confidence < .7
	}
	// Bins: |2.94 - 2| + |1.22 - 1| + |1.6 - 2| + |.5 - 1| = 2.06.
	got := Summarize(graded).Trust
	near(t, "trust",
		[]float64{got.WrongMarkedCorrect, got.CalibrationError, got.UnreviewedShare, got.UnreviewedAccuracy, got.PraisePrecision, got.PraiseRecall},
		[]float64{1. / 4, 2.06 / 8, 5. / 8, 4. / 5, 2. / 3, 2. / 4})
}

func TestIntervalIsNearTheBinomialOne(t *testing.T) {
	got := Summarize(gradedOf(strings.Repeat("c", 1000), strings.Repeat("ccci", 250), 2)).TwoWay.Interval
	if half := 1.96 * math.Sqrt(.75*.25/1000); math.Abs(got[0]-.75+half) > .004 || math.Abs(got[1]-.75-half) > .004 {
		t.Errorf("got %v, want .75 ± %.3f", got, half)
	}
}

func TestCoarseLabelsAreNotHeldAgainstFineVerdicts(t *testing.T) {
	graded := append(gradedOf("ii", "xp", 2), gradedOf("ii", "xp", 3)...)
	report := Summarize(graded)
	if report.TwoWay.Accuracy != 1 || report.ThreeWay.Rows != 2 || report.ThreeWay.Accuracy != .5 || report.FiveWay != nil {
		t.Errorf("got\n%v", report)
	}
	if len(Mistakes(graded, 2)) != 0 || len(Mistakes(graded, 5)) != 1 {
		t.Errorf("mistakes: %v", Mistakes(graded, 5))
	}
}

type refusesBlanks struct{}

func (refusesBlanks) Grade(_ *core.Item, answer string) (core.Result, error) {
	if answer == "" {
		return core.Result{}, errors.New("blank")
	}
	return core.Result{Verdict: core.Correct}, nil
}

func TestGradeNamesARefusedRowAndKeepsTheRest(t *testing.T) {
	graded, err := Grade([]Row{{File: "f", Line: 7}, {Answer: "yes", Verdict: core.Correct, Ways: 2}}, refusesBlanks{}, func() {})
	report := Summarize(graded)
	if err == nil || err.Error() != "f:7: blank" || report.Rows != 1 || report.TwoWay.Accuracy != 1 {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestFolds(t *testing.T) {
	var rows []Row
	for i, group := range "aaaabbbccddeffgg" {
		rows = append(rows, Row{Group: string(group), Verdict: verdictOf(i%4 == 0)})
	}
	if got, want := GroupFolds(rows, 3), []int{0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 1, 1, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("group folds %v, want %v", got, want)
	}
	var sizes, correct [4]int
	for i, fold := range StratifiedFolds(rows, 4, 1) {
		sizes[fold]++
		correct[fold] += count(rows[i].Correct())
	}
	if sizes != [4]int{4, 4, 4, 4} || correct != [4]int{1, 1, 1, 1} {
		t.Errorf("stratified folds of %v rows, %v correct", sizes, correct)
	}
}

func TestCrossValidateNeverSeesTheHeldFold(t *testing.T) {
	// With no features, a model predicts the mean label of the rows that it was fitted on.
	got, err := CrossValidate(nil, []fit.Example{{Label: .2}, {Label: .9}}, []int{0, 1}, fit.Options{})
	if err != nil || math.Abs(got[0]-.9) > 1e-6 || math.Abs(got[1]-.2) > 1e-6 {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := CrossValidate(nil, []fit.Example{{}}, []int{0}, fit.Options{}); err == nil {
		t.Error("one fold was accepted")
	}
}
