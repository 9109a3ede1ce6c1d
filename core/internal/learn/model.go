package learn

import (
	"math"

	"github.com/gistmark/gistmark/core/internal/logistic"
	"github.com/gistmark/gistmark/core/internal/meaning"
)

// Example is a marked answer.
type Example struct {
	*Sketch
	Verdict Verdict
}

// Model is what was learnt from some marks. It is safe for concurrent use.
type Model struct {
	dictionary *meaning.Dictionary
	examples   []Example
	index      *index
	pulls      []float64
}

// Fit learns from marks.
func Fit(dictionary *meaning.Dictionary, examples []Example) *Model {
	n := len(examples)
	sketches, logits, rows := make([]*Sketch, n), make([]float64, n), make([][]float64, n)
	for i, e := range examples {
		sketches[i], logits[i] = e.Sketch, logit(e.Prior.Correct)
	}
	m := &Model{dictionary, examples, newIndex(sketches), make([]float64, n)}
	for i, e := range examples {
		rows[i] = m.index.cosines(e.Sketch)
		for j, c := range rows[i] {
			rows[i][j] = covariance(c)
		}
	}
	for range 30 {
		for i, e := range examples {
			target := 0.0
			if e.Verdict == Correct {
				target = 1
			}
			step := (target - logistic.Sigmoid(logits[i]) - m.pulls[i]) / (1 + rows[i][i]/4)
			m.pulls[i] += step
			for j, c := range rows[i] {
				logits[j] += float64(step * c)
			}
		}
	}
	return m
}

// Size is about the bytes that the model holds.
func (m *Model) Size() int {
	size := 8*len(m.index.postings) + 24*len(m.index.runs)
	for _, e := range m.examples {
		size += e.Size()
	}
	return size
}

// Opinion is what a Model makes of an answer.
type Opinion struct {
	Verdict Verdict
	// Correct is the chance that the teacher would call the answer correct.
	Correct float64
	// Like is the example that best explains the verdict, or -1. Same says that it says the same thing.
	Like int
	Same bool
}

// Judge gives the model's opinion.
func (m *Model) Judge(s *Sketch) Opinion {
	cosines, sum, nearest := m.index.cosines(s), logit(s.Prior.Correct), -1
	for i, c := range cosines {
		sum += float64(m.pulls[i] * covariance(c))
		if c > 0.3 && (nearest < 0 || c >= cosines[nearest]) {
			nearest = i
		}
	}
	o := Opinion{Verdict: s.Prior.Verdict, Correct: logistic.Sigmoid(sum), Like: -1}
	if nearest >= 0 {
		c, e := comparer{dictionary: m.dictionary}, m.examples[nearest]
		switch c.compare(&s.gist, &e.gist) {
		case same:
			o = Opinion{e.Verdict, 0.05, nearest, true}
			if e.Verdict == Correct {
				o.Correct = 0.95
			}
			return o
		case clashing:
			if e.Verdict == Correct {
				o.Correct = min(o.Correct, s.Prior.Correct)
			}
		default:
			if (e.Verdict == Correct) == (o.Correct >= 0.5) {
				o.Like, o.Verdict = nearest, e.Verdict
			}
		}
	}
	if o.Correct >= 0.5 {
		o.Verdict = Correct
	} else if o.Verdict == Correct {
		o.Verdict = Partial
	}
	return o
}

// logit is the inverse of logistic.Sigmoid. Like it, it gives the same bits on every host.
func logit(p float64) float64 {
	p = min(max(p, 1e-4), 1-1e-4)
	fraction, doublings := math.Frexp(p / (1 - p))
	z := (fraction - 1) / (fraction + 1)
	series := 0.0
	for term := 25.0; term >= 1; term -= 2 {
		series = 1/term + float64(series*z*z)
	}
	return float64(2*z*series) + float64(float64(doublings)*math.Ln2)
}
