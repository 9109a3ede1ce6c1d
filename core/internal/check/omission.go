package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

// omission finds a whole part of the reference left out: a member of its list, or one of its clauses.
// That counts for most where the question asks for several things.
func omission(a *align.Alignment, report func(Finding)) {
	part := func(units claim.Range, parts int, strength float64) {
		if a.Key.Demand.Several {
			strength = 1
		}
		share := min(1, 1.5*float64(parts)*a.Reference.Share(units))
		report(Finding{Kind: Omission, Strength: strength * share * max(0, 1-float64(2.5*a.Coverage(units))), Reference: units})
	}
	for _, list := range a.Reference.Lists {
		if !a.Reference.IsChoice(list) {
			for _, member := range list.Members {
				part(member, len(list.Members), 0.7)
			}
		}
	}
	if clauses := a.Reference.Clauses; len(clauses) > 1 {
		for _, c := range clauses {
			if !c.Dependent {
				part(c.Range, len(clauses), 0.3)
			}
		}
	}
}
