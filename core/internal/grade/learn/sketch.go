package learn

import (
	"strings"
	"sync/atomic"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// Prior is what the scorer makes of an answer without the teacher's marks.
type Prior struct {
	Verdict verdict.Verdict
	// Correct is the chance that the answer is correct.
	Correct float64
	// Torn says that it might as well be partial as wrong.
	Torn bool
	// Borrowed says that the references were marked answers, which are less to be trusted than an author's.
	Borrowed bool
	// Unread says that the answer could not be read whole.
	Unread bool
	Plain  scorer.Plain
}

// Sketch is all that learning needs to know of an answer. It is safe for concurrent use.
type Sketch struct {
	vector
	text  string
	prior Prior
	logit float64
	// short says that it can say the same as another answer, or its opposite, in quite other words.
	short bool
	// unreadable says that the scorer found no attempt in it, or no English.
	unreadable bool
	// exact says that a comparison of values has decided it, so that only a mark on the same value can move it.
	exact bool
	// plain is the verdict that it has earned in the key's own words: Correct, Partial or else Incorrect.
	// only says that it has no other words, so that no mark on another answer can take that away.
	plain verdict.Verdict
	only  bool

	serial uint64
	// bearings remembers how the answer stands to some marked ones: each slot has one's serial above the bearing.
	bearings [8]atomic.Uint64
}

// Log-odds from borrowed references are scaled by borrowedWeight, and lowered by borrowedDoubt.
const borrowedWeight, borrowedDoubt = 0.8, 0.9

const (
	shortUnits  = 4
	bearingBits = 3
)

var serials atomic.Uint64

// NewSketch sketches an answer that has been judged.
func NewSketch(j *scorer.Judgement, prior Prior) *Sketch {
	s := &Sketch{
		text: strings.Clone(j.Answer.Text.Source), prior: prior, logit: logit(prior.Correct), plain: verdict.Incorrect, only: prior.Plain.Only,
		short: len(j.Answer.Units) <= shortUnits, unreadable: prior.Verdict == verdict.NonAnswer || j.Answer.Text.Foreign,
		exact: j.IsExact(), serial: serials.Add(1),
	}
	s.prior.Plain = scorer.Plain{} // or the sketch would hold the key
	switch {
	case prior.Borrowed:
		s.logit = float64(s.logit*borrowedWeight) - borrowedDoubt
	case prior.Plain.Whole && prior.Verdict == verdict.Correct:
		s.plain = verdict.Correct
	case len(prior.Plain.Met) > 0 && prior.Verdict <= verdict.Partial:
		s.plain = verdict.Partial
	}
	s.vector = newVector(j.Answer)
	s.logit += thoroughness(j)
	return s
}

// thoroughness is log-odds that the scorer leaves out: teachers favour a full answer. Marks that show otherwise outweigh it.
func thoroughness(j *scorer.Judgement) float64 {
	const start, weight = -0.8, 2.6
	return start + float64(weight*(fullness(j)-0.5))
}

// fullness is an answer's length beside the references', from 0 to 1: a half where they are equal, or there are none.
func fullness(j *scorer.Judgement) float64 {
	units, wanted := float64(len(j.Answer.Units)), 0.0
	for _, references := range j.Key.Points {
		for _, r := range references {
			wanted += float64(len(r.Units)) / float64(len(references))
		}
	}
	if wanted == 0 {
		return 0.5
	}
	return units / (units + wanted)
}

// IsUnread reports whether the answer could not be read whole.
func (s *Sketch) IsUnread() bool { return s.prior.Unread }

// Size is about the bytes that the sketch holds.
func (s *Sketch) Size() int { return 224 + len(s.text) + 8*cap(s.features) }

// bearingOn compares the answer with a marked one, unless it has lately done so.
func (s *Sketch) bearingOn(marked *Sketch, c *comparer) scorer.Bearing {
	oldest := &s.bearings[0]
	for i := range s.bearings {
		if kept := s.bearings[i].Load(); kept>>bearingBits == marked.serial {
			return scorer.Bearing(kept & (1<<bearingBits - 1))
		} else if kept < oldest.Load() {
			oldest = &s.bearings[i]
		}
	}
	b := c.compare(s.text, marked.text)
	oldest.Store(marked.serial<<bearingBits | uint64(b))
	return b
}

// logit keeps to the chances from 1% to 99%, so that marks can outweigh any prior.
func logit(p float64) float64 { return logistic.Logit(min(max(p, 0.01), 0.99)) }
