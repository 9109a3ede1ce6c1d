package learn

import (
	"slices"
	"sort"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/core/internal/quantity"
)

// pairIdentical pairs the atoms that are the same word or amount, in the order in which each answer has them.
func (c *comparer) pairIdentical() {
	restA, restB := byID(c.onlyA[:0], c.a), byID(c.onlyB[:0], c.b)
	c.pairs, c.onlyA, c.onlyB = c.pairs[:0], restA[:0], restB[:0]
	for len(restA) > 0 && len(restB) > 0 {
		switch x, y := &c.a[restA[0]], &c.b[restB[0]]; {
		case x.id == y.id && (x.amount == nil || y.amount == nil || quantity.Agreement(x.amount, y.amount) > 0):
			c.pairs, restA, restB = append(c.pairs, pair{a: restA[0], b: restB[0]}), restA[1:], restB[1:]
		case x.id <= y.id:
			c.onlyA, restA = append(c.onlyA, restA[0]), restA[1:]
		default:
			c.onlyB, restB = append(c.onlyB, restB[0]), restB[1:]
		}
	}
	c.onlyA, c.onlyB = append(c.onlyA, restA...), append(c.onlyB, restB...)
}

func byID(order []int, atoms []atom) []int {
	for i := range atoms {
		order = append(order, i)
	}
	sort.SliceStable(order, func(i, j int) bool { return atoms[order[i]].id < atoms[order[j]].id })
	return order
}

// mostRelated bounds the pairs of words that are looked up. Of answers that differ in more, only the listed words are.
const mostRelated = 48

// pairRelated pairs synonyms, equal amounts and opposites among the atoms that are left, and notes the rivals there.
func (c *comparer) pairRelated() {
	c.relations = c.relations[:0]
	onlyA, onlyB := c.onlyA[:min(len(c.onlyA), mostLoose)], c.onlyB[:min(len(c.onlyB), mostLoose)]
	var entriesA, entriesB [mostLoose]*meaning.Entry
	if count := len(onlyA) * len(onlyB); count > 0 {
		entriesA, entriesB = c.entries(c.a, onlyA, count <= mostRelated), c.entries(c.b, onlyB, count <= mostRelated)
	}
	for n, i := range onlyA {
		for m, j := range onlyB {
			r := relateAmounts(&c.a[i], &c.b[j])
			if x, y := entriesA[n], entriesB[m]; x != nil && y != nil {
				r = meaning.Between(x, y)
			}
			if r.Bond != meaning.Unrelated {
				c.relations = append(c.relations, relation{pair{i, j, r.Opposes()}, r})
			}
		}
	}
	for _, opposed := range [...]bool{false, true} {
		for _, r := range c.relations {
			if (!opposed && isSynonymy(r.Relation) || opposed && r.opposed && r.Strength >= opposesFrom) && c.isLoose(r.pair) {
				c.pairs, c.onlyA, c.onlyB = append(c.pairs, r.pair), without(c.onlyA, r.a), without(c.onlyB, r.b)
			}
		}
	}
}

func (c *comparer) entries(atoms []atom, only []int, all bool) (entries [mostLoose]*meaning.Entry) {
	for n, i := range only {
		if atoms[i].kind == claim.Content && (all || atoms[i].is(listed)) {
			entries[n] = atoms[i].entry(c.dictionary)
		}
	}
	return entries
}

func (c *comparer) isLoose(p pair) bool {
	return slices.Contains(c.onlyA, p.a) && slices.Contains(c.onlyB, p.b)
}

func without(list []int, element int) []int {
	at := slices.Index(list, element)
	return slices.Delete(list, at, at+1)
}

// The strengths from which a relation counts.
const (
	synonymFrom = 80
	agreesFrom  = 40
	opposesFrom = 60
)

func isSynonymy(r meaning.Relation) bool {
	return r.Bond >= meaning.Identical && r.Bond <= meaning.Synonym && r.Strength >= synonymFrom
}

// relateAmounts relates two numbers or two labels that are not written alike.
func relateAmounts(x, y *atom) meaning.Relation {
	switch {
	case x.kind != y.kind || x.kind == claim.Denial || x.kind == claim.Content:
		return meaning.Relation{}
	case x.kind == claim.Number && sameAmount(x.amount, y.amount):
		return meaning.Relation{Bond: meaning.Identical, Strength: 100}
	}
	return meaning.Relation{Bond: meaning.ListedRival, Strength: 100}
}

func sameAmount(x, y *quantity.Quantity) bool {
	return quantity.Agreement(x, y) == 1 && (x.Form == quantity.Ordinal) == (y.Form == quantity.Ordinal)
}
