package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// gainsaying finds the reference put after "it is not true that". That denies the whole sentence, and not just the
// next few words, so it is as plain as a no for a yes.
func gainsaying(a *align.Alignment, report func(Finding)) {
	for i := range a.Pairings {
		p := &a.Pairings[i]
		said, wanted := &a.Answer.Clauses[p.Answer], &a.Reference.Clauses[p.Reference]
		if !said.Gainsaid || said.Negated != wanted.Negated == (len(p.Opposed)%2 == 1 != p.Exchange.Converse) || p.Exchange.Sureness > 0 && !p.Exchange.Converse {
			continue
		}
		shared := float64(len(p.Needs)) / float64(max(countClaimed(a.Answer.Statement, said), countClaimed(a.Reference.Statement, wanted), 1))
		report(Finding{Stance, min(shared, 1), said.Range, wanted.Range})
	}
}

func countClaimed(s *claim.Statement, c *claim.Clause) (n int) {
	for i := c.First; i < c.End; i++ {
		if s.Units[i].Kind != claim.Denial {
			n++
		}
	}
	return n
}
