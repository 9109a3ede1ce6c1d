// Package logistic applies a logistic model, and reads and writes its file.
//
// The file is text: "version 1", then "bias" and each feature's name with its weight,
// one to a line. Blank lines and lines that start with # are skipped.
package logistic

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
)

const header = "version 1"

// Model is a weight for each named feature, and a bias.
type Model struct {
	Features []string
	Weights  []float64
	Bias     float64
}

// Parse reads a model's file, and refuses one fitted on other features or in another order.
func Parse(text string, features []string) (*Model, error) {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 || lines[0] != header {
		return nil, errors.New(`the model file does not start with "` + header + `"`)
	}
	var names []string
	var weights []float64
	for _, line := range lines[1:] {
		cut := strings.LastIndexAny(line, " \t")
		weight, err := strconv.ParseFloat(line[cut+1:], 64)
		if cut < 0 || err != nil || math.IsNaN(weight) || math.IsInf(weight, 0) {
			return nil, errors.New(`the model file's line "` + line + `" is not a name and a number`)
		}
		names, weights = append(names, strings.TrimSpace(line[:cut])), append(weights, weight)
	}
	if want := append([]string{"bias"}, features...); !slices.Equal(names, want) {
		return nil, errors.New("the model file has " + strings.Join(names, ", ") +
			" but the code has " + strings.Join(want, ", ") + ": train it again")
	}
	return &Model{Features: names[1:], Weights: weights[1:], Bias: weights[0]}, nil
}

// Format returns the model's file, to six decimals, under a comment that says where it came from.
func (m *Model) Format(comment string) string {
	var file strings.Builder
	for line := range strings.Lines(comment) {
		file.WriteString(strings.TrimSpace("# "+line) + "\n")
	}
	file.WriteString(header + "\nbias " + strconv.FormatFloat(m.Bias, 'f', 6, 64) + "\n")
	for i, name := range m.Features {
		file.WriteString(name + " " + strconv.FormatFloat(m.Weights[i], 'f', 6, 64) + "\n")
	}
	return file.String()
}

// Logit returns the log-odds for the features' values, given in the model's order.
func (m *Model) Logit(values []float64) float64 {
	sum := m.Bias
	for i, weight := range m.Weights {
		sum += float64(weight * values[i]) // the conversion forbids a fused multiply-add
	}
	return sum
}

// Probability returns the chance of the positive class.
func (m *Model) Probability(values []float64) float64 { return Sigmoid(m.Logit(values)) }
