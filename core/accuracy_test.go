package core_test

import (
	"math"
	"path"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/eval/forge"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// A floor is a little below a figure in docs/accuracy.md. Zero sets none.
type floor struct {
	twoWay, threeWay, macroF1, pearson float64
	// wrongRefused is the share of wrong answers that are not marked correct.
	wrongRefused, unreviewedAccuracy, calibration float64
}

func TestAccuracyFloorsOfTheMatcher(t *testing.T) {
	checkFloors(t, defaultGrader(), map[string]floor{
		"graded/scientsbank-unseen-questions": {twoWay: .74, threeWay: .66, wrongRefused: .9, unreviewedAccuracy: .76, calibration: .885},
		"graded/scientsbank-unseen-answers":   {twoWay: .715, threeWay: .63, wrongRefused: .9, unreviewedAccuracy: .82, calibration: .91},
		"graded/beetle-unseen-questions":      {twoWay: .69, threeWay: .58, wrongRefused: .545, unreviewedAccuracy: .83, calibration: .915},
		"graded/beetle-unseen-answers":        {twoWay: .73, threeWay: .61, wrongRefused: .605, unreviewedAccuracy: .895, calibration: .895},
		"graded/dtgrade":                      {twoWay: .78, wrongRefused: .735, unreviewedAccuracy: .94, calibration: .9},
		"graded/powergrading":                 {macroF1: .845, wrongRefused: .665, unreviewedAccuracy: .975},
		"graded/mohler":                       {pearson: .57},
		"cases/cases":                         {twoWay: .965, wrongRefused: .96},
		"testdata/cases/fresh-sciences":       {twoWay: .86, wrongRefused: .915},
		"testdata/cases/fresh-subjects":       {twoWay: .835, wrongRefused: .91},
		"testdata/cases/fresh-values":         {twoWay: .97, wrongRefused: .97},
		"testdata/cases/rubric":               {twoWay: .92, wrongRefused: .96},
	})
}

// The model takes minutes over the other sets, which the yardstick covers.
func TestAccuracyFloorsOfTheModel(t *testing.T) {
	checkFloors(t, modelGrader(), map[string]floor{
		"graded/scientsbank-unseen-questions": {twoWay: .76, threeWay: .685, wrongRefused: .955, unreviewedAccuracy: .825},
		"graded/beetle-unseen-questions":      {twoWay: .8, threeWay: .645, wrongRefused: .745, unreviewedAccuracy: .935},
		"testdata/cases/fresh-classroom":      {twoWay: .82, wrongRefused: .86},
	})
}

func TestAnswersForgedFromTheKeyAreSeldomPraised(t *testing.T) {
	rows, err := eval.ReadFiles(datadir.Path(t, "graded/mohler.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	table, _ := lexdata.Default()
	graded, err := eval.Grade(forge.Answers(reading.New(table), rows, 0), modelGrader(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	for _, tally := range forge.Count(graded) {
		if tally.Answers < 50 || tally.Praised > 0.05 {
			t.Errorf("%+v", tally)
		}
	}
}

func checkFloors(t *testing.T, grader *core.Grader, floors map[string]floor) {
	for file, least := range floors {
		t.Run(path.Base(file), func(t *testing.T) {
			t.Parallel()
			got := figuresOf(t, grader, file+".jsonl")
			for name, pair := range map[string][2]float64{
				"two-way accuracy": {got.twoWay, least.twoWay}, "three-way accuracy": {got.threeWay, least.threeWay},
				"macro F1": {got.macroF1, least.macroF1}, "Pearson r": {got.pearson, least.pearson},
				"share of wrong answers refused": {got.wrongRefused, least.wrongRefused},
				"accuracy without review":        {got.unreviewedAccuracy, least.unreviewedAccuracy},
				"1 - calibration error":          {got.calibration, least.calibration},
			} {
				if pair[0] < pair[1] || math.IsNaN(pair[0]) {
					t.Errorf("%s is %.3f, below its floor of %.3f", name, pair[0], pair[1])
				}
			}
		})
	}
}

func figuresOf(t *testing.T, grader *core.Grader, file string) (figures floor) {
	if !strings.HasPrefix(file, "testdata/") {
		file = datadir.Path(t, file)
	}
	rows, err := eval.ReadFiles(file)
	if err != nil {
		t.Fatal(err)
	}
	graded, err := eval.Grade(rows, grader, func() {})
	if err != nil {
		t.Fatal(err)
	}
	report := eval.Summarize(graded)
	if r := report.TwoWay; r != nil {
		figures.twoWay, figures.macroF1 = r.Accuracy, r.MacroF1
	}
	if r := report.ThreeWay; r != nil {
		figures.threeWay = r.Accuracy
	}
	if r := report.Scores; r != nil {
		figures.pearson = r.Pearson
	}
	if r := report.Trust; r != nil {
		figures.wrongRefused, figures.unreviewedAccuracy, figures.calibration = 1-r.WrongMarkedCorrect, r.UnreviewedAccuracy, 1-r.CalibrationError
	}
	return figures
}
