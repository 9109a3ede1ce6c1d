package logistic

import (
	"math"
	"reflect"
	"strings"
	"testing"
)

func TestFileRoundTrip(t *testing.T) {
	const file = "# By hand.\nversion 1\nbias -1.000000\ncoverage 2.500000\nclash -0.250000\n"
	want := &Model{Features: []string{"coverage", "clash"}, Weights: []float64{2.5, -.25}, Bias: -1}
	got, err := Parse(strings.ReplaceAll(file, "\n", "\r\n"), want.Features)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, %v", got, err)
	}
	if text := got.Format("By hand."); text != file {
		t.Errorf("written as %q", text)
	}
	if p := got.Probability([]float64{.5, 1}); p != .5 {
		t.Errorf("probability %v at log-odds 0", p)
	}
}

func TestBadFiles(t *testing.T) {
	for file, want := range map[string]string{
		"":                           "version 1",
		"version 2\nbias 0\na 1":     "version 1",
		"version 1\nbias 0\na NaN":   "a NaN",
		"version 1\nbias 0\n3":       "not a name and a number",
		"version 1\nbias 0\nother 1": "train it again",
	} {
		if _, err := Parse(file, []string{"a"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a mention of %q", file, err, want)
		}
	}
}

func TestSigmoid(t *testing.T) {
	for x := -60.0; x < 60; x += .037 {
		if got, want := Sigmoid(x), 1/(1+math.Exp(-x)); math.Abs(got/want-1) > 1e-13 {
			t.Fatalf("Sigmoid(%v) = %v, want %v", x, got, want)
		}
	}
	if Sigmoid(math.Inf(1)) != 1 || Sigmoid(math.Inf(-1)) > 1e-300 {
		t.Error("wrong at infinity")
	}
}
