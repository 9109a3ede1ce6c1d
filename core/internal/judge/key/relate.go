package key

import (
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/lexdata"
)

// A relater finds the slots that a unit bears on. It is the working memory of one goroutine.
type relater struct {
	*Key
	row     []meaning.Relation
	touched []int
}

func (k *Key) newRelater() *relater {
	return &relater{k, make([]meaning.Relation, k.index.Len()), make([]int, 0, 16)}
}

// A visitor is told that a unit, or the compound that it is part of, bears on a slot.
type visitor func(slot int, relation meaning.Relation, viaCompound bool)

// noneForZero is how well "none" or "no force" stands for the number 0.
var noneForZero = meaning.Relation{Bond: meaning.Listed, Strength: 90}

func (r *relater) relate(u *claim.Unit, visit visitor) {
	switch u.Kind {
	case claim.Denial:
		visit(r.denialSlot(), meaning.Relation{Bond: meaning.Listed, Strength: 100}, false)
		r.touched = r.amounts.Near(r.touched, &quantity.Quantity{})
		for _, i := range r.touched {
			if r.numbers[i].Value == 0 {
				visit(r.index.Len()+i, noneForZero, false)
			}
		}
	case claim.Number:
		if u.IsZero() {
			visit(r.denialSlot(), noneForZero, false)
		}
		r.touched = r.amounts.Near(r.touched, u.Quantity)
		for _, i := range r.touched {
			if agreement := quantity.Agreement(r.numbers[i], u.Quantity); agreement > 0 {
				visit(r.index.Len()+i, meaning.Relation{Bond: meaning.Identical, Strength: uint8(float64(agreement*100) + 0.5)}, false)
			}
		}
	default:
		r.relateEntry(u.Entry, false, visit)
		if u.Compound != nil {
			r.relateEntry(u.Compound, true, visit)
		}
	}
}

func (r *relater) relateEntry(e *meaning.Entry, viaCompound bool, visit visitor) {
	r.touched = r.index.Relate(r.row, r.touched[:0], e)
	for _, slot := range r.touched {
		visit(slot, r.row[slot], viaCompound)
		r.row[slot] = meaning.Relation{}
	}
}

// Echo says where in the item a unit is found again.
type Echo struct {
	// Repeats holds the places that have the same word or amount, and Agrees those that have one like it.
	Repeats, Agrees Places
	// IsAskedFor says that it is a kind of something that the question names, as the Nile is of "which river?".
	IsAskedFor bool
	// TurnsQuestion says that it is the opposite of a word of the question.
	TurnsQuestion bool
	// Origin is the unit that it repeats, the last if there are several: of the question or, if that does not have it, of the context.
	Origin int32
}

// Given reports whether the unit only repeats the question.
func (e Echo) Given() bool { return e.Repeats.Has(InQuestion) && !e.Repeats.Has(InOptions) }

// The strengths at which a word counts as like another, and as its opposite.
const agreesFrom, opposesFrom = 60, 80

// note adds to the echo of u that it bears on a slot.
func (k *Key) note(e *Echo, u *claim.Unit, at int, relation meaning.Relation) {
	s := k.slots[at]
	e.TurnsQuestion = e.TurnsQuestion || s.in.Has(InQuestion) && relation.Opposes() && relation.Strength >= opposesFrom && k.Question.Units[s.origin].Class == u.Class
	if !relation.Agrees() || relation.Strength < agreesFrom || relation.Bond == meaning.SameWay || relation.Bond == meaning.Measure {
		return
	}
	if s.in.Has(InQuestion) && u.Class == lexdata.Verb && !relation.Repeats() && k.Question.Units[s.origin].Class == lexdata.Noun {
		s.in &^= InQuestion // to repeat is what a loop does, and no other word for it
	}
	if relation.Bond == meaning.Narrower && s.in.Has(InQuestion) {
		e.IsAskedFor, s.in = true, s.in&^InQuestion
	}
	e.Agrees |= s.in
	if !relation.Repeats() || u.Kind == claim.Number && (relation.Strength < 100 || !quantity.SameNotation(k.numbers[at-k.index.Len()], u.Quantity)) {
		return
	}
	if rank, had := s.in.rank(), e.Repeats.rank(); rank > had || rank == had && s.origin > e.Origin {
		e.Origin = s.origin
	}
	e.Repeats |= s.in
}

// rank orders the places that can be an Origin.
func (p Places) rank() int {
	for i, place := range [...]Places{InOptions, InQuestion, InContext} {
		if p.Has(place) {
			return 3 - i
		}
	}
	return 0
}
