package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/lexdata"
)

// A refusal is a place where the answer has what a note rules out. That is often nearly the key, as a glowing splint
// is nearly a lit one, so only the very words count.
type refusal struct {
	*key.Reference
	// words are those of the answer, and said runs from the first to the last.
	words []claim.Span
	said  claim.Span
}

const (
	// The chances that a point is met all the same: if it rests on refused words, and if they only stand beside it.
	whenRefused, besideRefused = 0.1, 0.3
	// mostBetween is how many other words may stand among the refused ones.
	mostBetween = 1
)

// findRefusals returns each place where the words of a refused text stand together.
func findRefusals(k *key.Key, a *key.Answer) (found []refusal) {
	for _, r := range k.Refusals {
		var places [][]int
		for need := range r.Units {
			if wanted := &r.Units[need]; wanted.Kind != claim.Denial {
				places = append(places, repeatsOf(wanted, &r.Needs[need], a))
			}
		}
		for i := 0; len(places) > 0 && i < len(places[0]); i++ {
			if units := gather(a, places[0][i], places[1:]); units != nil && slices.Max(units)-slices.Min(units) < len(r.Units)+mostBetween {
				at := refusal{Reference: r, said: a.SpanOf(claim.Range{First: slices.Min(units), End: slices.Max(units) + 1})}
				for _, unit := range units {
					at.words = append(at.words, a.Units[unit].Span)
				}
				found = append(found, at)
			}
		}
	}
	return found
}

// repeatsOf returns the units of an answer that are a key's very word, denied only if that is.
func repeatsOf(wanted *claim.Unit, need *key.Need, a *key.Answer) (units []int) {
	for b := range a.Bearings(need) {
		said := &a.Units[b.Unit]
		if b.Relation.Repeats() && said.Negated == wanted.Negated && (said.Kind != claim.Number || wanted.Kind != claim.Number || isWrittenAlike(said.Quantity, wanted.Quantity)) {
			units = append(units, b.Unit)
		}
	}
	return units
}

// isWrittenAlike tells "3.5" from "3.50", and "20" from "20 m/s".
func isWrittenAlike(a, b *quantity.Quantity) bool {
	return quantity.SameNotation(a, b) && a.Unit == b.Unit && (a.Step == b.Step || min(a.Step, b.Step) == 0)
}

// gather returns a unit with the one of each list that is nearest to it, or nil if a list has none in its sentence.
func gather(a *key.Answer, anchor int, lists [][]int) []int {
	gathered := []int{anchor}
	for _, units := range lists {
		nearest := align.None
		for _, unit := range units {
			if a.Clauses[a.Units[unit].Clause].Sentence == a.Clauses[a.Units[anchor].Clause].Sentence &&
				(nearest == align.None || max(unit-anchor, anchor-unit) < max(nearest-anchor, anchor-nearest)) {
				nearest = unit
			}
		}
		if nearest == align.None {
			return nil
		}
		gathered = append(gathered, nearest)
	}
	return gathered
}

// heedRefusals takes away each point that rests on what its note rules out. The note of a list holds for every member.
func (j *Judgement) heedRefusals() {
	if len(j.refusals) == 0 {
		return
	}
	isKeys := j.keysOwnWords()
	for i := range j.Points {
		for at := range j.refusals {
			r, p := &j.refusals[at], &j.Points[i]
			if r.Point != i && !j.areMembers || p.IsVerbatim() {
				continue
			}
			if chance := j.chanceAfter(r, p, isKeys); chance < 1 {
				*p = Point{Correct: min(p.Correct, chance), best: p.best, clashing: p.clashing, refusal: r}
			}
		}
	}
}

// keysOwnWords says of each unit of the answer whether it is the question's, or that of a reference which it meets.
func (j *Judgement) keysOwnWords() []bool {
	isKeys := make([]bool, len(j.Answer.Units))
	for unit := range isKeys {
		isKeys[unit] = j.Answer.Echoes[unit].Given()
		for i := range j.Points {
			p := &j.Points[i]
			if need, r := p.best.Taken[unit], p.best.Reference; need != align.None && (p.Met() || len(j.Points) == 1) {
				isKeys[unit] = isKeys[unit] || slices.Contains(repeatsOf(&r.Units[need], &r.Needs[need], j.Answer), unit)
			}
		}
	}
	return isKeys
}

// chanceAfter is the most that a refusal leaves to a point, and 1 if it is only made in passing. One that is
// a part of the key, as "energy" is of "kinetic energy", counts only where nothing stands beside it.
func (j *Judgement) chanceAfter(r *refusal, p *Point, isKeys []bool) float64 {
	isIn := func(u claim.Unit) bool {
		overlaps := func(s claim.Span) bool { return u.End > s.Start && u.Start < s.End }
		return overlaps(r.said) && slices.ContainsFunc(r.words, overlaps)
	}
	first := slices.IndexFunc(j.Answer.Units, isIn)
	if first < 0 {
		return 1
	}
	isTaken, isApart, isListed, isAlone := false, false, false, true
	for i, u := range j.Answer.Units {
		switch isLinked := p.best.Taken[i] != align.None; {
		case isIn(u):
			isTaken, isApart = isTaken || isLinked, isApart || !isKeys[i]
		case u.Working, u.Operator, u.Kind == claim.Number && i+1 < len(j.Answer.Units) && j.Answer.Units[i+1].Operator,
			!isLinked && (u.Light || j.Answer.Echoes[i].Given()):
		case isLinked, len(j.Points) == 1, u.Clause == j.Answer.Units[first].Clause && !isKeys[i]:
			isAlone, isListed = false, isListed || isLinked && j.Answer.ListOf(i, first) != nil
		}
	}
	switch isApart = isApart && !r.RefusedAlone; {
	case isAlone && (isTaken || len(j.Points) == 1), isApart && isTaken:
		return whenRefused
	case isApart && isListed && len(j.Points) == 1, isApart && p.coverage() < inOwnWords && (p.Met() || len(j.Points) == 1), p.Met() && lacksQualifier(p.best, first):
		return besideRefused
	}
	return 1
}

// lacksQualifier reports whether a unit of the answer stands without the key's word before it, or any other:
// "a permeable membrane" for "a partially permeable membrane".
func lacksQualifier(at *marker.Attempt, unit int) bool {
	need := at.Taken[unit]
	if need < 1 || unit > 0 && at.Stray(unit-1) {
		return false
	}
	qualifier := &at.Reference.Units[need-1]
	return at.Open(need-1) && at.Reference.Needs[need-1].Weight > 0 && qualifier.End+1 == at.Reference.Units[need].Start && qualifier.Class != lexdata.Verb
}

func (r *refusal) explain(a *key.Answer, tell func(Reason)) {
	wanted := whole(r.Statement)
	tell(Reason{Kind: "clash", Message: "“" + a.Quote(r.said) + "” is what the key does not accept: “" + r.Quote(wanted) + "”.",
		Reference: r.Reference, InAnswer: &r.said, InReference: &wanted})
}
