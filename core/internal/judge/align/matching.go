package align

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
)

// matchOneToOne makes the weightiest links first. On real answers an optimal matching marks no better.
func (al *Aligner) matchOneToOne(a *Alignment) {
	// Package sorting would make this a quarter of the time for long formulas.
	slices.SortFunc(al.candidates, func(x, y candidate) int {
		if x.weight != y.weight {
			return cmp.Compare(y.weight, x.weight)
		}
		return cmp.Or(x.need-y.need, x.unit-y.unit)
	})
	for _, c := range al.candidates {
		if a.Links[c.need].Unit == None && a.Taken[c.unit] == None {
			a.Links[c.need], a.Taken[c.unit] = Link{Unit: c.unit, Relation: c.relation}, c.need
		}
	}
}

const secondHand = 0.4 // what is left of a link to a word that already stands for a different one

// share lets one word of the answer stand for several of the reference: "faster" for "rate increases", "CO2" for "carbon dioxide".
func (al *Aligner) share(a *Alignment) {
	for _, c := range al.candidates {
		l, first := &a.Links[c.need], a.Taken[c.unit]
		r := &a.Reference.Units[c.need]
		if first == None || l.Unit != None && !l.Shared || r.Kind == claim.Denial {
			continue
		}
		relation, sameClause := c.relation, a.Reference.Units[first].Clause == r.Clause
		switch bond := a.Links[first].Relation.Bond; {
		case relation.Opposes() && !(sameClause && (a.Links[first].Relation.Opposes() || relation.Bond == meaning.OtherWay && first == c.need+1)):
			continue
		case r.Repeated && relation.Repeats() && !c.viaTerm:
			if !a.hasLinkedNeighbour(c.need) {
				relation.Strength /= 3 // the "same" of "same shape" says nothing of "same size"
			}
		case c.viaTerm, relation.Bond == meaning.Measure, relation.Opposes():
		case sameClause && (r.Degree || r.Inverted || relation.Bond == meaning.SameWay || bond == meaning.SameWay):
		default:
			relation.Strength = uint8(secondHand * float64(relation.Strength))
		}
		if l.Unit == None || relation.Strength > l.Relation.Strength {
			*l = Link{Unit: c.unit, Relation: relation, Shared: true}
		}
	}
}

// hasLinkedNeighbour reports whether another unit near a need, in the same segment, has a word of the answer to itself.
func (a *Alignment) hasLinkedNeighbour(need int) bool {
	for i := max(need-4, 0); i < min(need+5, len(a.Links)); i++ {
		if l := &a.Links[i]; l.Unit != None && !l.Shared && a.Reference.Units[i].Segment == a.Reference.Units[need].Segment {
			return true
		}
	}
	return false
}
