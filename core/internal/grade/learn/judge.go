package learn

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// Opinion is what a Model makes of an answer.
type Opinion struct {
	Verdict verdict.Verdict
	// Correct is the chance that the teacher would call the answer correct.
	Correct float64
	// Like is the example that best explains the verdict, or -1. Same says that it says the same thing.
	Like int
	Same bool
	// Torn says that the scorer was torn between partial and wrong, and no mark has settled that.
	Torn bool
}

// A Judge applies a Model. It holds working memory, and is not safe for concurrent use.
type Judge struct {
	*Model
	comparer *comparer
	products []products
	// shift is what the marks add to the answer's log-odds.
	shift float64
	// near holds the examples most like the answer, the likest first: those that are not correct, and those that are.
	near [2][]neighbour
	// holds is the largest share of a correct example's wording that the answer has,
	// and within the largest share of the answer's that another example has.
	holds, within float64
}

type neighbour struct {
	example  int
	likeness float64
	bearing  scorer.Bearing
}

func (m *Model) newJudge(c *comparer) *Judge {
	return &Judge{Model: m, comparer: c, products: make([]products, len(m.marks))}
}

const neighbours = 3 // on each side

// The likeness from which an example…
const (
	backsFrom  = 0.15 // can back a turn of the verdict
	speaksFrom = 0.3  // has a vote on the answer's fault, and is always compared with it
	likeFrom   = 0.5  // is shown as a like answer
)

// These were chosen on the learning curve.
const (
	priorWeight, shiftWeight = 0.9, 0.9
	// holdsWeight and withinWeight have fallen to half at fewMarks.
	holdsWeight, withinWeight, fewMarks = 1, 0.8, 15
	// twinTrust is the log-odds that a mark holds for an answer that says the same.
	twinTrust = 1.6
	// contestedSay is the share of the decision that is taken from such a mark when a like answer has the other.
	contestedSay = 0.75
)

func side(correct bool) int {
	if correct {
		return 1
	}
	return 0
}

// Judge gives the model's opinion of an answer that is not one of its examples.
func (j *Judge) Judge(s *Sketch) Opinion {
	o := j.estimate(s)
	if o.Same {
		return o
	} else if s.exact {
		return Opinion{Verdict: s.prior.Verdict, Correct: s.prior.Correct, Like: -1}
	}
	if (o.Correct >= 0.5) != (s.prior.Correct >= 0.5) {
		j.compareNear(s, backsFrom)
	}
	o.Correct = j.restrain(s, o.Correct)
	correct := o.Correct >= 0.5
	if !correct {
		o.Verdict, o.Like = j.fault(s)
	}
	switch turned, backer := correct != (s.prior.Verdict == verdict.Correct), j.backer(correct); {
	case o.Like >= 0:
	case backer != nil && (turned || correct && backer.likeness >= likeFrom):
		o.Like = backer.example
	case turned && !correct && len(j.near[side(false)]) > 0:
		o.Like = j.near[side(false)][0].example
	}
	o.Torn = s.prior.Torn && !correct && o.Like < 0
	return o
}

// estimate gives the chance before any restraint. The opinion is whole only if an example that says the same settles it.
func (j *Judge) estimate(s *Sketch) Opinion {
	j.survey(s)
	j.compareNear(s, speaksFrom)
	o := Opinion{Correct: j.chance(s), Like: -1}
	if twin := j.twin(); twin != nil && !s.outranks(j.marks[twin.example]) {
		correct := j.marks[twin.example] == verdict.Correct
		if chance := j.chanceByTwin(o.Correct, correct); (chance > o.Correct) == correct {
			o.Correct = chance
		}
		if (o.Correct >= 0.5) == correct {
			return Opinion{Verdict: j.marks[twin.example], Correct: o.Correct, Like: twin.example, Same: true}
		}
	}
	return o
}

// survey sets shift, near, holds and within.
func (j *Judge) survey(s *Sketch) {
	j.multiply(j.products, s)
	j.holds, j.within = 0, 0
	j.shift, j.near = 0, [2][]neighbour{j.near[0][:0], j.near[1][:0]}
	for i, marked := range j.sketches {
		j.shift += float64(covariance(&j.products[i]) * j.pulls[i])
		near, n := &j.near[side(j.marks[i] == verdict.Correct)], neighbour{example: i, likeness: likeness(&j.products[i])}
		if j.marks[i] == verdict.Correct {
			j.holds = max(j.holds, min(1, n.likeness*s.extent/marked.extent))
		} else {
			j.within = max(j.within, min(1, n.likeness*marked.extent/s.extent))
		}
		at := len(*near)
		for at > 0 && (*near)[at-1].likeness <= n.likeness {
			at--
		}
		if at < neighbours {
			*near = slices.Insert((*near)[:min(len(*near), neighbours-1)], at, n)
		}
	}
}

// compareNear finds the bearing of each near example that is so like the answer. The rest are taken to be akin to it.
func (j *Judge) compareNear(s *Sketch, from float64) {
	for _, near := range j.near {
		for i := range near {
			n, marked := &near[i], j.sketches[near[i].example]
			if n.bearing = scorer.Akin; n.likeness >= from || s.short && marked.short {
				n.bearing = s.bearingOn(marked, j.comparer)
			}
		}
	}
}

// chance is the chance of being correct, from the scorer's odds, the marks as a whole and, while they are few, single ones.
func (j *Judge) chance(s *Sketch) float64 {
	single := float64(holdsWeight*j.holds*j.holds) - float64(withinWeight*j.within*j.within)
	single = single * fewMarks / float64(fewMarks+len(j.marks))
	return bounded(logistic.Sigmoid(float64(priorWeight*s.logit) + float64(shiftWeight*j.shift) + single - j.lenience))
}

// Reconsider sets an opinion right by an example that the model was not fitted on, if that says the same as the answer.
// The opinion's Like is then like.
func (j *Judge) Reconsider(o Opinion, s *Sketch, e Example, like int) Opinion {
	if o.Same || s.outranks(e.Verdict) || s.bearingOn(e.Sketch, j.comparer) != scorer.Same {
		return o
	}
	trust := logistic.Sigmoid(twinTrust)
	if e.Verdict == verdict.Correct {
		return Opinion{Verdict: verdict.Correct, Correct: max(o.Correct, trust), Like: like, Same: true}
	}
	return Opinion{Verdict: e.Verdict, Correct: min(o.Correct, 1-trust), Like: like, Same: true}
}

// twin returns the likest example that says the same as the answer. Where such examples disagree, the most win.
func (j *Judge) twin() *neighbour {
	var counts [2]int
	var first [2]*neighbour
	for at, near := range j.near {
		for i := len(near) - 1; i >= 0; i-- {
			if near[i].bearing == scorer.Same {
				counts[at], first[at] = counts[at]+1, &near[i]
			}
		}
	}
	if counts[0] == counts[1] {
		return nil
	}
	return first[side(counts[1] > counts[0])]
}

// chanceByTwin sets a chance aside for the mark of an example that says the same. The chance keeps a say where a like
// answer has the other mark: the first may be a slip, or the words that differ may matter.
func (j *Judge) chanceByTwin(chance float64, correct bool) float64 {
	trust := twinTrust
	if !correct {
		trust = -trust
	}
	if j.isBacked(!correct) {
		trust += float64(contestedSay * (logit(chance) - trust))
	}
	return logistic.Sigmoid(trust)
}

func bounded(chance float64) float64 { return min(0.995, max(0.005, chance)) }

// fault chooses the verdict of an answer that is not correct: the scorer's, unless like answers outvote it.
// It returns too the example that best explains that verdict, or -1.
func (j *Judge) fault(s *Sketch) (verdict.Verdict, int) {
	var votes [verdict.Count]float64
	own, near := max(s.prior.Verdict, verdict.Partial), j.near[side(false)]
	best := own
	votes[own] = speaksFrom
	for _, n := range near {
		if v := j.marks[n.example]; n.speaks() && !j.isKept(s, v) {
			if votes[v] += n.likeness; votes[v] > votes[best] {
				best = v
			}
		}
	}
	for _, n := range near {
		if j.marks[n.example] == best && n.speaks() && (best != own || n.likeness >= likeFrom) {
			return best, n.example
		}
	}
	return best, -1
}
