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
	Holonyms
	SynsetLinks
)

// The steps in which a word's frequency (Zipf scale) and inverse document frequency are kept.
const (
	FrequencyStep = 0.125
	IDFStep       = 0.25
)

// Sections is a table, read in place. Word 0 is the empty text, and synset 0 has no words.
type Sections struct {
	Sources     []byte
	Words       packed.Strings
	introduced  packed.Sizes
	senses      packed.Lists
	Tags        [PartsOfSpeech]packed.Lists
	wordLinks   [WordLinks]packed.Lists
	Kinds       []byte
	parents     packed.Lists
	Counts      packed.Lists
	synsetLinks [SynsetLinks]packed.Lists
	Frequencies packed.Rows
	IDFs        packed.Rows
	Vectors     packed.Rows
	CourseTerms packed.Rows
	Sizes       []Size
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
	words, ok := packed.OpenStrings(r.part(), r.part(), r.part())
	s.Words = words
	r.require(ok)
	r.section("senses")
	s.introduced = packed.OpenSizes(r.part())
	r.require(len(s.introduced.Bytes) == words.Len())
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
	r.require(len(s.Kinds) == s.introduced.Total()+1)
	r.section("parents")
	r.lists(&s.parents)
	r.section("counts")
	r.lists(&s.Counts)
	for link, name := range [SynsetLinks]string{"opposites", "attributes", "verb groups", "holonyms"} {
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
	if word >= uint32(s.Words.Len()) {
		return dst
	}
	return appendBelow(dst, s.senses.List(word), uint32(s.introduced.Before(int(word)+1))+1)
}

// Parents appends the parents of a synset. Each has a smaller id, so no table can hold a cycle.
func Parents[S ~uint32](s *Sections, dst []S, synset uint32) []S {
	if synset >= uint32(len(s.Kinds)) {
		return dst
	}
	return appendBelow(dst, s.parents.List(synset), synset)
}

// appendBelow reads ids that are stored as how many others lie between them and limit.
func appendBelow[ID ~uint32](dst []ID, gaps packed.Cursor, limit uint32) []ID {
	for gaps.Len() > 0 {
		if gap := gaps.Next(); gap < limit && limit-gap > 1 {
			dst = append(dst, ID(limit-1-gap))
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
		step := steps.Next()
		if id += step>>1 ^ -(step & 1); id > 0 && id < uint32(ids) {
			dst = append(dst, ID(id))
		}
	}
	return dst
}
