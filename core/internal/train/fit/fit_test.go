package fit

import (
	"math"
	"math/rand/v2"
	"testing"
)

// With one binary feature the best fit is the two groups' own log-odds: 1 in 4, and 4 in 5.
var table = []Example{
	{Values: []float64{0}, Label: 1}, {Values: []float64{0}, Label: 0, Weight: 3},
	{Values: []float64{1}, Label: 1, Weight: 4}, {Values: []float64{1}, Label: 0},
}

func TestClosedForms(t *testing.T) {
	for _, c := range []struct {
		sign         Sign
		bias, weight float64
	}{
		{Free, math.Log(1. / 3), math.Log(12)},
		{Positive, math.Log(1. / 3), math.Log(12)},
		{Negative, math.Log(5. / 4), 0},
	} {
		model, err := Logistic([]string{"x"}, table, Options{Signs: []Sign{c.sign}})
		if err != nil || math.Abs(model.Bias-c.bias) > 1e-7 || math.Abs(model.Weights[0]-c.weight) > 1e-7 {
			t.Errorf("sign %d: got %v, %v; want %v and %v", c.sign, model, err, c.bias, c.weight)
		}
	}
}

func TestNoAllowedChangeLowersTheLoss(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var examples []Example
	for range 400 {
		a, b := random.Float64(), random.Float64()
		example := Example{Values: []float64{a, a + b/10, b, 0}}
		if 3*a-2*b+random.NormFloat64() > 0 {
			example.Label = 1
		}
		examples = append(examples, example)
	}
	signs := []Sign{Positive, Free, Positive, Free}
	model, err := Logistic([]string{"a", "near a", "b", "never"}, examples, Options{L2: .5, Signs: signs})
	if err != nil || model.Weights[2] != 0 {
		t.Fatalf("got %v, %v; want b held at zero", model, err)
	}
	p := problem{examples: examples, l2: .5}
	weights := append(model.Weights, model.Bias)
	least := p.loss(weights)
	for i, sign := range append(signs, Free) {
		fitted := weights[i]
		for _, change := range []float64{-1e-4, 1e-4} {
			weights[i] = fitted + change
			if weights[i]*float64(sign) >= 0 && p.loss(weights) < least {
				t.Errorf("weight %d is better at %v", i, weights[i])
			}
		}
		weights[i] = fitted
	}
}

func TestSeparableRowsStayFinite(t *testing.T) {
	model, _ := Logistic([]string{"x"}, []Example{table[1], table[2]}, Options{})
	if p := model.Probability([]float64{1}); !(p > .999) || math.IsInf(model.Weights[0], 0) {
		t.Errorf("got %v", model)
	}
}

func TestBadRows(t *testing.T) {
	for _, examples := range [][]Example{nil, {{}}, {{Values: []float64{math.NaN()}}}} {
		if _, err := Logistic([]string{"x"}, examples, Options{}); err == nil {
			t.Errorf("%v was accepted", examples)
		}
	}
}
