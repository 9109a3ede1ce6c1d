package forge

import (
	"fmt"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
)

// Tally counts what became of the forged answers of one kind.
type Tally struct {
	Kind    string `json:"kind"`
	Answers int    `json:"answers"`
	// Passed is the share that is marked correct, and Praised the share that is so without review.
	Passed  float64 `json:"passed"`
	Praised float64 `json:"praised"`
}

// Tallies has one for each kind.
type Tallies []Tally

// Count tallies answers from Answers, once they are marked.
func Count(graded []eval.Graded) Tallies {
	tallies := make(Tallies, len(kinds))
	for i, kind := range kinds {
		t := Tally{Kind: kind.name}
		for _, g := range graded {
			if g.Kind != kind.name {
				continue
			}
			if t.Answers++; g.Result.Verdict == core.Correct {
				if t.Passed++; !g.Result.Review {
					t.Praised++
				}
			}
		}
		t.Passed, t.Praised = t.Passed/float64(max(t.Answers, 1)), t.Praised/float64(max(t.Answers, 1))
		tallies[i] = t
	}
	return tallies
}

func (tallies Tallies) String() string {
	rows := [][]string{{"", "answers", "correct", "correct and not sent to review"}}
	for _, t := range tallies {
		rows = append(rows, []string{t.Kind, fmt.Sprint(t.Answers), eval.Figure(t.Passed), eval.Figure(t.Praised)})
	}
	return eval.Table(rows)
}
