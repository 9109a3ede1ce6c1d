// Package lexdata is gistmark's word table: WordNet's words and senses, word frequencies and LSA vectors.
//
// A word's text is in lower case, with '_' between the words of a collocation. Methods that take dst append to
// it. An id that the table does not have is a word or synset about which nothing is known.
package lexdata

import (
	_ "embed"
	"sync"

	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// Word identifies a word of one table. Ids lie between 1 and Words; a few of those are not used.
type Word uint32

// NoWord stands for a text that the table does not have.
const NoWord Word = 0

// Synset identifies a WordNet sense in one table. It is never 0, and is above the ids of its hypernyms.
type Synset uint32

// POS is a part of speech.
type POS uint8

// WordNet's parts of speech.
const (
	Noun POS = iota
	Verb
	Adjective
	Adverb
)

// Error is the error of Open. Its Code is "invalid_lexicon" or "lexicon_too_new".
type Error = format.Error

// Table is an open word table. It is safe for concurrent use.
type Table struct {
	source  []byte
	file    *format.Sections
	cosines []float64 // By the number of signs in which two vectors differ.
}

//go:embed english.lex
var english []byte

var openDefault = sync.OnceValues(func() (*Table, error) { return open(english, format.ReadBuiltIn) })

// Default returns the embedded English table, which is opened on the first call.
func Default() (*Table, error) { return openDefault() }

// Open reads a table written by `gistmark lexicon`. It keeps file, which must not change afterwards.
func Open(file []byte) (*Table, error) { return open(file, format.Read) }

func open(file []byte, read func([]byte) (*format.Sections, error)) (*Table, error) {
	sections, err := read(file)
	if err != nil {
		return nil, err
	}
	return &Table{file, sections, cosines(8 * sections.Vectors.Width)}, nil
}

// Words returns the highest id of a word.
func (t *Table) Words() int { return t.file.Words.Len() - 1 }

// Lookup returns the word with exactly this text, or NoWord. Regular inflections are not words: see BaseForms.
func (t *Table) Lookup(text string) Word { return Word(t.file.Words.Lookup(text)) }

// Text returns a word's text.
func (t *Table) Text(w Word) string { return t.file.Words.Text(uint32(w)) }

// HasPrefix reports whether any word begins with prefix, or equals it.
func (t *Table) HasPrefix(prefix string) bool { return t.file.Words.HasPrefix(prefix) }

// Scan visits in order the words that begin with prefix, collocations aside, until visit returns false.
// The text is valid only during the call, and must not be changed.
func (t *Table) Scan(prefix string, visit func(w Word, text []byte) bool) {
	t.file.Words.Scan(prefix, func(id uint32, text []byte) bool { return visit(Word(id), text) })
}

// Frequency returns how common a word is, with its inflections, on the Zipf scale: the base-10 logarithm of
// its uses in a billion words. It is 0 if unknown.
func (t *Table) Frequency(w Word) float64 {
	return float64(t.file.Frequencies.Byte(uint32(w))) * format.FrequencyStep
}

// IDF returns ln(paragraphs / paragraphs with the word in any inflection), over the table's corpus.
// NoWord and the words that the corpus lacks have the largest value.
func (t *Table) IDF(w Word) float64 {
	steps := int(t.file.IDFs.Byte(0))
	if w != NoWord {
		steps -= int(t.file.IDFs.Byte(uint32(w)))
	}
	return float64(max(steps, 0)) * format.IDFStep
}

// IsCourseTerm reports whether `gistmark lexicon extend` added the word, or gave it its vector.
func (t *Table) IsCourseTerm(w Word) bool { return t.file.CourseTerms.Has(uint32(w)) }
