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

// The steps in which a word's frequency (Zipf scale) and inverse document frequency are kept.
const (
	FrequencyStep = 0.125
	IDFStep       = 0.25
)

// Sections is a table, read in place. Word 0 is the empty text, and synset 0 has no words.
type Sections struct {
	Sources      []byte
	Words        Words
	senses       senses
	tags         [PartsOfSpeech]packed.Lists
	irregular    [PartsOfSpeech]packed.Lists
	Antonyms     Mutual // Between words, as are Derivations.
	Derivations  Mutual
	Kinds        []byte
	counts       packed.Lists
	otherParents packed.Lists
	nodes        []node
	Totals       [PartsOfSpeech]uint64 // The counts of the tops, added up.
	Opposites    Mutual                // Between synsets.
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
	return unpack(rest)
}

// ReadBuiltIn is Read for a file that is part of the program, whose header and checksum need no checking.
func ReadBuiltIn(file []byte) (*Sections, error) { return unpack(file[headerSize:]) }

func unpack(rest []byte) (*Sections, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1),
		zstd.WithDecoderMaxMemory(MaxSize), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	r, s := &partReader{rest: rest, decoder: decoder, room: MaxSize}, &Sections{}
	r.section("sources")
	s.Sources = r.part()
	s.Words.read(r)
	s.readSynsets(r)
	s.readSenses(r)
	r.listsByPOS("tagged senses", &s.tags)
	r.listsByPOS("irregular forms", &s.irregular)
	s.Antonyms.read(r, "antonyms", s.Words.Len())
	s.Derivations.read(r, "derivations", s.Words.Len())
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

func (s *Sections) readSynsets(r *partReader) {
	r.section("kinds")
	s.Kinds = r.part()
	r.section("counts")
	r.lists(&s.counts)
	r.section("hypernyms")
	climbs := r.part()
	r.lists(&s.otherParents)
	r.require(len(climbs) <= maxIDs && r.reserve(9*uint64(len(climbs))) && s.readTaxonomy(climbs))
	s.Opposites.read(r, "opposites", len(s.Kinds))
}

func (r *partReader) listsByPOS(name string, into *[PartsOfSpeech]packed.Lists) {
	r.section(name)
	for pos := range into {
		r.lists(&into[pos])
	}
}

func (r *partReader) choices() *packed.Choices {
	return &packed.Choices{Symbols: r.part(), Bits: r.part()}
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
