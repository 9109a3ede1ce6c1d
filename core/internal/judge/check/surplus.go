package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// surplus finds a member of the answer's list that no reference has, beside one that the reference wants:
// "wind, solar and coal". Where the question asks for things, a wrong one among them is no harmless detail.
// Another name after an "or" is a second guess.
func surplus(a *align.Alignment, report func(Finding)) {
	for _, list := range a.Answer.Lists {
		wanted, stray := 0.0, claim.Range{}
		for _, member := range list.Members {
			isStray := true
			for unit := member.First; unit < member.End; unit++ {
				if need := a.Taken[unit]; need != align.None && a.Reference.Total > 0 {
					wanted += a.Reference.Needs[need].Weight * a.Links[need].Credit / a.Reference.Total
				}
				isStray = isStray && a.Stray(unit) && !expected(a, unit) && !a.Answer.Units[unit].Negated && !a.Answer.Units[unit].Light
			}
			if isStray {
				stray = member
			}
		}
		if stray.End == 0 || list.Gloss {
			continue
		}
		if entry := a.Answer.Units[stray.End-1].Entry; list.Or && !list.Slashed && entry != nil && entry.Name {
			report(Finding{Kind: BothWays, Strength: min(wanted, 1), Answer: stray})
		} else if a.Key.Demand.Counted || a.Key.Demand.Any > 0 || !list.Slashed && !a.Answer.Clauses[a.Answer.Units[stray.First].Clause].HasVerb {
			report(Finding{Kind: Surplus, Strength: min(wanted, 1), Answer: stray})
		}
	}
}
