package format

import (
	"slices"

	"github.com/gistmark/gistmark/lexdata/internal/packed"
)

// Mutual is links that hold both ways. A file has each once, under the lower id.
type Mutual struct {
	up   packed.Lists
	down []uint64 // The higher id << 32 | the lower, sorted.
}

func (m *Mutual) read(r *partReader, name string, ids int) {
	r.section(name)
	r.lists(&m.up)
	if r.err != nil {
		return
	}
	all := m.up.All()
	if !r.reserve(16 * uint64(all.Len())) {
		return
	}
	m.down = make([]uint64, 0, all.Len())
	for lower, count := range m.up.Keys() {
		higher := lower
		for range count {
			if higher += all.Next(); higher < lower || higher >= uint32(ids) {
				r.require(false)
				return
			}
			m.down = append(m.down, uint64(higher)<<32|uint64(lower))
		}
	}
	sortByHigherID(m.down)
	for i := packed.MaxList; i < len(m.down); i++ {
		r.require(m.down[i]>>32 != m.down[i-packed.MaxList]>>32)
	}
}

// sortByHigherID is a stable radix sort. A comparison sort would add a third to the time that opening takes.
func sortByHigherID(pairs []uint64) {
	const digit = idBits / 2
	from, to := pairs, make([]uint64, len(pairs))
	for _, shift := range [...]int{32, 32 + digit} {
		var next [1<<digit + 1]int32
		for _, pair := range from {
			next[pair>>shift%(1<<digit)+1]++
		}
		for i := range 1 << digit {
			next[i+1] += next[i]
		}
		for _, pair := range from {
			place := &next[pair>>shift%(1<<digit)]
			to[*place] = pair
			*place++
		}
		from, to = to, from
	}
}

// Linked appends, in order, the ids that are linked with id.
func Linked[ID ~uint32](m *Mutual, dst []ID, id uint32) []ID {
	i, _ := slices.BinarySearch(m.down, uint64(id)<<32|1)
	for ; i < len(m.down) && m.down[i] < uint64(id)<<32|uint64(id); i++ {
		dst = append(dst, ID(m.down[i]))
	}
	for steps := m.up.List(id); steps.Len() > 0; {
		id += steps.Next()
		dst = append(dst, ID(id))
	}
	return dst
}

// stepsUp returns the ids that are not below from, as Mutual stores them. They are sorted and distinct.
func stepsUp(from int, ids []uint32) (steps []uint32) {
	for _, id := range ids {
		if int(id) >= from {
			steps, from = append(steps, id-uint32(from)), int(id)
		}
	}
	return steps
}

// BaseForms appends the words that a word is an irregular form of, in order.
func BaseForms[W ~uint32](s *Sections, dst []W, pos int, word uint32) []W {
	return appendNear(dst, s.irregular[pos].List(word), word, s.Words.Len())
}

// appendNear reads ids that are stored as zigzag steps, the first from id and each other from the one before.
func appendNear[ID ~uint32](dst []ID, steps packed.Cursor, id uint32, ids int) []ID {
	for steps.Len() > 0 {
		if id += unzigzag(steps.Next()); id > 0 && id < uint32(ids) {
			dst = append(dst, ID(id))
		}
	}
	return dst
}

// stepsNear is the reverse of appendNear.
func stepsNear(from int, ids []uint32) (steps []uint32) {
	for _, id := range ids {
		steps, from = append(steps, zigzag(uint32(from), id)), int(id)
	}
	return steps
}

// zigzag maps the steps 0, -1, 1, -2… to 0, 1, 2, 3…
func zigzag(from, to uint32) uint32 {
	step := int32(to - from)
	return uint32(step<<1 ^ step>>31)
}

func unzigzag(n uint32) uint32 { return n>>1 ^ -(n & 1) }
