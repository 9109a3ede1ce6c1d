package meaning

import (
	"math/bits"
	"slices"
)

// Index relates any entry to a fixed list of entries. Once sealed it is safe for concurrent use.
type Index struct {
	slots   map[*Entry]int
	entries []*Entry
	size    int
	// probes is a hash table by facet: those of a bucket lie from its start up to the next one's.
	probes []indexedProbe
	starts []int32
	shift  int
}

func (x *Index) bucket(f facet) uint64 { return uint64(f) * goldenRatio >> x.shift }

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
	width := bits.Len(uint(count / 2))
	x.probes, x.starts, x.shift = make([]indexedProbe, count), make([]int32, 1<<width+1), 64-width
	for _, e := range x.entries {
		for _, p := range e.probes {
			x.starts[x.bucket(p.facet)]++
		}
	}
	for i := 1; i < len(x.starts); i++ {
		x.starts[i] += x.starts[i-1]
	}
	// Each bucket is filled from its end, which leaves its start in starts.
	for slot, e := range slices.Backward(x.entries) {
		for _, p := range slices.Backward(e.probes) {
			start := &x.starts[x.bucket(p.facet)]
			*start--
			x.probes[*start] = indexedProbe{p.facet, p.weight, uint16(slot), p.bond}
		}
	}
	x.slots, x.entries = nil, nil
}

// Len is the length of a row.
func (x *Index) Len() int { return x.size }

// Relate fills a zeroed row with how e bears on each of the index's entries, and appends the places that it fills to touched.
func (x *Index) Relate(row []Relation, touched []int, e *Entry) []int {
	for _, t := range e.traits {
		bucket := x.bucket(t.facet)
		for _, p := range x.probes[x.starts[bucket]:x.starts[bucket+1]] {
			if p.facet != t.facet {
				continue
			}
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
