package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/sorting"
)

// contrasts finds two contrasts joined the wrong way. From "a short string is high and a long one low" it takes
// that short goes with high, and so finds "short strings sound lower", in whatever words that is put.
func contrasts(a *align.Alignment, report func(Finding)) {
	all := a.Reference.Contrasts
	for i, one := range all {
		for _, other := range all[i+1:] {
			if max(one[0], other[0]) >= min(one[1], other[1]) || one[0] == other[0] || one[1] == other[1] ||
				a.Reference.Units[max(one[0], other[0])].Segment == a.Reference.Units[min(one[1], other[1])].Segment {
				continue // the reference does not have them in two halves
			}
			wrong, kept := 0.0, false
			var said claim.Range
			for half := range 2 {
				_, right := joined(a, one[half], other[half], one[1-half], other[1-half])
				kept = kept || right
				if units, ok := joined(a, one[half], other[1-half], one[1-half], other[half]); ok {
					wrong, said = wrong+0.7, units
				}
			}
			if !kept {
				report(Finding{Binding, min(wrong, 1), said, between(one[0], other[0])})
			}
		}
	}
}

// joined reports whether the answer says x and y of one thing: in one sentence, as the first or the last two of the four.
func joined(a *align.Alignment, x, y, notX, notY int) (claim.Range, bool) {
	var buffer [4]int
	places := buffer[:0]
	for i, need := range [...]int{x, y, notX, notY} {
		if l := &a.Links[need]; l.Unit != align.None && !l.Shared && l.Relation.Agrees() && l.Credit >= 0.7 && !a.Answer.Units[l.Unit].Repeated {
			places = append(places, l.Unit)
		} else if i < 2 {
			return claim.Range{}, false
		}
	}
	units := between(places[0], places[1])
	first, last := &a.Answer.Units[units.First], &a.Answer.Units[units.End-1]
	if a.Answer.Clauses[first.Clause].Sentence != a.Answer.Clauses[last.Clause].Sentence || first.Negated || last.Negated ||
		first.Side == claim.Standard || last.Side == claim.Standard {
		return units, false
	}
	if len(places) < 4 {
		return units, len(places) == 2 && (first.Segment == last.Segment || last.Clause-first.Clause == 1 && a.Answer.Clauses[first.Clause].Condition)
	}
	sorting.Sort(places)
	return units, units == between(places[0], places[1]) || units == between(places[2], places[3])
}
