package learn

import "slices"

// The chances at which a restrained one is held.
const (
	heldAt   = 0.45 // not correct, and for review
	unsureAt = 0.65 // correct, and for review
	sureAt   = 0.8  // correct, and just sure enough to need none
)

const (
	// outbacked is the share of a clashing example's likeness that a backer needs to prevail.
	outbacked = 0.6
	// manyMarks can turn a verdict together. Of fewer, one must speak for it.
	manyMarks = 8
	// The marker tells two answers apart when its log-odds for them differ by so much: slightly, and plainly.
	slightly, plainly = 0.8, 3
)

// restrain holds a chance back from where only a mark that does not bear on the answer would take it.
func (j *Judge) restrain(s *Sketch, chance float64) float64 {
	prior := s.prior.Correct
	rises := chance > prior
	switch {
	case s.prior.Borrowed && chance > heldAt && (j.isCrossed(true) || j.isGuessed()):
		return heldAt // the prior was itself carried from a mark
	case len(j.marks) == 0, s.firm && (s.prior.Verdict == Correct || !j.isBacked(rises)):
		return prior
	case rises && (j.isCrossed(true) || prior < 0.5 && (!j.mayTurn(s, true) || j.isGuessed() && (len(j.marks) < manyMarks || chance < unsureAt))):
		return min(chance, max(prior, heldAt))
	case !rises && (j.isShielded(s) || prior >= 0.5 && j.backer(false) == nil && !j.mayTurn(s, false)):
		return max(chance, min(prior, sureAt))
	case !rises && prior >= 0.5 && !j.mayTurn(s, false):
		return max(chance, min(prior, 1-heldAt))
	case (prior < 0.5 || s.prior.Borrowed) && j.isAltered(true):
		return min(chance, unsureAt)
	case prior >= 0.5 && j.isAltered(false) && j.overruled() < 2:
		return max(chance, 1-unsureAt)
	}
	return chance
}

func (j *Judge) isBacked(correct bool) bool {
	backer := j.backer(correct)
	return backer != nil && backer.likeness >= likeFrom
}

// isAltered reports whether the backer on one side differs from the answer in a way that may matter.
func (j *Judge) isAltered(correct bool) bool {
	backer := j.backer(correct)
	return backer != nil && (backer.bearing == altered || backer.bearing == replaced)
}

// isGuessed reports whether all that speaks for the answer is a mark on one with another word in the place of its own.
func (j *Judge) isGuessed() bool {
	backer := j.backer(true)
	return backer != nil && backer.bearing == replaced && !slices.ContainsFunc(j.near[side(true)], func(n neighbour) bool {
		return n.backs() && n.bearing != replaced && n.likeness >= outbacked*backer.likeness
	})
}

// isCrossed reports whether the likest example on one side clashes with the answer, and no other there makes up for that.
func (j *Judge) isCrossed(correct bool) bool {
	near, backer := j.near[side(correct)], j.backer(correct)
	return len(near) > 0 && near[0].bearing == clashing && near[0].isClose &&
		(backer == nil || backer.likeness < outbacked*near[0].likeness)
}

// isShielded reports whether the answer would fall only by a mark on one that clashes with it. Among many marks that one
// must be nearly its copy: between looser ones, the clash is as often beside the point.
func (j *Judge) isShielded(s *Sketch) bool {
	return j.isCrossed(false) && j.overruled() < 2 &&
		(len(j.marks) < manyMarks || len(s.atoms) <= shortAtoms || j.near[side(false)][0].likeness >= copyFrom)
}

// overruled counts the near examples that the marker took for correct, and the teacher did not.
func (j *Judge) overruled() int {
	count := 0
	for _, n := range j.near[side(false)] {
		if n.likeness >= crossesFrom && j.sketches[n.example].prior.Verdict == Correct {
			count++
		}
	}
	return count
}

// backer returns the likest example on one side that does not clash with the answer, if any is like it at all.
func (j *Judge) backer(correct bool) *neighbour {
	near := j.near[side(correct)]
	for i := range near {
		if near[i].backs() {
			return &near[i]
		}
	}
	return nil
}

// mayTurn reports whether the marks are ground for overturning the marker's verdict, to correct or from it.
// One mark is none if the marker already sees why that answer deserves it and this one does not.
func (j *Judge) mayTurn(s *Sketch, correct bool) bool {
	if len(j.marks) >= manyMarks {
		return !correct || j.backer(true) != nil
	}
	return slices.ContainsFunc(j.near[side(correct)], func(n neighbour) bool { return n.backs() && !j.toldApart(s, n.example, slightly) })
}

// toldApart reports whether the marker puts an example further towards its mark than the answer, by some log-odds.
func (j *Judge) toldApart(s *Sketch, example int, by float64) bool {
	lead := logit(j.sketches[example].prior.Correct) - logit(s.prior.Correct)
	if j.marks[example] == Correct {
		return lead > by
	}
	return -lead > by
}

func (n *neighbour) backs() bool { return n.bearing != clashing && n.likeness >= backsFrom }
