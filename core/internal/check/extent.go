package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/quantity"
)

// extents finds "all" for "some" or "half", and "either" for "both".
func extents(a *align.Alignment, report func(Finding)) {
	for need, l := range a.Links {
		if l.Unit == align.None || l.Credit < 0.7 {
			continue
		}
		r, u := &a.Reference.Units[need], &a.Answer.Units[l.Unit]
		wanted := r.Extent
		if before := need - 1; before >= 0 && a.Open(before) && a.Reference.Units[before].Kind == claim.Number && a.Reference.Units[before].Quantity.Form == quantity.Fraction {
			wanted = claim.Some
		}
		if wanted != 0 && u.Extent != 0 && wanted != u.Extent && !r.Negated && !u.Negated && !r.Repeated && !u.Repeated {
			report(Finding{Opposite, 0.9 * a.Topicality(l.Unit, r.Clause), a.Answer.Clauses[u.Clause].Range, a.Reference.PhraseAt(need)})
		}
	}
}

// bounds finds "at most 5" for "at least 5", and a bound where the other text has the bare number.
func bounds(a *align.Alignment, report func(Finding)) {
	for need, l := range a.Links {
		r := &a.Reference.Units[need]
		if r.Kind != claim.Number || l.Unit == align.None {
			continue
		}
		u := &a.Answer.Units[l.Unit]
		f := Finding{Quantity, stake(a, need), a.Answer.Clauses[u.Clause].Range, a.Reference.Clauses[r.Clause].Range}
		switch wanted, said := r.Limit(), u.Limit(); {
		case wanted == said:
		case wanted == -said, wanted == 0 && a.Reference.Share(one(need)) > 0.6 && !a.Reference.Clauses[r.Clause].Compares && !r.Quantity.About:
			report(f)
		case said == 0 && !a.Answer.Clauses[u.Clause].Compares:
			f.Kind, f.Strength = Shortfall, 0.8*f.Strength
			report(f)
		}
	}
}

// reaches finds "as fast as" for "faster than", and "big enough" for "too big".
func reaches(a *align.Alignment, report func(Finding)) {
	for need, l := range a.Links {
		if l.Unit == align.None || !l.Relation.Agrees() || l.Credit < 0.7 {
			continue
		}
		r, u := &a.Reference.Units[need], &a.Answer.Units[l.Unit]
		differ := r.Reach != 0 && u.Reach != 0 && r.Reach != u.Reach || r.Reach == claim.Level && u.Comparative || u.Reach == claim.Level && r.Comparative
		if differ && !r.Negated && !u.Negated && !u.Repeated {
			report(Finding{Opposite, 0.9 * a.Topicality(l.Unit, r.Clause), a.Answer.Clauses[u.Clause].Range, a.Reference.PhraseAt(need)})
		}
	}
}
