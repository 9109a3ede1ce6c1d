package learn

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/meaning"
)

// A bearing is how one answer stands to another.
type bearing uint8

const (
	apart    bearing = iota
	same             // they say the same thing
	clashing         // they differ in a denial, an opposite, a number, a label or who does what
	altered          // they differ in a word or two or in their order, which may or may not matter
)

// mostLoose bounds the atoms of each answer that are compared each with each, so that long answers cost only their length.
const mostLoose = 24

// A comparer holds working memory. It is not safe for concurrent use.
type comparer struct {
	dictionary *meaning.Dictionary
	// pairs holds the atoms that stand for each other, and onlyA and onlyB the rest.
	pairs        []pair
	onlyA, onlyB []int
	a, b         []atom
	// relations holds those between the atoms that are not identical.
	relations []relation
}

type relation struct {
	pair
	meaning.Relation
}

// A pair is an index into each answer's atoms.
type pair struct {
	a, b    int
	opposed bool
}

func (c *comparer) compare(a, b *gist) bearing {
	if a.literal || b.literal {
		if a.wording == b.wording && slices.EqualFunc(a.atoms, b.atoms, func(x, y atom) bool { return x.id == y.id }) {
			return same
		} else if a.exact {
			return clashing
		}
		return apart
	}
	if a.stance|b.stance == claim.Both && a.stance != b.stance {
		return clashing
	}
	c.a, c.b = a.atoms, b.atoms
	c.pairIdentical()
	c.pairRelated()
	switch {
	case c.denies() || c.hasRivals() || c.bounds() || c.hedges(a, b) || c.swaps() || c.reorders(a.ordered && b.ordered):
		return clashing
	case a.stance == b.stance && a.telling == b.telling && a.shrugs == b.shrugs && c.leavesNothing() && c.keepsStructure(a.ordered || b.ordered):
		return same
	case c.leavesNothing() || c.substitutes():
		return altered
	}
	return apart
}

// denies reports whether one answer affirms something that the other denies.
// A denial and an opposite in one clause cancel out: "it is not closed", "it is open".
func (c *comparer) denies() bool {
	var turned, opposed, cancelled, bothDeny [256]bool
	for _, p := range c.pairs {
		if c.a[p.a].is(negated) && c.b[p.b].is(negated) {
			bothDeny[c.a[p.a].clause] = true
		}
	}
	for _, p := range c.pairs {
		x, y := &c.a[p.a], &c.b[p.b]
		switch opposite, differ := p.opposed != (x.is(inverted) != y.is(inverted)), x.is(negated) != y.is(negated); {
		case opposite && differ:
			cancelled[x.clause] = true
		case opposite:
			opposed[x.clause] = true
		case differ && bothDeny[x.clause] && x.role == y.role && (x.role == claim.Agent || x.role == claim.Patient):
			// The passive moves a word into the reach of a denial, or out of it.
		case differ:
			turned[x.clause] = true
		}
	}
	for _, p := range c.pairs {
		if clause := c.a[p.a].clause; opposed[clause] || turned[clause] && !cancelled[clause] {
			return true
		}
	}
	return hasDenial(c.a) != hasDenial(c.b) && !slices.Contains(cancelled[:], true) && (c.deniesAlone(c.a, c.onlyA, true) || c.deniesAlone(c.b, c.onlyB, false))
}

func isDenial(a atom) bool { return a.is(negated|prevents) || a.kind == claim.Denial }

func hasDenial(atoms []atom) bool { return slices.ContainsFunc(atoms, isDenial) }

// deniesAlone reports whether an answer denies, in words that the other lacks, something in a clause that they share.
func (c *comparer) deniesAlone(atoms []atom, only []int, isA bool) bool {
	var shared [256]bool
	for _, p := range c.pairs {
		if isA {
			shared[c.a[p.a].clause] = true
		} else {
			shared[c.b[p.b].clause] = true
		}
	}
	return slices.ContainsFunc(only, func(i int) bool { return isDenial(atoms[i]) && shared[atoms[i].clause] })
}

// hasRivals reports whether each answer has another number, label or member of a closed set.
func (c *comparer) hasRivals() bool {
	return slices.ContainsFunc(c.relations, func(r relation) bool { return r.Bond == meaning.ListedRival && c.isLoose(r.pair) })
}

// bounds reports whether a number is exact in one answer and a bound in the other, or two kinds of bound.
func (c *comparer) bounds() bool {
	return slices.ContainsFunc(c.pairs, func(p pair) bool { return c.a[p.a].bound != c.b[p.b].bound })
}

// hedges reports whether one answer is the other with an alternative: "6 or 8".
func (c *comparer) hedges(a, b *gist) bool {
	newsA, newsB := countNews(c.a, c.onlyA), countNews(c.b, c.onlyB)
	return a.offers != b.offers && (a.offers && newsA > 0 && newsB == 0 || b.offers && newsB > 0 && newsA == 0)
}

// substitutes reports whether the answers are the same but for a word or two of each. Between very short ones, an added word is enough.
func (c *comparer) substitutes() bool {
	newsA, newsB := countNews(c.a, c.onlyA), countNews(c.b, c.onlyB)
	return newsA+newsB <= 3 && (min(newsA, newsB) > 0 || newsA+newsB > 0 && len(c.pairs) == 1)
}

// countNews counts the unpaired atoms that are neither light nor the question's.
func countNews(atoms []atom, only []int) (count int) {
	for _, i := range only {
		if !atoms[i].is(light | given) {
			count++
		}
	}
	return count
}

// leavesNothing reports whether all that is unpaired is idle: light words, and words of the question in one answer only.
func (c *comparer) leavesNothing() bool {
	idleA, echoesA := idle(c.a, c.onlyA)
	idleB, echoesB := idle(c.b, c.onlyB)
	news := slices.ContainsFunc(c.pairs, func(p pair) bool { return !c.a[p.a].is(light | given) })
	if !news { // if the question has every word, it may be asking for their forms
		return !echoesA && !echoesB && !slices.ContainsFunc(c.pairs, func(p pair) bool { return c.a[p.a].spelling != c.b[p.b].spelling })
	}
	return idleA && idleB && !(echoesA && echoesB)
}

const mostIdle = 4

func idle(atoms []atom, only []int) (allIdle, some bool) {
	for _, i := range only {
		if a := &atoms[i]; !a.is(light|given) || a.is(negated|prevents) || a.side == claim.Standard || isDirection(a.role) {
			return false, true
		}
	}
	return len(only) <= mostIdle, len(only) > 0
}
