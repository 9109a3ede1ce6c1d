package align

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/core/internal/sorting"
)

// matchOneToOne makes the optimal matching. Candidates fall into small groups that share no unit,
// and each is solved alone, so that long texts never need one large matrix.
func (al *Aligner) matchOneToOne(a *Alignment) {
	nodes := len(a.Links) + len(a.Taken)
	al.groups, al.places = slices.Grow(al.groups[:0], nodes)[:nodes], slices.Grow(al.places[:0], nodes)[:nodes]
	for i := range nodes {
		al.groups[i], al.places[i] = i, None
	}
	for _, c := range al.candidates {
		al.groups[al.groupOf(len(a.Links)+c.unit)] = al.groupOf(c.need)
	}
	for i := range al.candidates {
		al.candidates[i].group = al.groupOf(al.candidates[i].need)
	}
	// Package sorting and cmp.Or would make this a quarter of the time for long formulas.
	slices.SortFunc(al.candidates, func(x, y candidate) int {
		switch {
		case x.group != y.group:
			return x.group - y.group
		case x.need != y.need:
			return x.need - y.need
		}
		return x.unit - y.unit
	})
	for rest := al.candidates; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].group == rest[0].group {
			n++
		}
		al.matchGroup(a, rest[:n])
		rest = rest[n:]
	}
}

func (al *Aligner) groupOf(node int) int {
	for al.groups[node] != node {
		al.groups[node] = al.groups[al.groups[node]]
		node = al.groups[node]
	}
	return node
}

// largestGroup bounds the candidates that are matched optimally. More are matched best pair first, which takes no matrix.
const largestGroup = 400

func (al *Aligner) matchGroup(a *Alignment, group []candidate) {
	if len(group) == 1 || len(group) > largestGroup {
		sorting.SortStableFunc(group, func(x, y candidate) int { return cmp.Compare(y.weight, x.weight) })
		for i := range group {
			if c := &group[i]; a.Links[c.need].Unit == None && a.Taken[c.unit] == None {
				a.link(c)
			}
		}
		return
	}
	rowOf, columnOf := al.places[:len(a.Links)], al.places[len(a.Links):]
	rows, columns := 0, 0
	for _, c := range group {
		if rowOf[c.need] == None {
			rowOf[c.need], rows = rows, rows+1
		}
		if columnOf[c.unit] == None {
			columnOf[c.unit], columns = columns, columns+1
		}
	}
	al.matrix.Reset(rows, columns)
	for _, c := range group {
		al.matrix.Set(rowOf[c.need], columnOf[c.unit], c.weight)
	}
	pairs := al.matcher.Optimal(&al.matrix)
	for i := range group {
		c := &group[i]
		for len(pairs) > 0 && pairs[0].Row < rowOf[c.need] {
			pairs = pairs[1:]
		}
		if len(pairs) > 0 && pairs[0].Row == rowOf[c.need] && pairs[0].Col == columnOf[c.unit] {
			a.link(c)
		}
	}
}

func (a *Alignment) link(c *candidate) {
	a.Links[c.need], a.Taken[c.unit] = Link{Unit: c.unit, Relation: c.relation}, c.need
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
		case c.viaTerm, relation.Bond == meaning.Measure, bond == meaning.Measure, relation.Opposes():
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
