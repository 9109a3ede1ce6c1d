package check

import "github.com/gistmark/gistmark/core/internal/judge/align"

// opposites finds a word of the reference turned into its opposite, with nothing to turn it back.
func opposites(a *align.Alignment, report func(Finding)) {
	const wholeClause = 0.8 // the most that a detail stakes by turning its clause round
	for i := range a.Pairings {
		p := &a.Pairings[i]
		if p.Turns()%2 == 0 {
			continue
		}
		for _, need := range p.Opposed {
			l := &a.Links[need]
			atStake := max(stake(a, need), min(wholeClause, a.Reference.Share(a.Reference.Clauses[p.Reference].Range)))
			if a.Reference.Clauses[p.Reference].Condition && a.Answer.Clauses[p.Answer].Condition && len(a.Answer.Clauses) == 2 {
				atStake = 1 // the same outcome is given for the opposite case
			}
			strength := l.Relation.Weight() * atStake * a.Topicality(l.Unit, p.Reference)
			report(Finding{Opposite, strength, a.Answer.Clauses[p.Answer].Range, a.Reference.PhraseAt(need)})
		}
	}
}
