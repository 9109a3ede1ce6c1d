package measure

import (
	"cmp"
	"math"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/lexdata"
)

// taxonomy computes one WordNet measure over the nouns or the verbs, by the rules of WordNet::Similarity 2.05.
//
// Every measure is a function of a synset above both senses, through that synset's worth (its depth or its
// information content) and each sense's reach (its distance from there, or its own information content).
type taxonomy struct {
	table   *lexdata.Table
	measure Measure
	pos     lexdata.POS
	nodes   map[lexdata.Synset]*node
}

// root is the virtual synset above all the tops.
const root lexdata.Synset = 0

type node struct {
	id      lexdata.Synset
	worth   float64
	parents []*node
	// above holds the node itself and its ancestors, by falling id, so that each comes before its hypernyms.
	above  []step
	forked bool // it has more than one chain to the root
	chains [][]link
	// meetings are those of the columns' words at this node.
	meetings []meeting
	// The last sense that chosen compared this one with, and the result: a pair meets at several nodes.
	lastPartner   *node
	lastCloseness float64
}

type step struct {
	*node
	edges int
}

// link is a node of one sense's chain, with that sense's reach.
type link struct {
	id           lexdata.Synset
	worth, reach float64
}

func newTaxonomy(table *lexdata.Table, measure Measure, pos lexdata.POS) *taxonomy {
	top := &node{}
	top.above = []step{{top, 0}}
	if measure == WUP {
		top.worth = 1
	}
	return &taxonomy{table, measure, pos, map[lexdata.Synset]*node{root: top}}
}

func (t *taxonomy) node(id lexdata.Synset) *node {
	if n := t.nodes[id]; n != nil {
		return n
	}
	n := &node{id: id}
	t.nodes[id] = n
	switch t.measure {
	case WUP:
		n.worth = float64(t.table.Depth(id))
	case RES, JCN, LIN:
		n.worth = t.table.InformationContent(id)
	}
	hypernyms := t.table.Hypernyms(nil, id)
	if len(hypernyms) == 0 {
		hypernyms = []lexdata.Synset{root}
	}
	n.above = append(make([]step, 0, 1+len(t.node(hypernyms[0]).above)), step{n, 0})
	for _, hypernym := range hypernyms {
		parent := t.node(hypernym)
		n.parents, n.forked = append(n.parents, parent), parent.forked || len(hypernyms) > 1
		for _, s := range parent.above {
			n.above = append(n.above, step{s.node, s.edges + 1})
		}
	}
	if len(hypernyms) > 1 {
		sorting.SortFunc(n.above, func(a, b step) int { return cmp.Or(cmp.Compare(b.id, a.id), a.edges-b.edges) })
		n.above = slices.CompactFunc(n.above, func(a, b step) bool { return a.node == b.node })
	}
	return n
}

func (t *taxonomy) reach(sense *node, to step) float64 {
	switch {
	case t.measure == RES:
		return 0
	case t.measure == JCN, t.measure == LIN:
		return sense.worth
	case t.measure == WUP && sense.forked:
		return float64(distanceUp(sense, to))
	}
	return float64(to.edges)
}

// distanceUp returns the fewest edges between a sense and its ancestor, which may be by way of a higher node.
func distanceUp(sense *node, to step) int {
	fewest, ours := to.edges, sense.above
	for _, higher := range to.above {
		for ours[0].node != higher.node {
			ours = ours[1:]
		}
		fewest = min(fewest, ours[0].edges+higher.edges)
	}
	return fewest
}

// closeness rises with the measure, given a shared ancestor's worth and the sum of two reaches.
func (t *taxonomy) closeness(worth, reaches float64) float64 {
	switch t.measure {
	case WUP:
		return 2 * worth / (2*worth + reaches)
	case RES:
		return worth
	case JCN:
		return 1 / (1 + (reaches - 2*worth))
	case LIN:
		return 2 * worth / reaches
	}
	return 1 / (1 + reaches)
}

// scale returns the function from closeness to the measure's own value, or to a value from 0 to 1.
func (t *taxonomy) scale(raw bool) func(closeness float64) float64 {
	uses := float64(t.table.TaggedUses(t.pos))
	longestPath := 2 * 20.0 // twice the depth of WordNet 3.0
	if t.pos == lexdata.Verb {
		longestPath = 2 * 14
	}
	switch {
	case t.measure == LCH && raw:
		return func(c float64) float64 { return math.Log(longestPath * c) }
	case t.measure == LCH:
		most := math.Log(longestPath)
		return func(c float64) float64 { return math.Log(longestPath*c) / most }
	case t.measure == RES && !raw:
		most := math.Log(uses)
		return func(c float64) float64 { return min(1, c/most) }
	case t.measure == JCN && raw:
		// At distance 0 the Perl module pretends that a hundredth of a use is missing.
		most := -1 / math.Log((uses-0.01)/uses)
		return func(c float64) float64 { return min(most, c/(1-c)) }
	}
	return func(c float64) float64 { return c }
}

// choosy reports whether some ancestor that two senses share might promise more than they score.
// WUP and RES consider only the lowest node that each pair of chains shares; an uncounted one has no
// information content, and WUP takes the deepest even where another would score more.
func (t *taxonomy) choosy(a, b *node) bool {
	return t.measure == WUP && (a.forked || b.forked) || t.measure == RES && a.worth == 0 && b.worth == 0
}

// chosen returns the closeness through the worthiest of those lowest nodes, the nearest among equals.
func (t *taxonomy) chosen(a, b *node) float64 {
	if b.lastPartner == a {
		return b.lastCloseness
	}
	worth, reaches := -1.0, 0.0
	for _, ours := range t.chains(a) {
		for _, theirs := range t.chains(b) {
			i, j := 0, 0
			for ours[i].id != theirs[j].id {
				if ours[i].id > theirs[j].id {
					i++
				} else {
					j++
				}
			}
			if w, r := ours[i].worth, ours[i].reach+theirs[j].reach; w > worth || w == worth && r < reaches {
				worth, reaches = w, r
			}
		}
	}
	b.lastPartner, b.lastCloseness = a, t.closeness(worth, reaches)
	return b.lastCloseness
}

// chains returns every route from a sense to the root.
func (t *taxonomy) chains(sense *node) [][]link {
	if sense.chains == nil {
		t.climb(sense, sense, make([]link, 0, len(sense.above)))
	}
	return sense.chains
}

func (t *taxonomy) climb(sense, at *node, chain []link) {
	to := sense.above[slices.IndexFunc(sense.above, func(s step) bool { return s.node == at })]
	chain = append(chain, link{at.id, at.worth, t.reach(sense, to)})
	if at.id == root {
		sense.chains = append(sense.chains, slices.Clone(chain))
	}
	for _, parent := range at.parents {
		t.climb(sense, parent, chain)
	}
}
