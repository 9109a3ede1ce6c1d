package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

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
