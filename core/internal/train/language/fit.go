package language

import (
	"slices"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/train/fit"
	"github.com/gistmark/gistmark/lexdata"
)

// fittedOn names the sources that the scorer is fitted on: pupils' answers that people marked, and a few others.
var fittedOn = []string{"scientsbank", "beetle", "nq301"}

// metFrom is the opinion from which a point is met. It is chosen on the yardstick, since a fitted one would take on the
// strictness of the few markers here.
const metFrom = 0.3

// FitScorer fits the scorer's weights on the questions that the model was not trained on. Each source counts alike.
func FitScorer(table *lexdata.Table, model *entail.Model, sources []Source) (*scorer.Weights, error) {
	s, err := scorer.New(model)
	if err != nil {
		return nil, err
	}
	var examples [scorer.Questions][]fit.Example
	x := newExaminer(table)
	for _, source := range sources {
		if !slices.Contains(fittedOn, source.Name) {
			continue
		}
		allowed := allowedVerdicts(source.Rows)
		rows := slices.DeleteFunc(slices.Clone(source.Rows), isTrainedOn)
		for _, row := range rows {
			opinions, ok := s.Opinions(x.keyOf(row), row.Answer)
			if !ok {
				continue
			}
			verdicts := allowed[row.Verdict]
			for question, verdict := range []core.Verdict{core.Correct, core.Contradictory, core.Partial} {
				is := slices.Contains(verdicts, verdict)
				if is && len(verdicts) > 1 {
					break // the mark does not say
				}
				e := fit.Example{Values: opinions[question : question+1], Weight: 500 / float64(len(rows))}
				if is {
					e.Label = 1
				}
				if examples[question] = append(examples[question], e); is {
					break
				}
			}
		}
	}
	var weights scorer.Weights
	for question := range weights {
		if weights[question], err = fit.Logistic(scorer.OpinionNames, examples[question], fit.Options{L2: 1}); err != nil {
			return nil, err
		}
	}
	met := weights[scorer.IsMet]
	met.Bias = -met.Weights[0] * metFrom
	return &weights, nil
}

func isTrainedOn(row eval.Row) bool { return !IsHeldOut(row.Item) }
