package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/judge/value"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// An exact is the comparison with a value that has decided a point.
type exact struct {
	value.Comparison
	value *value.Value
}

// The chances that a comparison gives: when it is sure of a right answer, and when it only leans that way.
const surelyRight, perhapsRight = marker.NearlyCertain, 0.65

// Meets reports whether the matcher finds that a phrase says what a key of one point does.
func (s *Scorer) Meets(k *key.Key, phrase string) bool {
	j := s.match(k, phrase)
	return j.Points[0].Met() && !j.NonAnswer
}

// compareValues decides each point that has a value for a reference, unless the answer cannot be read as one.
func (s *Scorer) compareValues(j *Judgement) {
	values := j.Key.Values
	if values == nil {
		return
	}
	j.valueAnswer = values.NewAnswer(j.Answer.Text.Source)
	for i, attempts := range j.examination.Points {
		p := &j.Points[i]
		e, at := j.bestValue(attempts)
		prose := slices.DeleteFunc(slices.Clone(unlisted(attempts)), func(at marker.Attempt) bool { return at.Reference.Value != nil })
		switch {
		case e == nil, j.NonAnswer && e.Verdict < value.Partly && (e.Verdict == value.Unread || e.Unsure || j.Answer.Shrugs):
		case e.Verdict == value.Unread:
			p.isGuess = e.Unsure && len(prose) == 0
		case e.Verdict == value.Right && len(j.Points) > 1 && isMisplaced(at):
		case e.Verdict == value.Right && at.Features.Vetoes(check.Opposite) && j.turnsQuestion(): // "it ended in 1914", asked when it began
		case e.Verdict == value.Right && (j.denies(e.said()) && !slices.ContainsFunc(at.Reference.Units, isNegated) || at.Findings[check.Pile].Strength >= shownFrom && len(j.Answer.Units) > 2*len(at.Links)+floodFrom):
			p.isGuess = true
		case e.Verdict != value.Right && len(prose) > 0:
			*p = matchedPoint(s.matcher.JudgePoint(prose))
			p.fallback = &fallback{e, at, prose}
		default:
			p.decideBy(e, at)
			j.NonAnswer = false
		}
	}
	if e, at := j.bestValue(j.examination.Misconceptions); e != nil && e.Verdict == value.Right && (at.Verbatim || !j.IsExact() || !j.Points[0].Met()) {
		j.mistaken.decideBy(e, at)
	} else if m := j.mistaken.best; m != nil && (j.IsExact() && j.Points[0].Met() || e != nil && e.Verdict != value.Unread && m.Reference.Value != nil) {
		j.mistaken.decideBy(&exact{Comparison: value.Comparison{Verdict: value.Wrong}}, m)
	}
}

// turnsQuestion reports whether the answer has, in words, the opposite of one of the question's.
func (j *Judgement) turnsQuestion() bool {
	for i, echo := range j.Answer.Echoes {
		if echo.TurnsQuestion && !j.Answer.Units[i].Operator {
			return true
		}
	}
	return false
}

func isNegated(u claim.Unit) bool { return u.Negated }

// denies reports whether a denial covers a number in a stretch of the answer, from further off than values look.
func (j *Judgement) denies(said claim.Span) bool {
	return slices.ContainsFunc(j.Answer.Units, func(u claim.Unit) bool {
		return u.Negated && u.Kind == claim.Number && u.Start < said.End && u.End > said.Start
	})
}

// A fallback is a comparison that stands unless the answer meets one of the point's references in prose.
type fallback struct {
	*exact
	attempt *marker.Attempt
	prose   []marker.Attempt
}

// inProse returns those of a point's attempts that are left for the model to read.
func (p *Point) inProse(attempts []marker.Attempt) []marker.Attempt {
	switch {
	case p.exact != nil:
		return nil
	case p.fallback != nil:
		return p.fallback.prose
	}
	return attempts
}

// bestValue returns the best comparison with the attempts' references, or nil if none is a value.
func (j *Judgement) bestValue(attempts []marker.Attempt) (best *exact, at *marker.Attempt) {
	for i := range attempts {
		v := attempts[i].Reference.Value
		if v == nil || i > 0 && v == attempts[i-1].Reference.Value {
			continue
		}
		if c := v.Compare(j.valueAnswer); best == nil || c.Beats(&best.Comparison) {
			best, at = &exact{c, v}, &attempts[i]
		}
	}
	return best, at
}

// isMisplaced reports whether a value is there only as one of a list that has too many.
func isMisplaced(at *marker.Attempt) bool {
	return at.Features[marker.Coverage] >= mostlyCovered && max(at.Findings[check.Surplus].Strength, at.Findings[check.BothWays].Strength) >= shownFrom
}

func (p *Point) decideBy(e *exact, at *marker.Attempt) {
	contradicts := p.Contradicts
	*p = Point{Correct: surelyRight, best: at, clashing: at, exact: e}
	if e.Unsure {
		p.Correct = perhapsRight
	}
	switch e.Verdict {
	case value.Partly:
		p.Correct, p.Begun = 1-p.Correct, 1
	case value.Wrong:
		if p.Correct, p.Contradicts = 1-p.Correct, contradicts; !at.Key.Rubric && !e.Hedged {
			p.Contradicts = surelyRight
		}
	}
}

// holdToValues has the last word on the points that were judged as prose: no model may pass a wrong value.
func (j *Judgement) holdToValues() {
	for i := range j.Points {
		switch p := &j.Points[i]; {
		case p.exact != nil:
		case p.fallback != nil && !p.Met():
			chance := p.Correct
			p.decideBy(p.fallback.exact, p.fallback.attempt)
			p.Correct = max(p.Correct, chance)
		case p.isGuess:
			p.Correct = min(max(p.Correct, 1-perhapsRight), perhapsRight)
		case p.Met() && !p.IsVerbatim():
			j.refuseWrongValue(p)
		}
	}
}

// refuseWrongValue takes back a point whose sentence the answer has with another value in it.
func (j *Judgement) refuseWrongValue(p *Point) {
	if within := p.best.Reference.Within; within != nil {
		if c, conflicts := within.Conflicts(j.valueAnswer); conflicts {
			p.decideBy(&exact{c, within}, p.best)
			p.Correct = 1 - surelyRead
			return
		}
	}
	if p.best.Vetoed && p.best.Clash().Kind == check.Quantity {
		p.Correct, p.Contradicts, p.clashing = 1-perhapsRight, surelyRight, p.best
	}
}

func (j *Judgement) isDecided() bool {
	return len(j.Points) > 0 && !slices.ContainsFunc(j.Points, func(p Point) bool { return p.exact == nil })
}

// IsExact reports whether a comparison of values has surely decided every point.
func (j *Judgement) IsExact() bool {
	return len(j.Points) > 0 && !slices.ContainsFunc(j.Points, func(p Point) bool { return p.exact == nil || p.exact.Unsure })
}

// ValueAdvice returns what a comparison has to tell a student whose answer is not right, or "".
func (j *Judgement) ValueAdvice() string {
	for i := range j.Points {
		if e := j.Points[i].exact; e != nil && e.Advice != "" && !j.Points[i].Met() && (len(j.Points) == 1 || e.Verdict == value.Partly) {
			return e.Advice
		}
	}
	return ""
}

// ValueCredit returns the share that a comparison gave a point, and reports whether there was one.
func (p *Point) ValueCredit() (float64, bool) {
	switch {
	case p.exact == nil || p.Met() != (p.exact.Verdict == value.Right):
		return 0, false
	case p.Met():
		return 1, true
	}
	return p.exact.Credit, true
}

func (e *exact) said() claim.Span { return claim.Span{Start: e.Start, End: e.End} }

// explain tells the one reason that a comparison has. It tells none that a teacher's mark has overruled.
func (e *exact) explain(at *marker.Attempt, status Status, tell func(Reason)) {
	said, wanted := e.said(), claim.Span{End: len(at.Reference.Text.Source)}
	r := Reason{Kind: "clash", Reference: at.Reference, InAnswer: &said, InReference: &wanted}
	phrase := "is not "
	switch {
	case (status == Met) != (e.Verdict == value.Right):
		return
	case status == Met:
		r.Kind, phrase = "match", "is "
	case e.Hedged:
		tell(Reason{Kind: "clash", Message: "“" + at.Answer.Quote(said) + "” gives more than one answer.", InAnswer: &said})
		return
	case e.Verdict == value.Partly:
		r.Kind, phrase = "missing", "falls short of "
	case status == Missing:
		tell(Reason{Kind: "missing", Message: "Nothing in the answer is " + e.value.Describe() + ".", Reference: at.Reference, InReference: &wanted})
		return
	}
	if e.Unsure {
		phrase = "perhaps " + phrase
	}
	r.Message = "“" + at.Answer.Quote(said) + "” " + phrase + "what the key asks for: " + e.value.Describe() + "."
	tell(r)
}
