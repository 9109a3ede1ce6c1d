package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

// evasion finds the reference's words used in passing, while a later sentence takes the question up and answers it
// otherwise: "Acids contain hydrogen. The gas given off is carbon dioxide."
func evasion(a *align.Alignment, report func(Finding)) {
	type sentence struct {
		claim.Range
		given, strays int
		met           float64
	}
	var best, current sentence
	for i, c := range a.Answer.Clauses {
		if i == 0 || c.Sentence != a.Answer.Clauses[i-1].Sentence {
			current = sentence{Range: c.Range}
		}
		current.End = c.End
		for unit := c.First; unit < c.End; unit++ {
			switch need := a.Taken[unit]; {
			case a.Answer.Echoes[unit].Given():
				current.given++
			case need != align.None:
				current.met += float64(a.Reference.Needs[need].Weight * a.Links[need].Credit)
			case a.Stray(unit) && !expected(a, unit) && !a.Answer.Units[unit].Light:
				current.strays++
			}
		}
		switch {
		case i+1 < len(a.Answer.Clauses) && a.Answer.Clauses[i+1].Sentence == c.Sentence:
		case current.met > best.met:
			best = current
		case current.met == 0 && best.met > 0 && best.strays > 0 && current.strays > 0 && !c.Negated:
			share := float64(current.given-2*best.given) / float64(max(min(len(a.Key.Question.Units), 3), 2))
			report(Finding{Kind: Evasion, Strength: min(share, 1), Answer: current.Range})
		}
	}
}
