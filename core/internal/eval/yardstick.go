package eval

import (
	"path"
	"path/filepath"

	"github.com/gistmark/gistmark/core"
)

// yardstickFiles are the corpora in the data folder that people marked and that no weight is fitted on.
var yardstickFiles = []string{"more/recall", "more/sprag", "graded/dtgrade", "graded/mohler", "graded/powergrading"}

// fullMarksFrom is the score from which an answer without a verdict counts as correct: 4 marks of 5.
const fullMarksFrom = 0.8

// Corpus is a named set of rows, each with a verdict.
type Corpus struct {
	Name string
	Rows []Row
}

// ReadYardstick reads the corpora on which designs are chosen.
func ReadYardstick(data string) ([]Corpus, error) {
	var corpora []Corpus
	for _, file := range yardstickFiles {
		rows, err := ReadFiles(filepath.Join(data, file+".jsonl"))
		if err != nil {
			return nil, err
		}
		for i := range rows {
			if row := &rows[i]; row.Verdict == "" {
				if row.Verdict, row.Ways = core.Incorrect, 2; *row.Score >= fullMarksFrom {
					row.Verdict = core.Correct
				}
			}
		}
		corpora = append(corpora, Corpus{path.Base(file), rows})
	}
	return corpora, nil
}

// Gauge has the figures of one corpus, all on correct-or-not.
type Gauge struct {
	Name          string  `json:"name"`
	Accuracy      float64 `json:"accuracy"`
	RightAccepted float64 `json:"rightAccepted"`
	WrongPassed   float64 `json:"wrongPassed"`
	// UnreviewedShare and UnreviewedAccuracy are of the answers not sent to review.
	UnreviewedShare    float64 `json:"unreviewedShare"`
	UnreviewedAccuracy float64 `json:"unreviewedAccuracy"`
}

// NewGauge measures a corpus that has been marked.
func NewGauge(name string, graded []Graded) Gauge {
	r := Summarize(graded)
	right, accepted := 0, 0
	for _, g := range graded {
		if g.Correct() {
			if right++; g.Agrees() {
				accepted++
			}
		}
	}
	return Gauge{name, r.TwoWay.Accuracy, float64(accepted) / float64(max(right, 1)),
		r.Trust.WrongMarkedCorrect, r.Trust.UnreviewedShare, r.Trust.UnreviewedAccuracy}
}

func (g *Gauge) figures() []*float64 {
	return []*float64{&g.Accuracy, &g.RightAccepted, &g.WrongPassed, &g.UnreviewedShare, &g.UnreviewedAccuracy}
}

// Yardstick has a gauge for each corpus.
type Yardstick []Gauge

// WithMean adds the mean, in which each corpus counts alike.
func (y Yardstick) WithMean() Yardstick {
	mean := Gauge{Name: "mean"}
	for _, g := range y {
		for i, figure := range g.figures() {
			*mean.figures()[i] += *figure / float64(len(y))
		}
	}
	return append(y, mean)
}

func (y Yardstick) String() string {
	rows := [][]string{{"", "accuracy", "right accepted", "wrong passed", "not sent to review", "accuracy on those"}}
	for _, g := range y {
		row := []string{g.Name}
		for _, figure := range g.figures() {
			row = append(row, Figure(*figure))
		}
		rows = append(rows, row)
	}
	return Table(rows)
}
