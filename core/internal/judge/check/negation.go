package check

import "github.com/gistmark/gistmark/core/internal/judge/align"

// negation finds a claim that one text denies and the other asserts.
func negation(a *align.Alignment, report func(Finding)) {
	for i := range a.Pairings {
		p := &a.Pairings[i]
		if p.Denial.Sureness == 0 || len(p.Opposed)%2 == 1 != p.Exchange.Converse {
			continue
		}
		reference, answer, need := &a.Reference.Clauses[p.Reference], &a.Answer.Clauses[p.Answer], p.Denial.Need
		strength := p.Denial.Sureness * a.Topicality(a.Links[need].Unit, p.Reference)
		strength *= max(stake(a, need), min(1, 2*a.Reference.Share(reference.Range)))
		if a.Reference.Units[need].Repeated {
			strength /= 2 // the reference may deny it in one place and assert it in another
		}
		report(Finding{Negation, strength, answer.Range, reference.Range})
	}
}
