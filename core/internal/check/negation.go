package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

// negation finds a claim that one text denies and the other asserts.
func negation(a *align.Alignment, report func(Finding)) {
	for i := range a.Pairings {
		p := &a.Pairings[i]
		if p.Denied == align.None || p.Turns()%2 == 0 {
			continue
		}
		reference, answer := &a.Reference.Clauses[p.Reference], &a.Answer.Clauses[p.Answer]
		var linked float64
		if answer.Negated {
			linked = deniedAndLinked(a.Answer.Statement, answer, func(unit int) bool { return !a.Stray(unit) })
		} else {
			linked = deniedAndLinked(a.Reference.Statement, reference, func(need int) bool { return !a.Open(need) })
		}
		strength := linked * a.Topicality(a.Links[p.Denied].Unit, p.Reference)
		if !answer.Negated || a.Reference.Restates {
			strength *= max(stake(a, p.Denied), min(1, 2*a.Reference.Share(reference.Range)))
		} else {
			strength *= stake(a, p.Denied)
		}
		report(Finding{Negation, strength, answer.Range, reference.Range})
	}
}

// deniedAndLinked says how much of what a clause denies is in the other text. The first word denied counts most:
// "does not make light" denies the making, and hardly the light.
func deniedAndLinked(s *claim.Statement, c *claim.Clause, linked func(unit int) bool) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for i := c.First; i < c.End; i++ {
		if u := &s.Units[i]; u.Negated && (!u.Light || linked(i)) {
			if linked(i) {
				sum += weight
			}
			total, weight = total+weight, weight/2
		}
	}
	if total == 0 {
		return 0
	}
	return sum / total
}
