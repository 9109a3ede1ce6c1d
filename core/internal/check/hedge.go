package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/core/internal/quantity"
	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// bothWays finds the right word offered together with its opposite or a rival, of the same thing.
func bothWays(a *align.Alignment, report func(Finding)) {
	var buffer [mostNumbers]int
	numbers := strayNumbers(a, buffer[:0])
	for need, l := range a.Links {
		n, r := &a.Reference.Needs[need], &a.Reference.Units[need]
		if l.Unit == align.None || l.Credit < 0.5 || n.Weight == 0 || r.Kind == claim.Denial {
			continue
		}
		suspect := func(other int, strength float64) {
			if o := &a.Answer.Units[other]; a.Stray(other) && (!expected(a, other) || o.Entry != nil && o.Entry.Directed && a.Answer.Or) && a.Answer.Units[other].Negated == a.Answer.Units[l.Unit].Negated {
				strength *= asAlternative(a, need, other) * min(1, 0.4+float64(2*n.Weight/a.Reference.Total))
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
				suspect(b.Unit, 0.7*b.Relation.Weight())
			default:
				suspect(b.Unit, b.Relation.Weight())
			}
		}
	}
}

// unsays says how surely a second use of a need's word takes the first back: by denying it, or by offering it in another role.
func unsays(a *align.Alignment, need, other int) float64 {
	u, o := &a.Answer.Units[a.Links[need].Unit], &a.Answer.Units[other]
	first, second := &a.Answer.Clauses[min(u.Clause, o.Clause)], &a.Answer.Clauses[max(u.Clause, o.Clause)]
	switch {
	case u.Role != o.Role && (u.Role == claim.Source && o.Role == claim.Goal || u.Role == claim.Goal && o.Role == claim.Source):
	case u.Role != o.Role && second.Alternative && first != second:
	case u.Negated != o.Negated && sharesSubject(a.Answer.Statement, first, second) && !first.Supposed && !second.Supposed && first.End-first.First <= len(a.Links)+1 && second.End-second.First <= len(a.Links)+1:
	default:
		return 0
	}
	topicality := a.Topicality(other, a.Reference.Units[need].Clause)
	return min(1, 1.3*topicality*topicality)
}

// asAlternative says how surely another unit of the answer is offered in the same place as the one linked to a need.
func asAlternative(a *align.Alignment, need, other int) float64 {
	unit := a.Links[need].Unit
	u, o := &a.Answer.Units[unit], &a.Answer.Units[other]
	if u.Clause == o.Clause {
		switch list := a.Answer.ListOf(unit, other); {
		case list != nil && !list.Or && o.IsDirected() && other > 0 && a.Answer.Units[other-1].Phrase == o.Phrase && !a.Answer.Units[other-1].Degree && !a.Answer.Units[other-1].Repeated:
			return 0 // it has a subject of its own: "mass the same, weight less"
		case list != nil && !list.Gloss && (list.Or || a.Answer.Clauses[u.Clause].Hedged || a.Answer.Echoes[other].Repeats.Has(key.InOptions) && a.Reference.Needs[need].Repeats.Has(key.InOptions) && len(a.Taken) <= 3):
			return 1
		case list != nil && !list.Gloss && u.Kind == claim.Label && len(a.Reference.Lists) == 0 && !a.Answer.Echoes[other].Given() && len(a.Taken) <= 4:
			return 0.9
		case list != nil && !list.Gloss:
			return 0.65
		case a.Answer.LongestRun.End-a.Answer.LongestRun.First == len(a.Taken) && o.Class != lexdata.Adverb && (o.Role == claim.NoRole || u.Role == claim.NoRole):
			return 1 // bare words
		case other == unit-1 && o.Entry != nil && o.Entry.Steady:
			return 1 // "equally fast"
		case u.Role == o.Role && u.Side == o.Side && u.Segment == o.Segment && (other-unit)*(other-unit) <= 4 && u.Class == o.Class:
			return 0.6
		}
		return 0
	}
	first, second := &a.Answer.Clauses[min(u.Clause, o.Clause)], &a.Answer.Clauses[max(u.Clause, o.Clause)]
	topicality := a.Topicality(other, a.Reference.Units[need].Clause)
	switch {
	case second.Alternative || first.Hedged && second.Hedged:
		return (1 + topicality) / 2
	case asksAbout(a, o.Clause, u.Clause) && !a.Answer.Clauses[o.Clause].Condition:
		return 0.9
	case a.Answer.Clauses[o.Clause].Supposed || a.Answer.Clauses[o.Clause].Condition || second.Reason || second.First-first.End > 2 || !sharesSubject(a.Answer.Statement, first, second):
		return 0
	}
	return 0.65 * topicality * topicality
}

// asksAbout reports whether the question's verb is that of one clause of the answer, while another has a different verb.
func asksAbout(a *align.Alignment, clause, other int) bool {
	hasVerb := func(clause int, is func(unit int) bool) bool {
		c := &a.Answer.Clauses[clause]
		for i := c.First; i < min(c.End, c.First+longestSubject); i++ {
			if u := &a.Answer.Units[i]; u.Class == lexdata.Verb && u.Role == claim.NoRole && !u.Light && is(i) {
				return true
			}
		}
		return false
	}
	given := func(unit int) bool { return a.Answer.Echoes[unit].Given() }
	return hasVerb(clause, given) && !hasVerb(other, given) && hasVerb(other, func(unit int) bool { return a.Stray(unit) && a.Answer.Echoes[unit].Agrees == 0 })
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

// surplus finds a member of the answer's list that no reference has, beside one that the reference wants:
// "wind, solar and coal". Where the question asks for things, a wrong one among them is no harmless detail.
func surplus(a *align.Alignment, report func(Finding)) {
	for _, list := range a.Answer.Lists {
		wanted, strays, stray := 0.0, 0, claim.Range{}
		for _, member := range list.Members {
			isStray := true
			for unit := member.First; unit < member.End; unit++ {
				if need := a.Taken[unit]; need != align.None && a.Reference.Total > 0 {
					wanted += a.Reference.Needs[need].Weight * a.Links[need].Credit / a.Reference.Total
				}
				isStray = isStray && a.Stray(unit) && !expected(a, unit) && !a.Answer.Units[unit].Negated && !a.Answer.Units[unit].Light
			}
			if isStray {
				strays, stray = strays+1, member
			}
		}
		if strays == 0 || list.Gloss {
			continue
		}
		f := Finding{Kind: Surplus, Strength: min(wanted, 1), Answer: stray}
		switch bare := !a.Answer.Clauses[a.Answer.Units[stray.First].Clause].HasVerb; {
		case list.Or && (strays > 1 || bare && !list.Slashed):
			f.Kind = BothWays
		case a.Key.Demand.Counted || a.Key.Demand.Any > 0:
		case bare && !list.Slashed:
			f.Strength *= min(1, 0.5+float64(0.25*float64(strays)))
		default:
			f.Strength /= 2
		}
		report(f)
	}
}

// guesses finds bare words of one field around the one that is wanted: "incas aztecs mayans".
func guesses(a *align.Alignment, report func(Finding)) {
	const mostWords, near = 12, 0.2
	met, run := a.Met(), a.Answer.LongestRun
	if met.End-met.First != 1 || run.End-run.First != len(a.Taken) || len(a.Taken) > mostWords || a.Answer.Units[met.First].Entry == nil {
		return
	}
	wanted, others := &a.Answer.Units[met.First], 0
	for unit := range a.Taken {
		u := &a.Answer.Units[unit]
		if a.Stray(unit) && !expected(a, unit) && u.Entry != nil && u.Class == wanted.Class && (u.Compound == nil || u.Compound != wanted.Compound) &&
			(u.Entry.Rarity == 1 || a.Key.Dictionary.Nearness(wanted.Entry, u.Entry) > near) {
			others++
		}
	}
	if others > 1 {
		report(Finding{Kind: BothWays, Strength: 1, Answer: run})
	}
}

// eitherOr finds a second, unrelated explanation offered beside the right one: "either because … or because …".
func eitherOr(a *align.Alignment, report func(Finding)) {
	met := a.Met()
	if met.First == met.End || !slices.ContainsFunc(a.Answer.Text.Words[:min(len(a.Answer.Text.Words), longestSubject)], func(w reading.Word) bool { return w.Text == "either" }) || a.Reference.Or || !a.Answer.Or {
		return
	}
	for _, c := range a.Answer.Clauses {
		if c.HasVerb && c.End > c.First && (c.First >= met.End || c.End <= met.First) && a.Stray(c.End-1) && !expected(a, c.End-1) {
			report(Finding{Kind: BothWays, Strength: 0.9, Answer: between(min(c.First, met.First), max(c.End, met.End)-1)})
		}
	}
}

// looseList finds "or" between two things that the reference wants both of.
func looseList(a *align.Alignment, report func(Finding)) {
	for _, list := range a.Answer.Lists {
		first, second := list.Members[0].End-1, list.Members[1].End-1
		if x, y := a.Taken[first], a.Taken[second]; list.Or && !list.Gloss && !list.Slashed && x != align.None && y != align.None && !a.Answer.Units[first].Negated {
			if wanted := a.Reference.ListOf(x, y); wanted != nil && !wanted.Or {
				report(Finding{BothWays, 0.65 * min(1, 1.5*a.Reference.Share(between(x, y))), between(first, second), between(x, y)})
			}
		}
	}
}
