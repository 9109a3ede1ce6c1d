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
	replaced         // one has, in the place of the other's word, one that is not known to agree with it
)

const bearingBits = 3

// mostLoose bounds the atoms of each answer that are compared each with each, so that long answers cost only their length.
const mostLoose = 24

// A comparer holds working memory. It is not safe for concurrent use.
type comparer struct {
	dictionary *meaning.Dictionary
	// pairs holds the atoms that stand for each other, and onlyA and onlyB the rest.
	pairs        []pair
	onlyA, onlyB []int
	a, b         []atom
	// turned is room for the converse of an answer.
	turned []atom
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
	if a.outcome != b.outcome && a.outcome*b.outcome != 0 {
		return clashing
	}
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
	direct := c.compareAtoms(a, b)
	if direct != clashing || !slices.ContainsFunc(a.atoms, func(x atom) bool { return x.side == claim.Standard }) {
		return direct
	}
	if c.b = converse(c.turned[:0], b.atoms); c.b != nil {
		if c.turned = c.b; c.compareAtoms(a, b) == same {
			return same
		}
	}
	return clashing
}

// compareAtoms compares c.a and c.b, which are the atoms of a and b.
func (c *comparer) compareAtoms(a, b *gist) bearing {
	c.pairIdentical()
	c.pairRelated()
	switch {
	case c.denies() || c.hasRivals() || c.qualifies() || c.hinders() || c.hedges(a, b) || c.swaps() || c.reorders(a.ordered && b.ordered):
		return clashing
	case a.stance == b.stance && a.telling == b.telling && a.shrugs == b.shrugs && c.leavesNothing() && c.keepsStructure(a.ordered || b.ordered):
		return same
	case c.replaces():
		return replaced
	case c.leavesNothing() || c.substitutes():
		return altered
	}
	return apart
}

// denies reports whether one answer affirms something that the other denies.
// A denial and an opposite in one clause cancel out: "it is not closed", "it is open". So do "has no food" and "lacks food".
func (c *comparer) denies() bool {
	var turned, opposed, cancelled, bothDeny [256]bool
	for _, p := range c.pairs {
		if c.a[p.a].is(negated) && c.b[p.b].is(negated) {
			bothDeny[c.a[p.a].clause] = true
		}
	}
	for _, p := range c.pairs {
		x, y := &c.a[p.a], &c.b[p.b]
		switch opposite, differ := c.opposes(p), x.is(negated) != y.is(negated); {
		case opposite && differ, differ && (x.is(negated) && isPrevented(c.b, c.onlyB, p.b) || y.is(negated) && isPrevented(c.a, c.onlyA, p.a)):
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

// opposes reports whether a pair's atoms are opposites, once "less" has been allowed for.
func (c *comparer) opposes(p pair) bool {
	return p.opposed != (c.a[p.a].is(inverted) != c.b[p.b].is(inverted))
}

// isPrevented reports whether a word such as "lacks", which the other answer does not have, comes before an atom in its clause.
func isPrevented(atoms []atom, only []int, at int) bool {
	return slices.ContainsFunc(only, func(i int) bool { return i < at && atoms[i].is(prevents) && atoms[i].clause == atoms[at].clause })
}

func isDenial(a atom) bool { return a.is(negated|prevents) || a.kind == claim.Denial }

func hasDenial(atoms []atom) bool { return slices.ContainsFunc(atoms, isDenial) }

// deniesAlone reports whether an answer denies, in words that the other lacks, something in a clause that they share,
// or has a clause that is nothing but a denial: "it is false that".
func (c *comparer) deniesAlone(atoms []atom, only []int, isA bool) bool {
	var shared [256]bool
	for _, p := range c.pairs {
		if isA {
			shared[c.a[p.a].clause] = true
		} else {
			shared[c.b[p.b].clause] = true
		}
	}
	return slices.ContainsFunc(only, func(i int) bool {
		bare := atoms[i].kind == claim.Denial && (i == 0 || atoms[i-1].clause != atoms[i].clause)
		return bare || isDenial(atoms[i]) && shared[atoms[i].clause]
	})
}

// hasRivals reports whether each answer has another number, label or member of a closed set.
func (c *comparer) hasRivals() bool {
	return slices.ContainsFunc(c.relations, func(r relation) bool { return r.Bond == meaning.ListedRival && c.isLoose(r.pair) })
}

// qualifies reports whether the words before an atom differ so as to matter: "6" and "over 6", "on" and "under", "all" and "some".
func (c *comparer) qualifies() bool {
	return slices.ContainsFunc(c.pairs, func(p pair) bool {
		x, y := &c.a[p.a], &c.b[p.b]
		return x.bound != y.bound || x.preposition.opposes(y.preposition) || x.is(ofAll) && y.is(ofSome) || x.is(ofSome) && y.is(ofAll)
	})
}

// hinders reports whether one answer is the other with a word that may deny it: "it rusts", "it resists rusting".
func (c *comparer) hinders() bool {
	adds := func(atoms []atom, only []int) bool {
		return slices.ContainsFunc(only, func(i int) bool { return atoms[i].is(hinders) && !atoms[i].is(light|given|prevents) })
	}
	return len(c.onlyA)+len(c.onlyB) <= 2 && countNews(c.a, c.onlyA)+countNews(c.b, c.onlyB) == 1 &&
		(adds(c.a, c.onlyA) || adds(c.b, c.onlyB))
}

// replaces reports whether the answers are the same but for a word or two of each, and no two of those agree.
// A preposition that follows no verb of its own counts as a word, and so do
// light ones where they are all the difference: "it makes oxygen", "it uses oxygen".
func (c *comparer) replaces() bool {
	if slices.ContainsFunc(c.relations, func(r relation) bool { return r.Agrees() && r.Strength >= agreesFrom && c.isLoose(r.pair) }) {
		return false
	}
	if len(c.onlyA) == 1 && len(c.onlyB) == 1 && c.a[c.onlyA[0]].is(light) && c.b[c.onlyB[0]].is(light) {
		return true
	}
	isWeighty := func(atoms []atom) func(int) bool { return func(i int) bool { return !atoms[i].is(light) } }
	ownA, ownB := slices.ContainsFunc(c.onlyA, isWeighty(c.a)), slices.ContainsFunc(c.onlyB, isWeighty(c.b))
	for _, p := range c.pairs {
		if x, y := c.a[p.a].preposition, c.b[p.b].preposition; x != y {
			ownA, ownB = ownA || x != 0 && len(c.onlyA) == 0, ownB || y != 0 && len(c.onlyB) == 0
		}
	}
	news := countNews(c.a, c.onlyA) + countNews(c.b, c.onlyB)
	return ownA && ownB && news > 0 && news <= 3
}

// hedges reports whether one answer is the other with an alternative: "6 or 8".
func (c *comparer) hedges(a, b *gist) bool {
	newsA, newsB := countNews(c.a, c.onlyA), countNews(c.b, c.onlyB)
	return a.offers != b.offers && (a.offers && newsA > 0 && newsB == 0 || b.offers && newsB > 0 && newsA == 0)
}

// substitutes reports whether the answers are the same but for a word or two of each. Between very short ones, an added word is enough.
func (c *comparer) substitutes() bool {
	newsA, newsB := countNews(c.a, c.onlyA), countNews(c.b, c.onlyB)
	return newsA+newsB <= 3 && (min(newsA, newsB) > 0 || newsA+newsB > 0 && len(c.pairs) <= 2)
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
