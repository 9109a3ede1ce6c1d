package align

import (
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
)

// Denial says that one of two paired clauses denies what the other asserts.
type Denial struct {
	// Sureness runs from 0, for no such difference, to 1.
	Sureness float64
	// Need is the linked unit of the reference that it bears on most.
	Need int
}

// A side is one text's half of a pairing.
type side struct {
	*claim.Statement
	clause    *claim.Clause
	alignment *Alignment
	// other is the other side's clause.
	other    int
	isAnswer bool
}

func (a *Alignment) sides(p *Pairing) (reference, answer side) {
	return side{a.Reference.Statement, &a.Reference.Clauses[p.Reference], a, p.Answer, false},
		side{a.Answer.Statement, &a.Answer.Clauses[p.Answer], a, p.Reference, true}
}

// paired reports whether a unit is linked within the pairing.
func (s side) paired(unit int) bool {
	a := s.alignment
	if s.isAnswer {
		return a.Taken[unit] != None && a.isFirm(a.Taken[unit]) && a.Reference.Units[a.Taken[unit]].Clause == s.other
	}
	return a.isFirm(unit) && a.Answer.Units[a.Links[unit].Unit].Clause == s.other
}

// free reports whether a unit is linked to nothing, and says something.
func (s side) free(unit int) bool {
	a := s.alignment
	if s.isAnswer {
		return a.Stray(unit)
	}
	return a.Links[unit].Unit == None && a.Reference.Needs[unit].Weight > 0
}

// isFirm reports whether a need is linked closely enough that denying one of the two words denies the other.
func (a *Alignment) isFirm(need int) bool {
	l := &a.Links[need]
	return l.Unit != None && l.Relation.Strength >= firmFrom && l.Relation.Bond != meaning.Measure
}

const (
	longestScope = 24  // units of a clause that are looked at
	firmFrom     = 55  // a link's strength
	prevented    = 0.9 // the sureness of a denial by a word such as "refuses"
	negligible   = 0.01
)

// hindrance returns a free word that does the work of a denial ("prevents", "zero"), or None.
func (s side) hindrance() int {
	for i := s.clause.First; i < min(s.clause.End, s.clause.First+longestScope); i++ {
		if u := &s.Units[i]; (u.Hinders || u.IsZero()) && s.free(i) {
			return i
		}
	}
	return None
}

// denies reports whether the clause is negative. "Nothing stops it" is not.
func (s side) denies() bool {
	at := s.hindrance()
	return s.clause.Negated && (at == None || !s.Units[at].Negated || !s.Units[at].Prevents)
}

// focus says how much of what the clause denies is paired. The first word denied counts most:
// "does not make light" denies the making, and hardly the light.
func (s side) focus() float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for i := s.clause.First; i < s.clause.End && weight > negligible; i++ {
		if u := &s.Units[i]; u.Negated && (s.paired(i) || !u.Light && s.free(i) || !u.Light && total == 0) {
			if s.paired(i) {
				sum += weight
			}
			total, weight = total+weight, weight/2
		}
	}
	return sum / max(total, negligible)
}

// findDenial looks for a linked word that only one clause denies, unless the other denies it in other words.
func (a *Alignment) findDenial(p *Pairing) Denial {
	reference, answer := a.sides(p)
	negative, positive := reference, answer
	if reference.denies() == answer.denies() {
		return a.findUnmatchedPrevention(p, reference, answer)
	} else if answer.denies() {
		negative, positive = answer, reference
	}
	denied := a.deniedNeed(p)
	if denied == None {
		return Denial{}
	}
	if at := positive.hindrance(); at != None && len(p.Opposed) == 0 && !positive.Units[at].Negated {
		if positive.clause == reference.clause {
			a.Links[at].Credit = deniedOppositeCredit
		}
		return Denial{}
	}
	if a.Links[denied].Relation.Opposes() {
		return Denial{1, denied}
	}
	return Denial{negative.focus(), denied}
}

// deniedNeed returns the weightiest need that is denied on one side only, or None.
func (a *Alignment) deniedNeed(p *Pairing) int {
	denied, best := None, 0.0
	for _, need := range p.Needs {
		r, u := &a.Reference.Units[need], &a.Answer.Units[a.Links[need].Unit]
		if (r.Kind == claim.Denial) != (u.Kind == claim.Denial) && !r.Negated && !u.Negated {
			return None // "no force" for "the force is zero"
		}
		rank := a.Reference.Needs[need].Weight + a.Reference.Needs[need].Worth
		if a.Links[need].Relation.Opposes() {
			rank += 4
		}
		if (r.Negated != u.Negated || r.Negated && a.Answer.Clauses[p.Answer].Negated && u.Kind != claim.Denial) && rank > best && a.isFirm(need) {
			denied, best = need, rank
		}
	}
	return denied
}

// findUnmatchedPrevention finds "she gave it up" for "she refused to give it up": a word that prevents
// what follows it in one clause, while the other has nothing that could stand for that word.
func (a *Alignment) findUnmatchedPrevention(p *Pairing, reference, answer side) Denial {
	for _, pair := range [...][2]side{{reference, answer}, {answer, reference}} {
		one, other := pair[0], pair[1]
		at := one.hindrance()
		if at == None || !one.Units[at].Prevents || one.clause.Negated || other.clause.Negated || !other.clause.HasVerb ||
			at+1 == one.clause.End || !one.paired(at+1) || len(p.Opposed) > 0 {
			continue
		}
		for i := other.clause.First; i < min(other.clause.End, other.clause.First+longestScope); i++ {
			if u := &other.Units[i]; other.free(i) && (u.Role == claim.NoRole || u.Hinders) && !u.Light {
				return Denial{}
			}
		}
		if one.clause == answer.clause {
			return Denial{prevented, a.Taken[at+1]}
		}
		return Denial{prevented, at + 1}
	}
	return Denial{}
}
