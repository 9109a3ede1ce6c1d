package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
)

// Plain is what can be seen of an answer with no judgement, since it is in the key's own words or their synonyms.
type Plain struct {
	// Met has the reference of each point that the answer has all of, and Whole says that those are enough.
	Met   []*key.Reference
	Whole bool
	// Only says that the answer has nothing else.
	Only bool
}

// Plain returns what is plain to see of an answer that needs so many of its key's points.
func (j *Judgement) Plain(needed int) (plain Plain) {
	if len(j.Points) == 0 || j.NonAnswer || j.Misconception != nil {
		return plain
	} else if p := j.Points[0].picking; p != nil {
		return p.Plain(p.Needed)
	}
	isLinked := func(unit int) bool {
		return slices.ContainsFunc(j.Points, func(p Point) bool { return p.Met() && isFirm(p.best, p.best.Taken[unit]) })
	}
	extra, wanted := unlinked(j.Answer, isLinked), []string(nil)
	plain.Only = extra.news == 0 && (extra.given == 0 || len(j.Answer.Lists) == 0) // in a list, even the question's word is one more answer
	for i := range j.Points {
		if at := j.plainAttempt(i, extra); at != nil {
			plain.Met, wanted = append(plain.Met, at.Reference), append(wanted, tellingWords(at.Reference.Statement)...)
		} else if j.Points[i].Met() {
			plain.Only = false
		}
	}
	plain.Whole = len(plain.Met) >= needed && j.Correct >= 0.5
	plain.Only = plain.Only && isSubset(tellingWords(j.Answer.Statement), wanted) && len(plain.Met) > 0 ||
		slices.ContainsFunc(j.Points, func(p Point) bool { return p.IsVerbatim() })
	return plain
}

// plainAttempt returns the attempt, if any, at a reference of a point that the answer has all of.
func (j *Judgement) plainAttempt(point int, extra tally) *marker.Attempt {
	if p := &j.Points[point]; !p.Met() {
		return nil
	} else if p.IsVerbatim() {
		return p.best
	}
	for i := range j.examination.Points[point] {
		at := &j.examination.Points[point][i]
		// Words of the question may be left out, unless others stand in their place.
		if missing := missingFrom(at); missing.news == 0 && !(missing.any() && extra.any()) && isFaultless(at) && at.Answer.Stance == at.Reference.Stance &&
			qualifiesAlike(at) && isSubset(tellingWords(at.Reference.Statement), tellingWords(at.Answer.Statement)) {
			return at
		}
	}
	return nil
}

func missingFrom(at *marker.Attempt) (missing tally) {
	for need := range at.Links {
		if n := &at.Reference.Needs[need]; !isFirm(at, need) && !at.Links[need].Waived {
			if missing.add(at.Reference.Statement, need, n.Echo); n.Given() && n.Weight > 0 {
				missing.news++ // the question's word is the answer
			}
		}
	}
	return missing
}

func isFaultless(at *marker.Attempt) bool {
	return !slices.ContainsFunc(at.Findings[:], func(f check.Finding) bool { return f.Strength >= shownFrom })
}

func isSubset(some, all []string) bool {
	return !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
}

// PlainFault returns the reference that the answer is a copy of but for one fault, such as another number,
// or the misconception or refused text that it has the words of, or nil.
func (j *Judgement) PlainFault() *key.Reference {
	if j.Correct >= 0.5 {
		return nil
	} else if j.Misconception != nil && missingFrom(j.mistaken.best).news == 0 {
		return j.Misconception
	}
	for i := range j.Points {
		if p := &j.Points[i]; p.refusal != nil {
			return p.refusal.Reference
		} else if p.Contradicted() && (p.exact != nil && !p.exact.Unsure || p.exact == nil && isFaultyCopy(p.clashing)) {
			return p.clashing.Reference
		}
	}
	return nil
}

func isFaultyCopy(at *marker.Attempt) bool {
	return at.Vetoed && at.Clash().Strength >= shownFrom && missingFrom(at).news <= 1 && extraBeside(at).news <= 1
}
