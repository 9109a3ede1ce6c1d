package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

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

// irrelevance finds the reference's news named only to be dismissed: "fusion has nothing to do with it".
func irrelevance(a *align.Alignment, report func(Finding)) {
	for i := range a.Pairings {
		p := &a.Pairings[i]
		c := &a.Answer.Clauses[p.Answer]
		if last := c.End - 1; a.Stray(last) && a.Answer.Units[last].Entry != nil && a.Answer.Units[last].Entry.Text == claim.Unaffected &&
			!a.Reference.Clauses[p.Reference].Negated && a.Sound(p) && !expected(a, last) {
			report(Finding{Negation, a.Topicality(last, p.Reference), c.Range, a.Reference.Clauses[p.Reference].Range})
		}
	}
}
