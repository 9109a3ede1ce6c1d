package check

import "github.com/gistmark/gistmark/core/internal/judge/align"

// roles finds two things that have changed places: who eats whom, from where to where, which is heavier.
func roles(a *align.Alignment, report func(Finding)) {
	for i := range a.Pairings {
		p := &a.Pairings[i]
		strength := p.Exchange.Sureness
		switch {
		case p.Exchange.Converse && p.Turns()%2 == 0:
			continue
		case p.Denial.Sureness > 0:
			strength /= 3 // "mice do not eat owls" is true too
		}
		report(Finding{Role, strength, a.Answer.Clauses[p.Answer].Range, a.Reference.Clauses[p.Reference].Range})
	}
}
