package format

import "math/bits"

// Limits on the routes from a synset to a top, which keep every climb short.
const (
	maxChains      = 64
	MaxChainLength = 31
)

// node is a synset's place in the taxonomy.
type node struct {
	parent  uint32 // In the tree; 0 for a top.
	lengths uint32 // Bit n is set if a chain from here to a top has n synsets.
}

// readTaxonomy rebuilds the tree from its synsets, which are in preorder, each with how many levels it lies
// above the one after the synset before it. It refuses a taxonomy past the limits.
func (s *Sections) readTaxonomy(climbs []byte) bool {
	if len(climbs) == 0 || len(climbs) != len(s.Kinds) {
		return false
	}
	s.nodes = make([]node, len(climbs))
	chains := make([]uint8, len(climbs))
	s.nodes[0].lengths, chains[0] = 1, 1 // Synset 0 stands above the tops.
	var path [MaxChainLength + 1]uint32
	var others []uint32
	level := 0
	for id := uint32(1); id < uint32(len(climbs)); id++ {
		if level += 1 - int(climbs[id]); level < 1 || level > MaxChainLength {
			return false
		}
		path[level] = id
		s.nodes[id].parent = path[level-1]
		if level == 1 {
			s.Totals[s.Kinds[id]&POSMask] += uint64(s.Count(id))
		}
		if others = append(others[:0], path[level-1]); s.otherParents.Has(id) {
			others = appendNear(others, s.otherParents.List(id), id, int(id))
		}
		for _, parent := range others {
			chains[id] += chains[parent]
			if chains[id] > maxChains || s.nodes[parent].lengths>>MaxChainLength != 0 {
				return false
			}
			s.nodes[id].lengths |= s.nodes[parent].lengths << 1
		}
	}
	return true
}

// Parents appends the parents of a synset. Each has a smaller id, so no table can hold a cycle.
func Parents[S ~uint32](s *Sections, dst []S, synset uint32) []S {
	if synset >= uint32(len(s.nodes)) {
		return dst
	}
	if parent := s.nodes[synset].parent; parent != 0 {
		dst = append(dst, S(parent))
	}
	return appendNear(dst, s.otherParents.List(synset), synset, int(synset))
}

// Count returns how often a synset and all below it were seen.
func (s *Sections) Count(synset uint32) uint32 {
	if list := s.counts.List(synset); list.Len() > 0 {
		return list.Next()
	}
	return 0
}

// textOrder groups chain lengths as Perl sorts them, as text with a colon after: 10-19, 1, 20-29, 2, 30-31, 3-9.
var textOrder = [...]uint32{0x3ff << 10, 1 << 1, 0x3ff << 20, 1 << 2, 3 << 30, 0x7f << 3}

// Depth returns a synset's depth as WordNet::Similarity's WUP has it. Any other id stands for the virtual root.
func (s *Sections) Depth(synset uint32) int {
	if synset < uint32(len(s.nodes)) {
		for _, group := range textOrder {
			if lengths := s.nodes[synset].lengths & group; lengths != 0 {
				return bits.TrailingZeros32(lengths) + 1
			}
		}
	}
	return 1
}
