package core_test

import (
	"math"
	"path"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// A floor is a little below a figure in docs/accuracy.md. Zero sets none.
type floor struct {
	twoWay, threeWay, macroF1, pearson float64
	// wrongRefused is the share of wrong answers that are not marked correct.
	wrongRefused, unreviewedAccuracy, calibration float64
}

func TestAccuracyFloors(t *testing.T) {
	for file, least := range map[string]floor{
		"graded/scientsbank-unseen-questions": {twoWay: .75, threeWay: .665, wrongRefused: .875, unreviewedAccuracy: .785, calibration: .91},
		"graded/scientsbank-unseen-answers":   {twoWay: .73, threeWay: .65, wrongRefused: .88, unreviewedAccuracy: .82, calibration: .945},
		"graded/beetle-unseen-questions":      {twoWay: .735, threeWay: .59, wrongRefused: .67, unreviewedAccuracy: .85, calibration: .93},
		"graded/beetle-unseen-answers":        {twoWay: .79, threeWay: .615, wrongRefused: .77, unreviewedAccuracy: .885, calibration: .95},
		"graded/dtgrade":                      {twoWay: .82, wrongRefused: .9, unreviewedAccuracy: .91, calibration: .935},
		"graded/powergrading":                 {macroF1: .845, wrongRefused: .755},
		"graded/mohler":                       {pearson: .57},
		"cases/cases":                         {twoWay: .965, wrongRefused: .97},
		"testdata/cases/fresh-sciences":       {twoWay: .865, wrongRefused: .92},
		"testdata/cases/fresh-subjects":       {twoWay: .85, wrongRefused: .92},
		"testdata/cases/rubric":               {twoWay: .9, wrongRefused: .95},
		"testdata/cases/general":              {twoWay: .92, wrongRefused: .935},
	} {
		t.Run(path.Base(file), func(t *testing.T) {
			t.Parallel()
			got := figuresOf(t, file+".jsonl")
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

func figuresOf(t *testing.T, file string) (figures floor) {
	if !strings.HasPrefix(file, "testdata/") {
		file = datadir.Path(t, file)
	}
	rows, err := eval.ReadFiles(file)
	if err != nil {
		t.Fatal(err)
	}
	grader, err := sharedGrader()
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
