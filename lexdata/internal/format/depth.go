package format

import (
	"math/bits"

	"github.com/gistmark/gistmark/lexdata/internal/packed"
)

// Limits on the routes from a synset to the top, which keep every climb short. WordNet has 12 and 20.
const (
	maxChains      = 64
	MaxChainLength = 31
)

// Taxonomy is what follows from the parents of all synsets.
type Taxonomy struct {
	lengths []uint32              // Bit n is set if a chain from the synset to a top has n nodes.
	Totals  [PartsOfSpeech]uint64 // The counts of the tops, added up.
}

// Taxonomy measures every synset's chains, in one pass, and refuses a table past the limits.
func (s *Sections) Taxonomy() (Taxonomy, error) {
	t := Taxonomy{lengths: make([]uint32, len(s.Kinds))}
	chains := make([]uint8, len(s.Kinds))
	gaps := s.parents.Values.From(0, s.parents.Values.Len())
	for id, kind := range s.Kinds {
		rank, ok := s.parents.Rank(uint32(id))
		if !ok {
			t.lengths[id], chains[id] = 1<<1, 1
			t.Totals[kind&POSMask] += uint64(s.Count(uint32(id)))
			continue
		}
		for range s.parents.Lengths.Bytes[rank] {
			parent := id - 1 - int(gaps.Next())
			if parent < 1 || chains[id]+chains[parent] > maxChains || t.lengths[parent]>>MaxChainLength != 0 {
				return t, invalid("is damaged in its section \"parents\"")
			}
			t.lengths[id] |= t.lengths[parent] << 1
			chains[id] += chains[parent]
		}
	}
	return t, nil
}

// Count returns how often a synset and all below it were seen.
func (s *Sections) Count(synset uint32) uint32 { return nextOrZero(s.Counts.List(synset)) }

func nextOrZero(c packed.Cursor) uint32 {
	if c.Len() == 0 {
		return 0
	}
	return c.Next()
}

// textOrder groups chain lengths as Perl sorts them, as text with a colon after: 10-19, 1, 20-29, 2, 30-31, 3-9.
var textOrder = [...]uint32{0x3ff << 10, 1 << 1, 0x3ff << 20, 1 << 2, 3 << 30, 0x7f << 3}

// Depth returns a synset's depth as WordNet::Similarity's WUP has it, or 0 for an id out of range.
func (t *Taxonomy) Depth(synset uint32) int {
	if synset >= uint32(len(t.lengths)) {
		return 0
	}
	for _, group := range textOrder {
		if lengths := t.lengths[synset] & group; lengths != 0 {
			return bits.TrailingZeros32(lengths) + 1
		}
	}
	return 0
}
