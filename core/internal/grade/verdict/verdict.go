// Package verdict turns the scorer's chances into one of five verdicts, and that into a score.
package verdict

import "math"

// Verdict is the judgement on a whole answer.
type Verdict int8

// The five verdicts, the best first, and how many there are.
const (
	Correct Verdict = iota
	Partial
	Contradictory
	Incorrect
	NonAnswer
	Count = iota
)

var words = [Count]string{"correct", "partly correct", "contradictory", "incorrect", "as no answer"}

// Words completes "you marked this answer".
func (v Verdict) Words() string { return words[v] }

// A Rubric is all of an item that a verdict and a score depend on.
type Rubric struct {
	// Weights has one for each point. It is empty for an item with references.
	Weights []float64
	// Needed is how many points earn full credit, from 1.
	Needed int
}

// A Decision is a verdict with its odds, before it is put into words.
type Decision struct {
	Verdict Verdict
	// Correct is the chance that a teacher would call the answer correct.
	Correct float64
	// Credit, from 0 to 1, ranks the answer among those with the same verdict.
	Credit float64
	// Torn says that an answer which is not correct might as well be partial as wrong.
	Torn bool
}

const (
	// sureFrom is the confidence below which a mark goes to review. docs/accuracy.md says how it was chosen.
	sureFrom = 0.75
	// tornWithin is how near to a half the chance of a part must be for review.
	tornWithin      = 0.1
	nonAnswerChance = 0.02
	// foreignChance is low, since nothing was matched, but leaves the mark in doubt.
	foreignChance = 0.45
)

// Confidence is the chance that a teacher agrees on whether the answer is correct.
func (d Decision) Confidence() float64 { return Rounded(max(d.Correct, 1-d.Correct)) }

// NeedsReview reports whether the decision is too unsure to stand without a person.
func (d Decision) NeedsReview() bool { return d.Confidence() < sureFrom || d.Torn }

// Rounded keeps four decimals: more would be noise, and make the JSON longer.
func Rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }
