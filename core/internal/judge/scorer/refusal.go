package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
)

// A refusal is a place where the answer has what a note rules out. That is often nearly the key, as a glowing splint
// is nearly a lit one, so only the very words count.
type refusal struct {
	*key.Reference
	// said runs from the first of those words to the last.
	said claim.Span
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
		hasWeighty := slices.ContainsFunc(r.Units, func(u claim.Unit) bool { return !u.Light })
		for need := range r.Units {
			if wanted := &r.Units[need]; wanted.Kind != claim.Denial && wanted.Light != hasWeighty {
				places = append(places, repeatsOf(wanted, &r.Needs[need], a))
			}
		}
		for i := 0; len(places) > 0 && i < len(places[0]); i++ {
			if first, last, ok := gather(a, places[0][i], places[1:]); ok && last-first < len(r.Units)+mostBetween {
				found = append(found, refusal{r, a.SpanOf(claim.Range{First: first, End: last + 1})})
			}
		}
	}
	return found
}

// repeatsOf returns the units of an answer that are a key's very word, denied only if that is.
func repeatsOf(wanted *claim.Unit, need *key.Need, a *key.Answer) (units []int) {
	for b := range a.Bearings(need) {
		said := &a.Units[b.Unit]
		if b.Relation.Repeats() && said.Negated == wanted.Negated && (said.Kind != claim.Number || wanted.Kind != claim.Number || quantity.SameNotation(said.Quantity, wanted.Quantity)) {
			units = append(units, b.Unit)
		}
	}
	return units
}

// gather takes the unit of each list that is nearest to one unit and in its sentence, and returns the first and the last.
func gather(a *key.Answer, anchor int, lists [][]int) (first, last int, ok bool) {
	first, last = anchor, anchor
	for _, units := range lists {
		nearest := align.None
		for _, unit := range units {
			if a.Clauses[a.Units[unit].Clause].Sentence == a.Clauses[a.Units[anchor].Clause].Sentence &&
				(nearest == align.None || max(unit-anchor, anchor-unit) < max(nearest-anchor, anchor-nearest)) {
				nearest = unit
			}
		}
		if nearest == align.None {
			return 0, 0, false
		}
		first, last = min(first, nearest), max(last, nearest)
	}
	return first, last, true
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
	isTaken, isApart, isAlone, clause := false, false, true, 0
	isIn := func(u claim.Unit) bool { return u.End > r.said.Start && u.Start < r.said.End }
	if first := slices.IndexFunc(j.Answer.Units, isIn); first >= 0 {
		clause = j.Answer.Units[first].Clause
	}
	for i, u := range j.Answer.Units {
		switch need := p.best.Taken[i]; {
		case isIn(u):
			isTaken, isApart = isTaken || need != align.None, isApart || !isKeys[i] && !u.Light
		case u.Light || j.Answer.Echoes[i].Given():
		case need != align.None, len(j.Points) == 1, u.Clause == clause && !isKeys[i]:
			isAlone = false
		}
	}
	switch isApart = isApart && !r.RefusedAlone; {
	case isAlone && (isTaken || len(j.Points) == 1), isApart && isTaken:
		return whenRefused
	case isApart && p.coverage() < inOwnWords && (p.Met() || len(j.Points) == 1):
		return besideRefused
	}
	return 1
}

func (r *refusal) explain(a *key.Answer, tell func(Reason)) {
	wanted := whole(r.Statement)
	tell(Reason{Kind: "clash", Message: "“" + a.Quote(r.said) + "” is what the key does not accept: “" + r.Quote(wanted) + "”.",
		Reference: r.Reference, InAnswer: &r.said, InReference: &wanted})
}
