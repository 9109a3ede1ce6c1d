// Package learn adapts the marker to a teacher's marks for one item, and compares answers with each other.
//
// An answer becomes a Sketch. Fit makes a Model of the marked ones, which corrects the marker's odds for any other
// by Gaussian-process classification. docs/learning.md gives the method and its figures.
package learn

import (
	"sync/atomic"

	"github.com/gistmark/gistmark/core/internal/logistic"
	"github.com/gistmark/gistmark/core/internal/scorer"
)

// Verdict is one of the five verdicts.
type Verdict uint8

// The verdicts.
const (
	Correct Verdict = iota
	Partial
	Contradictory
	Incorrect
	NonAnswer
	verdicts = iota
)

// Prior is what the marker makes of an answer without the teacher's marks.
type Prior struct {
	Verdict Verdict
	// Correct is the chance that the answer is correct.
	Correct float64
	// Borrowed says that the references were marked answers, which are less to be trusted than an author's.
	Borrowed bool
	// Unread says that the answer could not be read whole.
	Unread bool
}

// Sketch is all that learning needs to know of an answer. It is safe for concurrent use.
type Sketch struct {
	gist
	vector
	prior Prior
	logit float64
	// firm says that only the mark of a like answer may change the prior: the answer is a reference word for word,
	// or the marker found nothing in it to read.
	firm bool

	serial uint64
	// bearings remembers how the answer stands to some marked ones: each slot has one's serial above the bearing.
	bearings [8]atomic.Uint64
}

// Log-odds from borrowed references are scaled by borrowedWeight, and lowered by borrowedDoubt.
const borrowedWeight, borrowedDoubt = 0.8, 0.3

var serials atomic.Uint64

// NewSketch sketches an answer that has been judged.
func NewSketch(j *scorer.Judgement, prior Prior, exactSpelling bool) *Sketch {
	s := &Sketch{gist: newGist(j.Key, j.Answer, exactSpelling), prior: prior, logit: logit(prior.Correct), serial: serials.Add(1)}
	s.firm = prior.Verdict == NonAnswer || j.Answer.Text.Foreign || j.IsVerbatim()
	if prior.Verdict == NonAnswer && s.shrugs && !exactSpelling {
		s.gist = gist{shrugs: true, literal: true} // all pleas of ignorance say the same
	}
	if j.IsExact() {
		s.firm, s.outcome = true, uint8(prior.Verdict)+1
	}
	if prior.Borrowed {
		s.logit = float64(s.logit*borrowedWeight) - borrowedDoubt
	}
	s.vector = newVector(j, s.logit)
	s.logit += thoroughness(j)
	return s
}

// thoroughness is log-odds that the marker leaves out: teachers favour an answer that is full and keeps to the point.
// Marks that show otherwise outweigh it.
func thoroughness(j *scorer.Judgement) float64 {
	const start, fullnessWeight, strayingWeight = -0.2, 2.6, 0.9
	strays := 0.0
	for i := range j.Answer.Units {
		if isStray(j.Answer, i) {
			strays++
		}
	}
	return start + float64(fullnessWeight*(fullness(j)-0.5)) - strayingWeight*strays/(strays+4)
}

// Exact returns the prior of an answer that a comparison of values has surely decided, and reports whether one has.
func (s *Sketch) Exact() (Prior, bool) { return s.prior, s.outcome != 0 }

// IsUnread reports whether the answer could not be read whole.
func (s *Sketch) IsUnread() bool { return s.prior.Unread }

// Size is about the bytes that the sketch holds.
func (s *Sketch) Size() int { return 224 + 48*cap(s.atoms) + 8*cap(s.features) }

// bearingOn compares the answer with a marked one, unless it has lately done so.
func (s *Sketch) bearingOn(marked *Sketch, c *comparer) bearing {
	oldest := &s.bearings[0]
	for i := range s.bearings {
		if kept := s.bearings[i].Load(); kept>>bearingBits == marked.serial {
			return bearing(kept & (1<<bearingBits - 1))
		} else if kept < oldest.Load() {
			oldest = &s.bearings[i]
		}
	}
	b := c.compare(&s.gist, &marked.gist)
	oldest.Store(marked.serial<<bearingBits | uint64(b))
	return b
}

// logit keeps to the chances from 1% to 99%, so that marks can outweigh any prior.
func logit(p float64) float64 { return logistic.Logit(min(max(p, 0.01), 0.99)) }
