package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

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

// causes finds a cause given as the effect, and the effect as its cause.
func causes(a *align.Alignment, report func(Finding)) {
	var turned [claim.Effect + 1]float64
	kept, first, last := 0.0, len(a.Taken), 0
	for need, l := range a.Links {
		r := &a.Reference.Units[need]
		if l.Unit == align.None || r.Causal == 0 || r.Repeated || r.Kind == claim.Denial {
			continue
		}
		switch u, worth := &a.Answer.Units[l.Unit], float64(a.Reference.Needs[need].Worth*l.Credit); {
		case u.Causal == 0 || u.Repeated:
		case u.Causal == r.Causal:
			kept += worth
		default:
			turned[r.Causal] += worth
			first, last = min(first, l.Unit), max(last, l.Unit)
		}
	}
	if cause, effect := turned[claim.Cause], turned[claim.Effect]; cause > 0 && effect > 0 {
		strength := (cause + effect) / (cause + effect + 2*kept) * min(1, 3*min(cause, effect))
		report(Finding{Role, strength, between(first, last), a.Whole()})
	}
}

// landmark finds the wanted term named only as what another thing is measured against: "Saturn is bigger than Jupiter".
func landmark(a *align.Alignment, report func(Finding)) {
	met := a.Met()
	if len(a.Reference.Clauses) != 1 || a.Reference.Clauses[0].HasVerb || met.First == met.End || len(a.Answer.Clauses) > 1 {
		return
	}
	u, r, subject := &a.Answer.Units[met.First], &a.Reference.Units[a.Taken[met.First]], &a.Answer.Units[0]
	if u.Side == claim.Standard && r.Side != claim.Standard && u.Kind == claim.Content && !u.Repeated && a.Stray(0) && subject.Class == r.Class {
		report(Finding{Role, 1, a.Answer.Clauses[0].Range, a.Whole()})
	}
}
