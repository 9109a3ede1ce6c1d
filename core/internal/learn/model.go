package learn

import (
	"math"

	"github.com/gistmark/gistmark/core/internal/logistic"
	"github.com/gistmark/gistmark/core/internal/meaning"
)

// Example is a marked answer.
type Example struct {
	Sketch  *Sketch
	Verdict Verdict
}

// Model is what was learnt from some marks. It is safe for concurrent use.
type Model struct {
	*index
	dictionary *meaning.Dictionary
	marks      []Verdict
	// pulls has, for each verdict, how hard each example pulls like answers towards it: from -1 to 1, which bounds
	// the harm of a slip. The verdicts other than Correct contend only among the examples that are not correct.
	pulls [verdicts][]float64
	// lenience is log-odds to take back: every two answers are a little alike, so the commoner mark spills over to all.
	lenience float64
}

// usualShare of real answers are correct.
const usualShare = 0.4

// margins are log-odds by which a mark shows its answer to fall short of correct: a partial one is a near miss.
var margins = [verdicts]float64{Partial: -0.5, Contradictory: 0.7, Incorrect: 0.7, NonAnswer: 0.7}

// Fit learns from at most 65,536 marks. Of two like ones, the later counts for more where it must choose.
func Fit(dictionary *meaning.Dictionary, examples []Example) *Model {
	m := &Model{dictionary: dictionary, marks: make([]Verdict, len(examples))}
	sketches := make([]*Sketch, len(examples))
	var all, wrong []int
	for i, e := range examples {
		sketches[i], m.marks[i], all = e.Sketch, e.Verdict, append(all, i)
		if e.Verdict != Correct {
			wrong = append(wrong, i)
		}
	}
	m.lenience = (float64((1-usualShare)*float64(len(all))) - float64(len(wrong))) / float64(len(all)+3)
	m.index = newIndex(sketches)
	covariances := m.covariances()
	m.pulls[Correct] = m.solve(covariances, all, Correct, 1e-3)
	for v := Partial; v < verdicts; v++ {
		m.pulls[v] = m.solve(covariances, wrong, v, 1e-2)
	}
	return m
}

// logitOf is the marker's log-odds for a verdict; for any but Correct, given that the answer is not correct.
func (s *Sketch) logitOf(v Verdict) float64 {
	switch {
	case v == Correct:
		return s.logit
	case v == s.prior.Verdict || v == Partial && s.prior.Verdict == Correct:
		return 0
	case v == NonAnswer:
		return -4
	}
	return -1.2
}

// solve finds the likeliest pulls for one verdict against the rest, by ascent on one example at a time
// (Shalev-Shwartz and Zhang's dual coordinate ascent). It shuffles examples.
func (m *Model) solve(covariances [][]float32, examples []int, v Verdict, tolerance float64) []float64 {
	const mostRounds = 40
	pulls, logits := make([]float64, len(m.marks)), make([]float64, len(m.marks))
	for _, i := range examples {
		if logits[i] = m.sketches[i].logitOf(v); v == Correct {
			logits[i] += margins[m.marks[i]]
		}
	}
	for round, worst := 0, 1.0; round < mostRounds && worst > tolerance; round++ {
		worst = 0
		for n := range examples { // in a fixed order, the ascent can be very slow
			other := mix(uint32(round), uint32(n)) % uint32(n+1)
			examples[n], examples[other] = examples[other], examples[n]
		}
		for _, i := range examples {
			gap := -logistic.Sigmoid(logits[i]) - pulls[i]
			if m.marks[i] == v {
				gap++
			}
			if worst = max(worst, math.Abs(gap)); math.Abs(gap) <= tolerance/2 {
				continue
			}
			step := gap / (1 + float64(float64(covariances[i][i])/4))
			pulls[i] += step
			for j, c := range covariances[i] {
				logits[j] += float64(step * float64(c))
			}
		}
	}
	return pulls
}

// Size is about the bytes that the model holds.
func (m *Model) Size() int {
	size := 6*len(m.postings) + 24*len(m.runs)
	for _, s := range m.sketches {
		size += s.Size() + 8*verdicts
	}
	return size
}
