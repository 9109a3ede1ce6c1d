package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// bounds finds "at most 5" for "at least 5", and a bound where the other text has the bare number.
func bounds(a *align.Alignment, report func(Finding)) {
	const mostly, leftOut = 0.6, 0.8 // the share of a number that is the answer; the strength of a bound that is only missing
	for need, l := range a.Links {
		r := &a.Reference.Units[need]
		if r.Kind != claim.Number || l.Unit == align.None {
			continue
		}
		u := &a.Answer.Units[l.Unit]
		f := Finding{Quantity, stake(a, need), a.Answer.Clauses[u.Clause].Range, a.Reference.Clauses[r.Clause].Range}
		switch wanted, said := r.Limit(), u.Limit(); {
		case wanted == said:
		case wanted == -said, wanted == 0 && a.Reference.Share(one(need)) > mostly && !a.Reference.Clauses[r.Clause].Compares && !r.Quantity.About:
			report(f)
		case said == 0 && !a.Answer.Clauses[u.Clause].Compares:
			f.Kind, f.Strength = Shortfall, leftOut*f.Strength
			report(f)
		}
	}
}
