package learn

import (
	"math"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
)

// Example is a marked answer.
type Example struct {
	Sketch  *Sketch
	Verdict verdict.Verdict
}

// Model is what was learnt from some marks. It is safe for concurrent use.
type Model struct {
	*index
	marks []verdict.Verdict
	// pulls says how hard each example pulls like answers towards Correct: from -1 to 1, which bounds the harm of a slip.
	pulls []float64
	// lenience is log-odds to take back: every two answers are a little alike, so the commoner mark spills over to all.
	lenience float64
}

// usualShare of real answers are correct.
const usualShare = 0.4

// Fit learns from at most 65,536 marks. Of two like ones, the later counts for more where it must choose.
func Fit(examples []Example) *Model {
	m, sketches, wrong := &Model{marks: make([]verdict.Verdict, len(examples))}, make([]*Sketch, len(examples)), 0
	for i, e := range examples {
		if sketches[i], m.marks[i] = e.Sketch, e.Verdict; e.Verdict != verdict.Correct {
			wrong++
		}
	}
	m.lenience = (float64((1-usualShare)*float64(len(examples))) - float64(wrong)) / float64(len(examples)+3)
	m.index = newIndex(sketches)
	m.solve()
	return m
}

// solve finds the likeliest pulls, by ascent on one example at a time (Shalev-Shwartz and Zhang's dual coordinate ascent).
func (m *Model) solve() {
	const mostRounds, tolerance = 40, 1e-3
	covariances, order, logits := m.covariances(), make([]int, len(m.marks)), make([]float64, len(m.marks))
	m.pulls = make([]float64, len(m.marks))
	for i := range m.marks {
		order[i], logits[i] = i, m.sketches[i].logit
	}
	for round, worst := 0, 1.0; round < mostRounds && worst > tolerance; round++ {
		worst = 0
		for n := range order { // in a fixed order, the ascent can be very slow
			other := mix(uint32(round), uint32(n)) % uint32(n+1)
			order[n], order[other] = order[other], order[n]
		}
		for _, i := range order {
			gap := -logistic.Sigmoid(logits[i]) - m.pulls[i]
			if m.marks[i] == verdict.Correct {
				gap++
			}
			if worst = max(worst, math.Abs(gap)); math.Abs(gap) <= tolerance/2 {
				continue
			}
			step := gap / (1 + float64(float64(covariances[i][i])/4))
			m.pulls[i] += step
			for j, c := range covariances[i] {
				logits[j] += float64(step * float64(c))
			}
		}
	}
}

// Size is about the bytes that the model holds.
func (m *Model) Size() int {
	size := 6*len(m.postings) + 24*len(m.runs)
	for _, s := range m.sketches {
		size += s.Size() + 16
	}
	return size
}
