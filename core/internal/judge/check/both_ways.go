package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/lexdata"
)

// How surely a second word is offered in the first one's place, and what else a finding's strength is made of.
const (
	sideBySide = 0.65 // in one list, or in neighbouring clauses with one subject
	inOnePlace = 0.6
	asSister   = 0.7 // what is left for a word that is only of the same type
	ofDetail   = 0.4 // and for a need that weighs nearly nothing
	takenBack  = 1.3 // a denial need not be wholly on topic
)

// bothWays finds the right word offered together with its opposite or a rival, of the same thing.
func bothWays(a *align.Alignment, report func(Finding)) {
	var buffer [mostNumbers]int
	numbers := strayNumbers(a, buffer[:0])
	for need, l := range a.Links {
		n, r := &a.Reference.Needs[need], &a.Reference.Units[need]
		if l.Unit == align.None || l.Credit < halfMet || n.Weight == 0 || r.Kind == claim.Denial {
			continue
		}
		suspect := func(other int, strength float64) {
			if o := &a.Answer.Units[other]; a.Stray(other) && (!expected(a, other) || o.Entry != nil && o.Entry.Directed && a.Answer.Or) && a.Answer.Units[other].Negated == a.Answer.Units[l.Unit].Negated {
				strength *= asAlternative(a, need, other) * min(1, ofDetail+float64(2*n.Weight/a.Reference.Total))
				report(Finding{BothWays, strength, between(l.Unit, other), one(need)})
			}
		}
		for _, other := range numbers {
			if o := a.Answer.PhraseAt(other); o.End > other+1 && a.Stray(o.End-1) && a.Answer.Units[o.End-1].Kind == claim.Content {
				continue // it counts something else
			}
			if r.Kind == claim.Number && quantity.Comparable(r.Quantity, a.Answer.Units[other].Quantity) && !a.Answer.Echoes[other].Repeats.Has(key.InContext) {
				suspect(other, 1)
			}
		}
		for b := range a.Answer.Bearings(n) {
			switch {
			case b.Relation.Repeats() && !b.OfTerm && !b.ByTerm && !r.Repeated && b.Unit != l.Unit:
				report(Finding{BothWays, unsays(a, need, b.Unit), between(l.Unit, b.Unit), one(need)})
			case b.Relation.Bond == meaning.SameWay || b.Relation.Bond == meaning.OtherWay || b.Relation.Agrees():
			case b.Relation.Bond == meaning.Sister:
				suspect(b.Unit, asSister*b.Relation.Weight())
			default:
				suspect(b.Unit, b.Relation.Weight())
			}
		}
	}
}

// unsays says how surely a second use of a need's word takes the first back by denying it.
func unsays(a *align.Alignment, need, other int) float64 {
	u, o := &a.Answer.Units[a.Links[need].Unit], &a.Answer.Units[other]
	first, second := &a.Answer.Clauses[min(u.Clause, o.Clause)], &a.Answer.Clauses[max(u.Clause, o.Clause)]
	if u.Negated == o.Negated || !sharesSubject(a.Answer.Statement, first, second) || first.Supposed || second.Supposed ||
		max(first.End-first.First, second.End-second.First) > len(a.Links)+1 {
		return 0
	}
	topicality := a.Topicality(other, a.Reference.Units[need].Clause)
	return min(1, takenBack*topicality*topicality)
}

// asAlternative says how surely another unit of the answer is offered in the same place as the one linked to a need.
func asAlternative(a *align.Alignment, need, other int) float64 {
	unit := a.Links[need].Unit
	u, o := &a.Answer.Units[unit], &a.Answer.Units[other]
	if u.Compound != nil && u.Compound == o.Compound {
		return 0 // two words of one name
	}
	if u.Clause == o.Clause {
		switch list := a.Answer.ListOf(unit, other); {
		case list != nil && !list.Gloss && (list.Or || a.Answer.Clauses[u.Clause].Hedged || a.Answer.Echoes[other].Repeats.Has(key.InOptions) && a.Reference.Needs[need].Repeats.Has(key.InOptions) && len(a.Taken) <= 3):
			return 1
		case list != nil && !list.Gloss:
			return sideBySide
		case a.Answer.LongestRun.End-a.Answer.LongestRun.First == len(a.Taken) && o.Class != lexdata.Adverb && (o.Role == claim.NoRole || u.Role == claim.NoRole):
			return 1 // bare words
		case u.Role == o.Role && u.Side == o.Side && u.Segment == o.Segment && (other-unit)*(other-unit) <= 4 && u.Class == o.Class:
			return inOnePlace
		}
		return 0
	}
	first, second := &a.Answer.Clauses[min(u.Clause, o.Clause)], &a.Answer.Clauses[max(u.Clause, o.Clause)]
	topicality := a.Topicality(other, a.Reference.Units[need].Clause)
	switch {
	case second.Alternative || first.Hedged && second.Hedged:
		return (1 + topicality) / 2
	case a.Answer.Clauses[o.Clause].Supposed || a.Answer.Clauses[o.Clause].Condition || second.Reason || second.First-first.End > 2 || !sharesSubject(a.Answer.Statement, first, second):
		return 0
	}
	return sideBySide * topicality * topicality
}

const longestSubject = 8 // units

// sharesSubject reports whether the second clause has no subject but the first's.
func sharesSubject(s *claim.Statement, first, second *claim.Clause) bool {
	earlier := s.Units[first.First:min(first.End, first.First+longestSubject)]
	for i := second.First; i < min(second.End, second.First+longestSubject) && s.Units[i].Side == claim.Subject && (second.HasVerb || i+1 < second.End && !s.Units[i].Light && !s.Units[i].IsDirected() && s.Units[i+1].IsDirected()); i++ {
		if u := &s.Units[i]; u.Entry != nil && !slices.ContainsFunc(earlier, func(e claim.Unit) bool { return e.Entry != nil && e.Entry.Term == u.Entry.Term }) {
			return false
		}
	}
	return true
}
