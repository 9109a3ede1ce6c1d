package check

import "github.com/gistmark/gistmark/core/internal/judge/align"

// brokenTerm finds part of a term given alone for the whole, where the term is the answer: "intestine" for "small intestine".
func brokenTerm(a *align.Alignment, report func(Finding)) {
	const wholly = 0.85
	for need := range a.Links {
		r := &a.Reference.Units[need]
		if r.Compound == nil || r.Light || a.Reference.Needs[need].Weight == 0 || a.Links[need].Credit > 0 || a.Key.Demand.Who {
			continue
		}
		term := a.Reference.PhraseAt(need)
		if len(a.Taken) < term.End-term.First && a.Reference.Share(term) > wholly && a.Coverage(term) > 0 && (need < term.End-1 || !r.Compound.Name) {
			report(Finding{Kind: Shortfall, Strength: 1, Reference: term})
		}
	}
}
