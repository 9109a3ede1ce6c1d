package align

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// Pool serves a question that asks for any n things, two or more, where the references name more than n between them.
// If the answer has n of those, whichever references they come from, the ones that it leaves out are waived.
func Pool(alignments []*Alignment, n int) {
	type offer struct {
		coverage float64
		phrase   int // of the answer
	}
	var offers []offer
	parts := 0
	for _, a := range alignments {
		for _, part := range a.parts() {
			parts++
			if unit := a.mainLink(part); unit != None && !a.Answer.Units[unit].Negated {
				offers = append(offers, offer{a.Coverage(part), a.Answer.Units[unit].Phrase})
			}
		}
	}
	sorting.SortFunc(offers, func(x, y offer) int { return cmp.Or(x.phrase-y.phrase, cmp.Compare(y.coverage, x.coverage)) })
	offers = slices.CompactFunc(offers, func(x, y offer) bool { return x.phrase == y.phrase })
	if parts <= n || len(offers) < n {
		return
	}
	sorting.SortFunc(offers, func(x, y offer) int { return cmp.Compare(y.coverage, x.coverage) })
	for _, a := range alignments {
		parts, own := a.parts(), 0.0
		for _, part := range parts {
			own = max(own, a.Coverage(part))
		}
		for _, part := range parts {
			a.waive(part, min(own, offers[n-1].coverage))
		}
	}
}

// parts returns the things that a reference names: its sentences, the members of its main list, or itself.
func (a *Alignment) parts() []claim.Range {
	const mostly = 0.6
	r := a.Reference
	var sentences []claim.Range
	for i, c := range r.Clauses {
		if i > 0 && c.Sentence == r.Clauses[i-1].Sentence {
			sentences[len(sentences)-1].End = c.End
		} else {
			sentences = append(sentences, c.Range)
		}
	}
	for _, list := range r.Lists {
		if len(sentences) == 1 && !list.Gloss && r.Share(claim.Range{First: list.Members[0].First, End: list.Members[len(list.Members)-1].End}) > mostly {
			return list.Members
		}
	}
	return sentences
}

// mainLink returns the answer's unit for the part's weightiest need that is met, or None.
func (a *Alignment) mainLink(part claim.Range) int {
	unit, best := None, 0.0
	for need := part.First; need < part.End; need++ {
		if l := &a.Links[need]; l.Unit != None && l.Credit*a.Reference.Needs[need].Weight > best {
			unit, best = l.Unit, l.Credit*a.Reference.Needs[need].Weight
		}
	}
	return unit
}
