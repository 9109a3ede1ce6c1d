// Package matcher fits the marker's model.
package matcher

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/train/fit"
)

// Example is an answer with its mark.
type Example struct {
	// Attempts has the features against each reference.
	Attempts []marker.Features
	Correct  bool
	// Contradictory is told only where TellsContradiction is set.
	Contradictory, TellsContradiction bool
	// Partial is told only where TellsPartial is set.
	Partial, TellsPartial bool
	Weight                float64
}

const (
	rounds  = 5
	penalty = 0.5 // L2
	// wrongWeight makes praise of a wrong answer cost more than the other mistake, as far as that costs no accuracy.
	wrongWeight = 1.15
	// These are added to the fitted weight of marker.Unsaid, and to the bias. They were chosen on the yardstick,
	// whose markers forgive an omission less than those of the training sets, and other words more.
	unsaidLean, biasLean = -1, 0.1
)

// Fit fits the models. Which reference an answer was aiming at is not in the data, so each round
// takes the one that the model so far likes best, starting from the best covered.
func Fit(examples []Example) (*marker.Model, error) {
	signs := make([]fit.Sign, len(marker.FeatureNames))
	for feature := range signs {
		if signs[feature] = fit.Negative; marker.Helps(feature) {
			signs[feature] = fit.Positive
		}
	}
	merit := func(f marker.Features) float64 { return f[marker.Coverage] }
	best := func(e Example) []float64 {
		f := slices.MaxFunc(e.Attempts, func(a, b marker.Features) int { return cmp.Compare(merit(a), merit(b)) })
		return f[:]
	}
	var correct *logistic.Model
	for range rounds {
		rows := make([]fit.Example, len(examples))
		for i, e := range examples {
			rows[i] = fit.Example{Values: best(e), Label: label(e.Correct), Weight: e.Weight}
			if !e.Correct {
				rows[i].Weight *= wrongWeight
			}
		}
		var err error
		if correct, err = fit.Logistic(marker.FeatureNames, rows, fit.Options{L2: penalty, Signs: signs}); err != nil {
			return nil, err
		}
		merit = func(f marker.Features) float64 { return correct.Logit(f[:]) }
	}
	correct.Weights[marker.Unsaid] += unsaidLean
	correct.Bias += biasLean
	var short []fit.Example
	for _, e := range examples {
		if !e.Correct && !e.Contradictory && e.TellsPartial {
			short = append(short, fit.Example{Values: best(e), Label: label(e.Partial), Weight: e.Weight})
		}
	}
	begun, err := fit.Logistic(marker.FeatureNames, short, fit.Options{L2: penalty})
	if err != nil {
		return nil, err
	}
	merit = func(f marker.Features) float64 { return f.Engagement() }
	var wrong []fit.Example
	for _, e := range examples {
		if !e.Correct && e.TellsContradiction {
			wrong = append(wrong, fit.Example{Values: best(e), Label: label(e.Contradictory), Weight: e.Weight})
		}
	}
	contradicts, err := fit.Logistic(marker.FeatureNames, wrong, fit.Options{L2: penalty})
	return &marker.Model{Correct: correct, Contradicts: contradicts, Begun: begun}, err
}

func label(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
