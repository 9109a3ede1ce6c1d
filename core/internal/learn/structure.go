package learn

import (
	"slices"
	"sort"

	"github.com/gistmark/gistmark/core/internal/claim"
)

// swaps reports whether two things have changed places between the answers, or one has changed direction.
func (c *comparer) swaps() bool {
	var buffer [mostLoose]pair
	moved := buffer[:0]
	for _, p := range c.pairs {
		x, y := &c.a[p.a], &c.b[p.b]
		if x.role == claim.Source && y.role == claim.Goal && !x.is(symmetric) || x.role == claim.Goal && y.role == claim.Source && !y.is(symmetric) {
			return true
		}
		if c.turnsRound(x, y) {
			return true
		}
		if (x.role != y.role || x.side != y.side || x.causal != y.causal) && len(moved) < mostLoose {
			moved = append(moved, p)
		}
	}
	for i, p := range moved {
		for _, q := range moved[:i] {
			if exchanged(&c.a[p.a], &c.a[q.a], &c.b[p.b], &c.b[q.b]) {
				return true
			}
		}
	}
	return c.rebinds(func(a *atom) uint8 { return a.clause }) || c.rebinds(func(a *atom) uint8 { return a.segment })
}

// turnsRound reports whether the doer in one answer is done to in the other, which has no new word for a doer:
// "his wife told him", "he told his wife".
func (c *comparer) turnsRound(x, y *atom) bool {
	return min(x.role, y.role) == claim.Agent && max(x.role, y.role) == claim.Patient && !x.is(symmetric) &&
		x.causal == y.causal && len(c.onlyA)+len(c.onlyB) == 0
}

// exchanged reports whether x and y of one answer stand in each other's places as u and v of the other.
func exchanged(x, y, u, v *atom) bool {
	switch {
	case x.id == y.id:
		return false
	case x.causal != y.causal && x.causal == v.causal && y.causal == u.causal && x.causal != 0 && y.causal != 0:
		return true
	case x.clause != y.clause || u.clause != v.clause || x.is(symmetric):
		return false
	case x.side != y.side && x.side == v.side && y.side == u.side && max(x.side, y.side) == claim.Standard:
		return true
	}
	return x.role != y.role && x.role == v.role && y.role == u.role && x.role != claim.NoRole && y.role != claim.NoRole &&
		x.role != claim.Complement && y.role != claim.Complement
}

// rebinds reports whether two parts of an answer have exchanged a word: "A is on and B is off", "B is on and A is off".
func (c *comparer) rebinds(part func(*atom) uint8) bool {
	if len(c.pairs) > mostLoose {
		return false
	}
	type move struct{ from, to uint8 }
	var buffer [mostLoose]move
	moves := buffer[:0]
	for _, p := range c.pairs {
		repeated := slices.ContainsFunc(c.pairs, func(q pair) bool { return q != p && c.a[q.a].id == c.a[p.a].id })
		if m := (move{part(&c.a[p.a]), part(&c.b[p.b])}); !repeated && !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	for i, m := range moves {
		for _, n := range moves[:i] {
			if m.from != n.from && m.to != n.to && slices.Contains(moves, move{m.from, n.to}) && slices.Contains(moves, move{n.from, m.to}) {
				return true
			}
		}
	}
	return false
}

// reorders reports whether the answers have the same atoms, with two numbers of one phrase or two steps in another order.
func (c *comparer) reorders(steps bool) bool {
	if len(c.onlyA)+len(c.onlyB) > 0 || len(c.pairs) > mostLoose {
		return false
	}
	for _, p := range c.pairs {
		for _, q := range c.pairs {
			x, y := &c.a[p.a], &c.a[q.a]
			numbers := x.kind == claim.Number && y.kind == claim.Number && x.segment == y.segment && !x.is(symmetric)
			if p.a < q.a && p.b > q.b && (numbers || steps && x.segment != y.segment) {
				return true
			}
		}
	}
	return false
}

// keepsStructure reports whether the paired atoms hang together alike in both answers. In doubt it says no.
func (c *comparer) keepsStructure(ordered bool) bool {
	sort.Slice(c.pairs, func(i, j int) bool { return c.pairs[i].a < c.pairs[j].a })
	for _, p := range c.pairs {
		x, y := &c.a[p.a], &c.b[p.b]
		if c.opposes(p) || x.is(hedged) != y.is(hedged) || x.amount != nil && !sameAmount(x.amount, y.amount) {
			return false
		}
		if x.role != y.role && (isDirection(x.role) || isDirection(y.role)) && !x.is(symmetric) {
			return false
		}
	}
	if slices.IsSortedFunc(c.pairs, func(p, q pair) int { return p.b - q.b }) {
		return true
	}
	if len(c.pairs) > mostLoose {
		return false
	}
	for i, q := range c.pairs {
		for _, p := range c.pairs[:i] {
			if p.b > q.b && !mayTurn(&c.a[p.a], &c.a[q.a], &c.b[p.b], &c.b[q.b], ordered) {
				return false
			}
		}
	}
	return true
}

func isDirection(r claim.Role) bool {
	return r == claim.Source || r == claim.Goal || r == claim.Divisor
}

// mayTurn reports whether x before y says the same as u after v, where u stands for x and v for y.
func mayTurn(x, y, u, v *atom, ordered bool) bool {
	switch {
	case (x.clause == y.clause) != (u.clause == v.clause) || (x.segment == y.segment) != (u.segment == v.segment):
		return false
	case x.clause != y.clause:
		return !ordered && x.causal == u.causal && y.causal == v.causal
	case x.segment != y.segment: // members of a list
		return !ordered && x.role == u.role && y.role == v.role && (x.kind != claim.Number || y.kind != claim.Number)
	}
	return x.role != y.role && x.role == u.role && y.role == v.role && max(x.side, y.side) != claim.Standard // the passive
}
