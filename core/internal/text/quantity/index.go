package quantity

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// Index finds the few of an item's amounts that another could agree with. It is safe for concurrent use.
type Index struct {
	// written has the amounts in the order of their numbers, and converted in the order of their size in base units.
	written, converted []indexed
}

type indexed struct {
	value float64
	place int
}

// reach is how many neighbours on either side count, so that a thousand like amounts cost no more than a few.
const reach = 12

// NewIndex indexes some amounts.
func NewIndex(amounts []*Quantity) Index {
	ordered := func(value func(*Quantity) float64) []indexed {
		list := make([]indexed, len(amounts))
		for i, q := range amounts {
			list[i] = indexed{value(q), i}
		}
		sorting.SortStableFunc(list, func(a, b indexed) int { return cmp.Compare(a.value, b.value) })
		return list
	}
	return Index{ordered(func(q *Quantity) float64 { return q.Value }), ordered((*Quantity).inBaseUnits)}
}

// Near returns, in order, the places of the amounts that are nearest to q as written or converted. It overwrites buffer.
func (x *Index) Near(buffer []int, q *Quantity) []int {
	places := buffer[:0]
	if len(x.written) <= 2*reach {
		for place := range x.written {
			places = append(places, place)
		}
		return places
	}
	places = around(around(places, x.written, q.Value), x.converted, q.inBaseUnits())
	slices.Sort(places) // package sorting would be a tenth of the time for a text full of numbers
	return slices.Compact(places)
}

func around(places []int, list []indexed, value float64) []int {
	at, _ := slices.BinarySearchFunc(list, value, func(e indexed, value float64) int { return cmp.Compare(e.value, value) })
	for _, e := range list[max(at-reach, 0):min(at+reach, len(list))] {
		places = append(places, e.place)
	}
	return places
}

func (q *Quantity) inBaseUnits() float64 {
	u := q.Unit.orOne()
	return float64(q.Value*u.scale) + u.offset
}
