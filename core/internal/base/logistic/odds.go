package logistic

import "math"

// These give the same bits on every host, which math.Exp and math.Log do not.

// Sigmoid turns log-odds into a probability.
func Sigmoid(logit float64) float64 { return 1 / (1 + Exp(-logit)) }

// Exp is e to a power, which it keeps between -700 and 700.
func Exp(x float64) float64 {
	x = max(-700, min(700, x))
	doublings := math.Round(x / math.Ln2)
	rest := x - float64(doublings*math.Ln2)
	series := 1.0
	for term := 14.0; term >= 1; term-- {
		series = 1 + series*rest/term
	}
	return math.Ldexp(series, int(doublings))
}

// Logit is the inverse of Sigmoid, for a probability that it keeps a millionth away from 0 and 1.
func Logit(p float64) float64 {
	p = min(max(p, 1e-6), 1-1e-6)
	fraction, doublings := math.Frexp(p / (1 - p))
	z, series := (fraction-1)/(fraction+1), 0.0
	for term := 25.0; term >= 1; term -= 2 {
		series = 1/term + float64(series*z*z)
	}
	return float64(2*z*series) + float64(float64(doublings)*math.Ln2)
}
