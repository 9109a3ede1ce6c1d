package meaning

import (
	"cmp"
	"slices"
)

// Index relates any entry to a fixed list of entries. Once sealed it is safe for concurrent use.
type Index struct {
	slots   map[*Entry]int
	entries []*Entry
	size    int
	probes  []indexedProbe
	// sought has the bit of each probe's facet, which spares most traits a search.
	sought [64]uint64
}

func (f facet) bit() (word int, mask uint64) {
	hash := uint64(f) * goldenRatio
	return int(hash >> 58), 1 << (hash >> 52 & 63)
}

type indexedProbe struct {
	facet  facet
	weight float32
	slot   uint16
	bond   Bond
}

// Add returns the entry's place in the rows that Relate fills, and gives it one if it has none.
func (x *Index) Add(e *Entry) int {
	slot, ok := x.slots[e]
	if ok {
		return slot
	}
	if x.slots == nil {
		x.slots = map[*Entry]int{}
	}
	slot = x.size
	x.slots[e] = slot
	x.size++
	x.entries = append(x.entries, e)
	return slot
}

// Seal ends the adding.
func (x *Index) Seal() {
	count := 0
	for _, e := range x.entries {
		count += len(e.probes)
	}
	x.probes = make([]indexedProbe, 0, count)
	for slot, e := range x.entries {
		for _, p := range e.probes {
			x.probes = append(x.probes, indexedProbe{p.facet, p.weight, uint16(slot), p.bond})
			word, mask := p.facet.bit()
			x.sought[word] |= mask
		}
	}
	// Package sorting would make this a third of a new item's time.
	slices.SortFunc(x.probes, func(a, b indexedProbe) int {
		if a.facet != b.facet {
			return cmp.Compare(a.facet, b.facet)
		}
		return int(a.bond) - int(b.bond)
	})
	x.slots, x.entries = nil, nil
}

// Len is the length of a row.
func (x *Index) Len() int { return x.size }

// Relate fills a zeroed row with how e bears on each of the index's entries, and appends the places that it fills to touched.
func (x *Index) Relate(row []Relation, touched []int, e *Entry) []int {
	for _, t := range e.traits {
		if word, mask := t.facet.bit(); x.sought[word]&mask == 0 {
			continue
		}
		for i := x.first(t.facet); i < len(x.probes) && x.probes[i].facet == t.facet; i++ {
			p := &x.probes[i]
			if r := (Relation{p.bond, uint8(float32(p.weight*t.weight*100) + 0.5)}); r.Outranks(row[p.slot]) {
				if row[p.slot].Bond == Unrelated {
					touched = append(touched, int(p.slot))
				}
				row[p.slot] = r
			}
		}
	}
	return touched
}

// first is slices.BinarySearchFunc without the call for each comparison, which is dear in WebAssembly.
func (x *Index) first(f facet) int {
	low, high := 0, len(x.probes)
	for low < high {
		if middle := (low + high) / 2; x.probes[middle].facet < f {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
