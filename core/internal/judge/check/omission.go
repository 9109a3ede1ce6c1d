package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/lexdata"
)

// omission finds a whole part of the reference left out where every part was asked for: a member of the list that the
// reference mostly is, or one of the clauses that the question counts or that "and" joins.
func omission(a *align.Alignment, report func(Finding)) {
	const (
		mostly, wholly = 0.55, 0.9 // shares of the reference that a list is
		slack          = 1.5       // a part may weigh so much less than the others, and count in full
	)
	part := func(units claim.Range, parts int, sureness float64) {
		share := min(1, slack*float64(parts)*a.Reference.Share(units))
		report(Finding{Kind: Shortfall, Strength: sureness * share * max(0, 1-float64(2*a.Coverage(units))), Reference: units})
	}
	demand, clauses := a.Key.Demand, a.Reference.Clauses
	for _, list := range a.Reference.Lists {
		whole := claim.Range{First: list.Members[0].First, End: list.Members[len(list.Members)-1].End}
		share := a.Reference.Share(whole)
		if a.Reference.IsChoice(list) || share <= mostly || !demand.Counted && a.Reference.Units[whole.End-1].Class == lexdata.Verb {
			continue
		}
		if demand.Counted {
			share = wholly
		}
		for _, member := range list.Members {
			part(member, len(list.Members), min(1, share/wholly))
		}
	}
	counted := demand.Counted && (demand.Any == 0 || demand.Any == len(clauses)) || demand.Parts == len(clauses)
	for _, c := range clauses {
		if len(clauses) > 1 && !c.Dependent && (counted || len(clauses) == 2 && clauses[1].Coordinate) {
			part(c.Range, len(clauses), 1)
		}
	}
}
