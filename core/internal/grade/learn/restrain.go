package learn

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// The chances at which a restrained one is held.
const (
	heldAt   = 0.45 // not correct, and for review
	unsureAt = 0.65 // correct, and for review
	sureAt   = 0.8  // correct, and just sure enough to need none
)

// manyMarks can show together that the teacher is strict, or that a word does not matter. Of fewer, one must speak for a turn.
const manyMarks = 8

// outbacked is the share of a likelier example's likeness that a backer needs to prevail over it.
const outbacked = 0.6

// restrain holds a chance back from where only a mark that does not bear on the answer would take it.
func (j *Judge) restrain(s *Sketch, chance float64) float64 {
	prior, many := s.prior.Correct, len(j.marks) >= manyMarks
	switch accepted := j.backer(true); {
	case len(j.marks) == 0, s.unreadable && !j.isBacked(chance > prior):
		return prior
	case j.isKept(s, verdict.Partial):
		return max(chance, prior)
	case s.prior.Borrowed && (j.isCrossed(true) && (s.short || j.near[side(true)][0].likeness >= speaksFrom) || j.isGuessed() && !many):
		return min(chance, heldAt) // the prior was itself carried from a mark
	case chance > prior && (j.isCrossed(true) || prior < 0.5 && (accepted == nil || j.isGuessed() && (!many || chance < unsureAt))):
		return min(chance, max(prior, heldAt))
	case chance < prior && prior >= 0.5 && (j.isCrossed(false) || !many && j.backer(false) == nil):
		return max(chance, min(prior, sureAt))
	case (prior < 0.5 || s.prior.Borrowed) && accepted != nil && (accepted.bearing == scorer.Altered || accepted.bearing == scorer.Replaced):
		return min(chance, unsureAt)
	}
	return chance
}

// outranks reports whether the answer says only what the key does, and has earned more by that than a verdict.
func (s *Sketch) outranks(v verdict.Verdict) bool { return s.only && s.isAbove(v) }

func (s *Sketch) isAbove(v verdict.Verdict) bool { return s.plain <= verdict.Partial && s.plain < v }

// isKept reports whether the key keeps an answer above a verdict. One that adds to the key's words may have added a fault,
// which only a mark on a like answer that has those words too can show.
func (j *Judge) isKept(s *Sketch, v verdict.Verdict) bool {
	return s.outranks(v) || s.isAbove(v) && !slices.ContainsFunc(j.near[side(false)], func(n neighbour) bool {
		marked := j.sketches[n.example]
		return n.backs() && marked.plain <= s.plain && !marked.only && j.marks[n.example] > s.plain
	})
}

// backer returns the likest example on one side that has something in common with the answer and does not clash with it.
func (j *Judge) backer(correct bool) *neighbour {
	near := j.near[side(correct)]
	if at := slices.IndexFunc(near, neighbour.backs); at >= 0 {
		return &near[at]
	}
	return nil
}

func (j *Judge) isBacked(correct bool) bool {
	backer := j.backer(correct)
	return backer != nil && backer.likeness >= likeFrom
}

// isGuessed reports whether all that speaks for the answer is a mark on one with another word in the place of its own.
func (j *Judge) isGuessed() bool {
	backer := j.backer(true)
	return backer != nil && !slices.ContainsFunc(j.near[side(true)], func(n neighbour) bool {
		return n.backs() && n.bearing != scorer.Replaced && n.likeness >= outbacked*backer.likeness
	})
}

// isCrossed reports whether the likest example on one side clashes with the answer, and no other there makes up for that.
func (j *Judge) isCrossed(correct bool) bool {
	near, backer := j.near[side(correct)], j.backer(correct)
	return len(near) > 0 && near[0].bearing == scorer.Clashing && near[0].likeness >= backsFrom &&
		(backer == nil || backer.likeness < outbacked*near[0].likeness)
}

func (n neighbour) backs() bool {
	return n.bearing != scorer.Clashing && n.bearing != scorer.Apart && n.likeness >= backsFrom
}

// speaks reports whether the example is so like the answer that its very verdict may be the answer's.
func (n neighbour) speaks() bool {
	return n.backs() && n.bearing != scorer.Replaced && n.likeness >= speaksFrom
}
