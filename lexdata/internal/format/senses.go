package format

import "github.com/gistmark/gistmark/lexdata/internal/packed"

// senses holds the synsets of each word in turn. A file gives each whole, or as a step from a guess: since
// synsets are numbered down the taxonomy, "black_oak" lies near a sense of "oak".
type senses struct {
	counts packed.Sizes
	ids    []uint32
	latest [PartsOfSpeech]uint32
}

// The ways to guess a sense. Those below recentWays take the latest sense of one part of speech.
const (
	recentWays    = PartsOfSpeech // The senses just before, the latest first. A single word has only these.
	lastAtomWays  = 8             // The senses of a collocation's last word.
	firstAtomWays = 14            // The senses of its first word.
)

func (s *senses) of(word uint32) []uint32 {
	if word >= uint32(len(s.counts.Bytes)) {
		return nil
	}
	start := s.counts.Before(int(word))
	end := start + int(s.counts.Bytes[word])
	return s.ids[start:end:end]
}

// guess returns a synset, or 0, for sense i from the senses just before it.
func (s *senses) guess(i, way int) uint32 {
	if way < recentWays {
		return s.latest[way]
	}
	if i -= 1 + way - recentWays; i >= 0 {
		return s.ids[i]
	}
	return 0
}

// guessFrom returns a synset, or 0, for a collocation of these atoms. The way is lastAtomWays or above.
func (s *senses) guessFrom(members []uint32, way int) uint32 {
	atom, i := members[len(members)-1], way-lastAtomWays
	if way >= firstAtomWays {
		atom, i = members[0], way-firstAtomWays
	}
	if among := s.of(atom); i < len(among) {
		return among[i]
	}
	return 0
}

func (s *senses) set(i int, synset uint32, kind byte) {
	s.ids[i], s.latest[kind&POSMask] = synset, synset
}

func (s *Sections) readSenses(r *partReader) {
	r.section("senses")
	counts := packed.OpenSizes(r.part())
	singles, collocations := r.choices(), r.choices()
	if r.require(len(counts.Bytes) == s.Words.Len()); !r.reserve(4 * uint64(counts.Total())) {
		return
	}
	ids, first := make([]uint32, counts.Total()), counts.Before(s.Words.atoms.Len())
	s.senses = senses{counts: counts, ids: ids}
	r.require(singles.Unpack(ids[:first], len(s.Kinds)) && collocations.Unpack(ids[first:], len(s.Kinds)) &&
		s.senses.resolveSingles(singles, s.Kinds) && s.senses.resolveCollocations(collocations, s.Kinds, &s.Words))
}

// resolveSingles turns the numbers of the single words' choices into synsets, in place.
func (s *senses) resolveSingles(choices *packed.Choices, kinds []byte) bool {
	for i, synset := range s.ids[:len(choices.Symbols)] {
		if way := choices.Way(i); way != packed.Whole {
			synset = s.guess(i, way) + unzigzag(synset)
		}
		if synset == 0 || synset >= uint32(len(kinds)) {
			return false
		}
		s.set(i, synset, kinds[synset])
	}
	return true
}

// resolveCollocations does the same for the rest.
func (s *senses) resolveCollocations(choices *packed.Choices, kinds []byte, words *Words) bool {
	first := len(s.ids) - len(choices.Symbols)
	i, start := first, 0
	for n, count := range s.counts.Bytes[words.atoms.Len():] {
		end := start + int(words.lengths.Bytes[n])
		for last := i + int(count); i < last; i++ {
			synset := s.ids[i]
			if way := choices.Way(i - first); way < lastAtomWays {
				synset = s.guess(i, way) + unzigzag(synset)
			} else if way != packed.Whole {
				synset = s.guessFrom(words.members[start:end], way) + unzigzag(synset)
			}
			if synset == 0 || synset >= uint32(len(kinds)) {
				return false
			}
			s.set(i, synset, kinds[synset])
		}
		start = end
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
		for n, sense := range w.Senses {
			i := written.counts.Before(id) + n
			choice := packed.Choice{ID: e.newID(sense), Numbers: make([]uint32, packed.Ways)}
			for way := range choice.Numbers {
				guess := written.guess(i, way)
				if way >= lastAtomWays && members != nil {
					guess = written.guessFrom(members, way)
				}
				choice.Numbers[way] = zigzag(guess, choice.ID)
			}
			*stream = append(*stream, choice)
			written.set(i, choice.ID, e.Synsets[sense].Kind)
		}
	}
	e.parts = append(e.parts, counts)
	for _, stream := range choices {
		e.parts = append(e.parts, packed.PackChoices(stream, len(e.order))...)
	}
}
