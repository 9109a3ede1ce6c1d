package format

import "github.com/gistmark/gistmark/lexdata/internal/packed"

// senses holds the synsets of each word in turn. A file gives each whole, or as a step from a guess: since
// synsets are numbered down the taxonomy, "black_oak" lies near a sense of "oak".
type senses struct {
	counts packed.Sizes
	ids    []uint32
	filled int // How many of ids are known, while they are read or written.
	latest [PartsOfSpeech]uint32
}

// The ways to guess a sense. Those below recentWays take the latest sense of one part of speech.
const (
	recentWays   = PartsOfSpeech // The senses just before, the latest first. A single word has only these.
	lastAtomWays = 8             // The senses of a collocation's last word.
	firstWays    = 14            // The senses of its first word.
)

func (s *senses) of(word uint32) []uint32 {
	if word >= uint32(len(s.counts.Bytes)) {
		return nil
	}
	start := s.counts.Before(int(word))
	end := start + int(s.counts.Bytes[word])
	return s.ids[start:end:end]
}

// guess returns a synset, or 0, for the next sense. The members are those of its word, if a collocation.
func (s *senses) guess(way int, members []uint32) uint32 {
	among, i := s.ids, s.filled-1-(way-recentWays)
	switch {
	case way < recentWays:
		return s.latest[way]
	case way >= firstWays && members != nil:
		among, i = s.of(members[0]), way-firstWays
	case way >= lastAtomWays && members != nil:
		among, i = s.of(members[len(members)-1]), way-lastAtomWays
	}
	if i < 0 || i >= len(among) {
		return 0
	}
	return among[i]
}

func (s *senses) add(synset uint32, kind byte) {
	s.ids[s.filled], s.latest[kind&POSMask] = synset, synset
	s.filled++
}

func (s *Sections) readSenses(r *partReader) {
	r.section("senses")
	s.senses.counts = packed.OpenSizes(r.part())
	singles, collocations := r.choices(len(s.Kinds)), r.choices(len(s.Kinds))
	if r.require(len(s.senses.counts.Bytes) == s.Words.Len()); !r.reserve(4 * uint64(s.senses.counts.Total())) {
		return
	}
	s.senses.ids = make([]uint32, s.senses.counts.Total())
	atoms, rest := s.Words.atoms.Len(), s.Words.members
	ok := s.readWordSenses(singles, s.senses.counts.Before(atoms), nil)
	for i, length := range s.Words.lengths.Bytes {
		ok = ok && s.readWordSenses(collocations, int(s.senses.counts.Bytes[atoms+i]), rest[:length])
		rest = rest[length:]
	}
	r.require(ok)
}

func (s *Sections) readWordSenses(choices *packed.Choices, count int, members []uint32) bool {
	for range count {
		way, synset := choices.Next()
		if way != packed.Whole {
			synset = s.senses.guess(way, members) + unzigzag(synset)
		}
		if synset == 0 || synset >= uint32(len(s.Kinds)) {
			return false
		}
		s.senses.add(synset, s.Kinds[synset])
	}
	return true
}

// Senses returns the synsets of a word, of every part of speech. They must not be changed.
func (s *Sections) Senses(word uint32) []uint32 { return s.senses.of(word) }

func (e *encoder) writeSenses() {
	counts := make([]byte, len(e.words))
	for id, w := range e.words {
		e.require(len(w.Senses) <= packed.MaxList, "a word has over 255 senses")
		counts[id] = byte(len(w.Senses))
	}
	written, atoms := senses{counts: packed.OpenSizes(counts)}, len(e.words)-len(e.collocations)
	written.ids = make([]uint32, written.counts.Total())
	var choices [2][]packed.Choice
	for id, w := range e.words {
		stream, members := &choices[0], []uint32(nil)
		if id >= atoms {
			stream, members = &choices[1], e.collocations[id-atoms]
		}
		for _, sense := range w.Senses {
			choice := packed.Choice{ID: e.newID(sense), Numbers: make([]uint32, packed.Ways)}
			for way := range choice.Numbers {
				choice.Numbers[way] = zigzag(written.guess(way, members), choice.ID)
			}
			*stream = append(*stream, choice)
			written.add(choice.ID, e.Synsets[sense].Kind)
		}
	}
	e.parts = append(e.parts, counts)
	for _, stream := range choices {
		e.parts = append(e.parts, packed.PackChoices(stream, len(e.order))...)
	}
}
