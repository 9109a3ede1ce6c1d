package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/lexdata"
)

// omission finds a whole part of the reference left out: a member of its list, or one of its clauses.
// It is a Shortfall where every part was asked for: the question counts them, or the reference is mostly their list.
func omission(a *align.Alignment, report func(Finding)) {
	demand := a.Key.Demand
	part := func(kind Kind, units claim.Range, parts int, sureness float64) {
		share := min(1, 1.5*float64(parts)*a.Reference.Share(units))
		report(Finding{Kind: kind, Strength: sureness * share * max(0, 1-float64(2*a.Coverage(units))), Reference: units})
	}
	for _, list := range a.Reference.Lists {
		if a.Reference.IsChoice(list) {
			continue
		}
		kind, sureness, whole := Omission, 1.0, claim.Range{First: list.Members[0].First, End: list.Members[len(list.Members)-1].End}
		switch share := a.Reference.Share(whole); {
		case share > 0.5 && demand.Counted:
			kind = Shortfall
		case share > 0.55 && a.Reference.Units[whole.End-1].Class != lexdata.Verb:
			kind, sureness = Shortfall, min(1, share/0.9)
		}
		for _, member := range list.Members {
			part(kind, member, len(list.Members), sureness)
		}
	}
	clauses := a.Reference.Clauses
	for _, c := range clauses {
		switch {
		case len(clauses) == 1 || c.Dependent:
		case demand.Counted && (demand.Any == 0 || demand.Any == len(clauses)) || demand.Parts == len(clauses), len(clauses) == 2 && clauses[1].Coordinate:
			part(Shortfall, c.Range, len(clauses), 1)
		case demand.Several:
			part(Omission, c.Range, len(clauses), 1)
		}
	}
}

// brokenTerm finds part of a term given for the whole, where the term is the answer: "domestic product".
func brokenTerm(a *align.Alignment, report func(Finding)) {
	for need := range a.Links {
		r := &a.Reference.Units[need]
		if r.Compound == nil && !a.Reference.Expands || r.Light || a.Reference.Needs[need].Weight == 0 || a.Links[need].Credit > 0 || a.Key.Demand.Who {
			continue
		}
		term := a.Reference.PhraseAt(need)
		if a.Reference.Expands {
			term = a.Whole()
		}
		if a.Reference.Share(term) > 0.85 && a.Coverage(term) > 0 && (need < term.End-1 || a.Reference.Expands || !r.Compound.Name) {
			report(Finding{Kind: Shortfall, Strength: 1, Reference: term})
		}
	}
}

// missingAmount finds a number left out of an answer that has nothing in its place: "June 1944" for "6 June 1944".
func missingAmount(a *align.Alignment, report func(Finding)) {
	for need := range a.Links {
		if r := &a.Reference.Units[need]; r.Kind == claim.Number && !r.Working && a.Open(need) && !a.Reference.Clauses[r.Clause].HasVerb && a.Coverage(a.Whole()) > 0 {
			report(Finding{Kind: Shortfall, Strength: min(1, 3*a.Reference.Share(one(need))), Reference: a.Reference.PhraseAt(need)})
		}
	}
}

// bareSubject finds the subject of the reference with nothing said of it. Only a question can make that an answer.
func bareSubject(a *align.Alignment, report func(Finding)) {
	if c := a.Reference.Clauses; len(a.Key.Question.Units) == 0 && len(c) == 1 && c[0].HasVerb {
		predicate := c[0].Range
		for predicate.First < predicate.End && a.Reference.Units[predicate.First].Side == claim.Subject {
			predicate.First++
		}
		if a.Reference.Share(predicate) > 0 && a.Coverage(predicate) == 0 && a.Coverage(c[0].Range) > 0 {
			report(Finding{Kind: Shortfall, Strength: 1, Reference: predicate})
		}
	}
}
