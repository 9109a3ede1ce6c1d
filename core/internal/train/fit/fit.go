// Package fit fits logistic models. The same examples always give the same model.
package fit

import (
	"errors"
	"fmt"
	"math"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
)

// Sign restricts a weight, which makes the model monotone in that feature.
type Sign int

// A weight may be anything, never below zero, or never above it.
const (
	Free     Sign = 0
	Positive Sign = 1
	Negative Sign = -1
)

// Example is one row to fit on.
type Example struct {
	Values []float64
	// Label is 1 for the positive class and 0 for the other; a share between them is allowed.
	Label float64
	// Weight is how many rows this one counts as; zero means 1.
	Weight float64
}

// Options restrain a fit.
type Options struct {
	// L2 times half the sum of the squared weights is added to the summed log loss. The bias is free.
	L2 float64
	// Signs has one entry for each feature, or none.
	Signs []Sign
}

// Logistic finds the model of least penalised log loss, by Newton's method.
func Logistic(features []string, examples []Example, options Options) (*logistic.Model, error) {
	if err := check(features, examples, options); err != nil {
		return nil, err
	}
	// The bias is the last of the weights.
	p := problem{examples: examples, l2: options.L2, signs: make([]Sign, len(features)+1)}
	copy(p.signs, options.Signs)
	weights := make([]float64, len(p.signs))
	for range 100 {
		if !p.descend(weights, p.newtonStep(weights)) {
			break
		}
	}
	model := modelOf(weights)
	model.Features = features
	return model, nil
}

func check(features []string, examples []Example, options Options) error {
	if len(examples) == 0 {
		return errors.New("there are no rows to fit on")
	}
	if len(options.Signs) != 0 && len(options.Signs) != len(features) {
		return fmt.Errorf("%d signs for %d features", len(options.Signs), len(features))
	}
	for row, example := range examples {
		if len(example.Values) != len(features) {
			return fmt.Errorf("row %d has %d values for %d features", row+1, len(example.Values), len(features))
		}
		for i, value := range example.Values {
			if math.IsNaN(value) || math.IsInf(value, 0) {
				return fmt.Errorf("row %d has %v for %s", row+1, value, features[i])
			}
		}
	}
	return nil
}

func modelOf(weights []float64) *logistic.Model {
	last := len(weights) - 1
	return &logistic.Model{Weights: weights[:last], Bias: weights[last]}
}

func (e Example) count() float64 {
	if e.Weight == 0 {
		return 1
	}
	return e.Weight
}

type problem struct {
	examples []Example
	l2       float64
	signs    []Sign
}

func (p *problem) loss(weights []float64) float64 {
	model, sum := modelOf(weights), 0.0
	for _, example := range p.examples {
		z := model.Logit(example.Values)
		sum += example.count() * (max(z, 0) + math.Log1p(math.Exp(-math.Abs(z))) - example.Label*z)
	}
	for _, weight := range model.Weights {
		sum += p.l2 * weight * weight / 2
	}
	return sum
}

func (p *problem) derivatives(weights []float64) (gradient []float64, hessian [][]float64) {
	model, size := modelOf(weights), len(weights)
	gradient, hessian = make([]float64, size), make([][]float64, size)
	for i := range hessian {
		hessian[i] = make([]float64, size)
	}
	for i, weight := range model.Weights {
		gradient[i], hessian[i][i] = p.l2*weight, p.l2
	}
	values := make([]float64, size)
	values[size-1] = 1
	for _, example := range p.examples {
		copy(values, example.Values)
		chance := model.Probability(example.Values)
		slope, curve := example.count()*(chance-example.Label), example.count()*chance*(1-chance)
		for i, value := range values {
			if value == 0 {
				continue
			}
			gradient[i] += slope * value
			for j, other := range values {
				hessian[i][j] += curve * value * other
			}
		}
	}
	return gradient, hessian
}

// newtonStep minimises the loss's quadratic approximation within the signs, one weight at a time.
func (p *problem) newtonStep(weights []float64) []float64 {
	gradient, hessian := p.derivatives(weights)
	step := make([]float64, len(weights))
	for sweep, moved := 0, 1.0; sweep < 5000 && moved > 1e-11; sweep++ {
		moved = 0
		for i, curves := range hessian {
			if curves[i] < 1e-12 {
				continue
			}
			next := step[i] - gradient[i]/curves[i]
			if (weights[i]+next)*float64(p.signs[i]) < 0 {
				next = -weights[i]
			}
			change := next - step[i]
			step[i], moved = next, max(moved, math.Abs(change))
			for j, curve := range curves {
				gradient[j] += change * curve
			}
		}
	}
	return step
}

// descend moves the weights by the step, halved until the loss falls, and reports whether to go on.
func (p *problem) descend(weights, step []float64) bool {
	before, trial := p.loss(weights), make([]float64, len(weights))
	for share := 1.0; share > 1e-4; share /= 2 {
		for i := range trial {
			trial[i] = weights[i] + share*step[i]
		}
		if after := p.loss(trial); after <= before {
			copy(weights, trial)
			return before-after > 1e-9
		}
	}
	return false
}
