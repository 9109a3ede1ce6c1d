package format

import (
	"github.com/gistmark/gistmark/lexdata/internal/packed"
	"github.com/klauspost/compress/zstd"
)

// PartsOfSpeech counts noun, verb, adjective and adverb, which are numbered in that order.
const PartsOfSpeech = 4

// A synset's kind is its part of speech and these flags.
const (
	POSMask   = 3
	Instance  = 4 // Its parents are classes that it belongs to.
	Satellite = 8 // Its parent is the head of its cluster of adjectives.
)

// The links between words.
const (
	Antonyms = iota
	Derivations
	Irregular // From a form to its base forms; add the part of speech.
	WordLinks = Irregular + PartsOfSpeech
)

// The links between synsets.
const (
	Opposites = iota
	Attributes
	VerbGroups
	SynsetLinks
)

// The steps in which a word's frequency (Zipf scale) and inverse document frequency are kept.
const (
	FrequencyStep = 0.125
	IDFStep       = 0.25
)

// Sections is a table, read in place. Word 0 is the empty text, and synset 0 has no words.
type Sections struct {
	Sources      []byte
	Words        packed.Strings
	senses       packed.Lists
	Tags         [PartsOfSpeech]packed.Lists
	wordLinks    [WordLinks]packed.Lists
	Kinds        []byte
	counts       packed.Lists
	otherParents packed.Lists
	nodes        []node
	Totals       [PartsOfSpeech]uint64 // The counts of the tops, added up.
	synsetLinks  [SynsetLinks]packed.Lists
	Frequencies  packed.Rows
	IDFs         packed.Rows
	Vectors      packed.Rows
	CourseTerms  packed.Rows
	Sizes        []Size
}

// Read checks a file and unpacks it. The result shares the file's bytes.
func Read(file []byte) (*Sections, error) {
	rest, err := body(file)
	if err != nil {
		return nil, err
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1),
		zstd.WithDecoderMaxMemory(MaxSize), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	r, s := &partReader{rest: rest, decoder: decoder, room: MaxSize}, &Sections{}
	r.section("sources")
	s.Sources = r.part()
	s.readWords(r)
	s.readSynsets(r)
	r.rows("frequencies", &s.Frequencies)
	r.rows("idf", &s.IDFs)
	r.rows("vectors", &s.Vectors)
	r.require(s.Vectors.Width <= MaxVector)
	r.rows("course terms", &s.CourseTerms)
	if r.require(len(r.rest) == 0); r.err != nil {
		return nil, r.err
	}
	s.Sizes = r.sizes
	return s, nil
}

func (s *Sections) readWords(r *partReader) {
	r.section("words")
	words, ok := packed.OpenStrings(r.part())
	s.Words = words
	r.require(ok)
	r.section("senses")
	r.lists(&s.senses)
	r.section("tagged senses")
	for pos := range s.Tags {
		r.lists(&s.Tags[pos])
	}
	for link := range s.wordLinks {
		if link <= Irregular {
			r.section([...]string{"antonyms", "derivations", "irregular forms"}[link])
		}
		r.lists(&s.wordLinks[link])
	}
}

func (s *Sections) readSynsets(r *partReader) {
	r.section("kinds")
	s.Kinds = r.part()
	r.section("counts")
	r.lists(&s.counts)
	r.section("hypernyms")
	climbs := r.part()
	r.lists(&s.otherParents)
	r.require(r.err == nil && s.readTaxonomy(climbs))
	for link, name := range [SynsetLinks]string{"opposites", "attributes", "verb groups"} {
		r.section(name)
		r.lists(&s.synsetLinks[link])
	}
}

func (r *partReader) lists(into *packed.Lists) {
	lists, ok := packed.OpenLists(r.part(), r.part(), r.part(), r.part())
	*into = lists
	r.require(ok)
}

func (r *partReader) rows(name string, into *packed.Rows) {
	r.section(name)
	rows, ok := packed.OpenRows(r.part(), r.part())
	*into = rows
	r.require(ok)
}

// Senses appends the synsets of a word, of every part of speech.
func Senses[S ~uint32](s *Sections, dst []S, word uint32) []S {
	steps, skip := s.senses.Run(word)
	id := uint32(0)
	for i := 0; steps.Len() > 0; i++ {
		if i%packed.RunLength == 0 {
			id = steps.Next()
		} else {
			id += unzigzag(steps.Next())
		}
		if i >= skip && id > 0 && id < uint32(len(s.Kinds)) {
			dst = append(dst, S(id))
		}
	}
	return dst
}

// LinkedWords appends the words that a word links to, in order.
func LinkedWords[W ~uint32](s *Sections, dst []W, link int, word uint32) []W {
	return appendNear(dst, s.wordLinks[link].List(word), word, s.Words.Len())
}

// LinkedSynsets appends the synsets that a synset links to, in order.
func LinkedSynsets[S ~uint32](s *Sections, dst []S, link int, synset uint32) []S {
	return appendNear(dst, s.synsetLinks[link].List(synset), synset, len(s.Kinds))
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

// zigzag maps the steps 0, -1, 1, -2… to 0, 1, 2, 3…
func zigzag(from, to uint32) uint32 {
	step := int32(to - from)
	return uint32(step<<1 ^ step>>31)
}

func unzigzag(n uint32) uint32 { return n>>1 ^ -(n & 1) }
