package train

import (
	"slices"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/entail"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/logistic"
	"github.com/gistmark/gistmark/core/internal/logistic/fit"
	"github.com/gistmark/gistmark/core/internal/scorer"
	"github.com/gistmark/gistmark/lexdata"
)

// fittedOn names the sources that the scorer is fitted on: pupils' answers that people marked, and a few others.
var fittedOn = []string{"scientsbank", "beetle", "nq301"}

// These are chosen on the yardstick. The held-out questions come from the corpora that the model was trained on, so a fit
// on them would trust it more than other corpora bear out, and would take on their markers' strictness.
const (
	// modelShare is the model's part of the mean of the two log-odds.
	modelShare = 0.45
	// metFrom is the mean from which a point is met.
	metFrom = 0.2
)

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
				mean := modelShare*opinions[question][0] + (1-modelShare)*opinions[question][1]
				e := fit.Example{Values: []float64{mean}, Weight: 500 / float64(len(rows))}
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
		fitted, err := fit.Logistic([]string{"mean"}, examples[question], fit.Options{L2: 1})
		if err != nil {
			return nil, err
		}
		slope := fitted.Weights[0]
		weights[question] = &logistic.Model{Features: scorer.OpinionNames, Weights: []float64{slope * modelShare, slope * (1 - modelShare)}, Bias: fitted.Bias}
		if question == int(scorer.IsMet) {
			weights[question].Bias = -slope * metFrom
		}
	}
	return &weights, nil
}

func isTrainedOn(row eval.Row) bool { return !IsHeldOut(row.Item) }
