// Package scorer is the one seam between reading an answer and marking it.
//
// It joins the matcher and the language model into the chances that each point is met and that it is contradicted,
// and gives the reasons. With no model it has the matcher alone. Its callers see the internals of neither.
package scorer

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/judge/value"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// Scorer is safe for concurrent use.
type Scorer struct {
	matcher *marker.Model
	model   *entail.Model
	weights *Weights
}

// New returns a Scorer. The model may be nil.
func New(model *entail.Model) (*Scorer, error) {
	matcher, err := marker.Shipped()
	if err != nil {
		return nil, err
	}
	weights, err := shipped()
	return &Scorer{matcher, model, weights}, err
}

// Matcher returns a Scorer that runs no model.
func (s *Scorer) Matcher() *Scorer {
	alone := *s
	alone.model = nil
	return &alone
}

// HasModel reports whether the Scorer runs a model.
func (s *Scorer) HasModel() bool { return s.model != nil }

// Judgement is what the scorer makes of an answer.
type Judgement struct {
	Key    *key.Key
	Answer *key.Answer
	Points []Point
	// Correct is the chance that a teacher would call the whole answer correct.
	Correct float64
	// Misconception is the one that the answer states, or nil.
	Misconception *key.Reference
	// NonAnswer says that the text makes no attempt.
	NonAnswer bool
	// Unread says that the texts were too long for the model to read whole, so that the chances are the matcher's.
	Unread bool
	// Unchecked is a stretch that the answer adds, and that the key can neither confirm nor refute. It may be empty.
	Unchecked claim.Span

	examination *marker.Examination
	mistaken    Point
	refusals    []refusal
	// areMembers says that the points are those of a Pick.
	areMembers  bool
	isPadded    bool
	valueAnswer *value.Answer
}

const (
	statedFrom     = 0.5
	misconceivedBy = 0.1 // how much less likely than the best reference a misconception may be, and still count
	// mostlyCovered is the coverage from which an answer has a misconception's words.
	mostlyCovered = 0.75
)

// Judge judges an answer that needs so many of its key's points.
func (s *Scorer) Judge(k *key.Key, text string, needed int) *Judgement {
	j := s.match(k, text)
	var sitting *entail.Sitting
	if s.model != nil && !j.isDecided() && !j.NonAnswer && !j.Answer.Text.Foreign {
		sitting = s.model.Begin()
	}
	s.settle(j, needed, sitting)
	if len(k.Picks) > 0 && !j.IsVerbatim() && !j.isDecided() {
		s.judgePicks(j, sitting)
		j.Correct = j.Points[0].Correct
	}
	if len(j.Points) > 0 && !j.IsVerbatim() {
		j.weighSurplus()
	}
	if m := &j.mistaken; m.Correct >= statedFrom && !j.IsVerbatim() && (j.Correct < 0.5 || m.best.IsOnTopic()) &&
		(m.coverage() >= mostlyCovered || m.Correct > j.Correct-misconceivedBy) {
		j.Misconception = m.best.Reference
		j.Correct = min(j.Correct, 1-m.Correct)
	}
	return j
}

// settle gives the points their final chances, by the model too if there is a sitting, and the answer its own.
func (s *Scorer) settle(j *Judgement, needed int, sitting *entail.Sitting) {
	if sitting != nil {
		s.read(j, sitting)
		for i := range j.Points {
			j.Points[i].narrow(sitting)
		}
	}
	for i := range j.Points {
		s.heedOtherReferences(&j.Points[i])
	}
	if needed < len(j.Points) {
		j.shareOut()
	}
	j.holdToValues()
	j.heedRefusals()
	j.Correct = j.weakestNeeded(needed)
}

// match is the matcher's own judgement of each point.
func (s *Scorer) match(k *key.Key, text string) *Judgement {
	e := marker.Examine(k, k.Read(text))
	j := &Judgement{Key: k, Answer: e.Answer, Points: make([]Point, len(e.Points)), NonAnswer: e.IsNonAnswer(), examination: e, refusals: findRefusals(k, e.Answer)}
	for i, attempts := range e.Points {
		if others := unlisted(attempts); len(others) > 0 {
			attempts = others
		}
		j.Points[i] = matchedPoint(s.matcher.JudgePoint(attempts))
	}
	if len(e.Misconceptions) > 0 {
		j.mistaken = matchedPoint(s.matcher.JudgePoint(e.Misconceptions))
	}
	s.compareValues(j)
	return j
}

// unlisted leaves out the attempts at lists, which are judged member by member unless the answer is the very list.
func unlisted(attempts []marker.Attempt) []marker.Attempt {
	isList := func(at marker.Attempt) bool { return at.Reference.IsList && !at.Verbatim }
	if len(attempts) == 0 || len(attempts[0].Key.Picks) == 0 {
		return attempts
	}
	return slices.DeleteFunc(slices.Clone(attempts), isList)
}

// IsVerbatim reports whether the answer is the whole key, word for word.
func (j *Judgement) IsVerbatim() bool { return len(j.Points) == 1 && j.Points[0].IsVerbatim() }

// weakestNeeded is the chance of the least likely of the points that are needed. A contradicted point is never spare.
func (j *Judgement) weakestNeeded(needed int) float64 {
	if len(j.Points) == 0 {
		return 0
	}
	ranked := j.ranked()
	chance := ranked[needed-1].Correct
	for _, spare := range ranked[needed:] {
		if spare.Contradicted() && spare.IsDenied() {
			chance = min(chance, 1-spare.Contradicts)
		}
	}
	return chance
}

// ranked has the likeliest point first.
func (j *Judgement) ranked() []*Point {
	ranked := make([]*Point, len(j.Points))
	for i := range ranked {
		ranked[i] = &j.Points[i]
	}
	sorting.SortStableFunc(ranked, func(a, b *Point) int { return cmp.Compare(b.Correct, a.Correct) })
	return ranked
}

// Clone returns a copy whose points may be changed.
func (j *Judgement) Clone() *Judgement {
	c := *j
	c.Points = slices.Clone(j.Points)
	return &c
}

// WordedMisconception returns the misconception that a text states in much the same words, or nil. It runs no model.
func (s *Scorer) WordedMisconception(k *key.Key, text string) *key.Reference {
	if len(k.Misconceptions) == 0 {
		return nil
	}
	if m := matchedPoint(s.matcher.JudgePoint(marker.Misconceptions(k, k.Read(text)))); m.Met() && m.coverage() >= mostlyCovered {
		return m.best.Reference
	}
	return nil
}
