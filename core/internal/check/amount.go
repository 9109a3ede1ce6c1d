package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

// missingAmount finds a number left out of an answer that has nothing in its place: "June 1944" for "6 June 1944".
func missingAmount(a *align.Alignment, report func(Finding)) {
	for need := range a.Links {
		if r := &a.Reference.Units[need]; r.Kind == claim.Number && !r.Working && a.Open(need) && !a.Reference.Clauses[r.Clause].HasVerb && a.Coverage(a.Whole()) > 0 {
			report(Finding{Kind: Shortfall, Strength: min(1, 3*a.Reference.Share(one(need))), Reference: a.Reference.PhraseAt(need)})
		}
	}
}
