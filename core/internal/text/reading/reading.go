// Package reading turns text into words with their spellings, tags and lemmas.
// Both papers' methods and the marker start from it.
package reading

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/gistmark/gistmark/core/internal/text/chunk"
	"github.com/gistmark/gistmark/core/internal/text/spell"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

const (
	cachedLexemes = 4096 // of about 400 bytes
	longestCached = 40   // bytes
)

// Reader reads texts against one table. It is safe for concurrent use.
type Reader struct {
	table   *lexdata.Table
	tagger  *tag.Tagger
	speller *spell.Speller
	lexemes *lru.Cache[string, *Lexeme]
}

// New returns a Reader.
func New(table *lexdata.Table) *Reader {
	lexemes, _ := lru.New[string, *Lexeme](cachedLexemes) // fails only for a size below 1
	return &Reader{table, tag.New(table), spell.New(table), lexemes}
}

// Table returns the table that the Reader reads against.
func (r *Reader) Table() *lexdata.Table { return r.table }

// Word is one token of a text, with what was read from it. Punctuation is kept.
type Word struct {
	token.Token
	*Lexeme
	// Lemma is the base form that suits Tag.
	Lemma Term
	Tag   tag.Tag
	// Label marks a letter that names something, as in "bulb A".
	Label bool
	// Respelled says that Text is not what was typed.
	Respelled bool
}

// Stop reports whether the word is a function word or a sign, and so is not matched.
func (w *Word) Stop() bool { return w.Kind >= token.Symbol || w.stop && !w.Label }

// Text is a text that has been read.
type Text struct {
	Source string
	Words  []Word
	// Foreign says that the text seems not to be English. Only ReadAnswer tells.
	Foreign bool
}

// Read reads a text as it is spelled.
func (r *Reader) Read(source string) *Text {
	text := r.split(source)
	r.tag(text.Words)
	return text
}

// ReadAnswer reads a student's text, and mends its spelling unless exact is set or it is not English.
func (r *Reader) ReadAnswer(source string, own *Vocabulary, exact bool) *Text {
	text := r.split(source)
	text.Foreign = isForeign(text.Words, own)
	if !exact && !text.Foreign {
		text.Words = r.respell(text.Words, own)
	}
	r.tag(text.Words)
	return text
}

// IsWellSpelt reports whether ReadAnswer is sure to respell nothing in a text that Read has read. It searches for no word.
func (r *Reader) IsWellSpelt(text []Word, own *Vocabulary) bool {
	for i := range text {
		if _, joins := r.join(text[i:], own); joins || isUnknown(&text[i], own) {
			return false
		}
	}
	return true
}

// CountUnknown returns how many of a text's words the speller may have to search for.
func (r *Reader) CountUnknown(source string) (n int) {
	for _, t := range token.Split(source) {
		if t.Kind == token.Word && !r.Lexeme(t.Text).Known {
			n++
		}
	}
	return n
}

// Wording returns the text's words and signs without their case, spacing and idle punctuation,
// so that two texts with the same wording say the same.
func (t *Text) Wording() string {
	var wording strings.Builder
	wording.Grow(len(t.Source) + 4)
	formula := slices.ContainsFunc(t.Words, func(w Word) bool { return w.Kind == token.Symbol })
	for i := range t.Words {
		w := &t.Words[i]
		if w.Kind != token.Punctuation || w.Text == "-" || w.Text == "/" || formula && (w.Text == "(" || w.Text == ")") {
			wording.WriteString(w.Text)
			wording.WriteByte(' ')
		}
	}
	if wording.Len() == 0 {
		return strings.Join(strings.Fields(t.Source), "")
	}
	return wording.String()
}

// Chunks returns the text's noun, verb, adjective and adverb phrases, as ranges of Words.
func (t *Text) Chunks() []chunk.Chunk {
	tags := make([]tag.Tag, len(t.Words))
	for i := range tags {
		tags[i] = t.Words[i].Tag
	}
	return chunk.Split(nil, tags)
}

func (r *Reader) split(source string) *Text {
	tokens := token.Split(source)
	words := make([]Word, len(tokens))
	for i, t := range tokens {
		words[i] = Word{Token: t, Lexeme: r.Lexeme(t.Text)}
	}
	return &Text{Source: source, Words: words}
}

func (r *Reader) tag(words []Word) {
	spellings := make([]*tag.Word, len(words))
	for i := range words {
		spellings[i] = &words[i].tagging
		if words[i].Label = isLabel(words, i); words[i].Label && words[i].stop {
			spellings[i] = &r.Lexeme("b").tagging // any letter that is not also a word
		}
	}
	for i, t := range r.tagger.Tag(make([]tag.Tag, 0, len(words)), spellings) {
		w := &words[i]
		w.Tag, w.Lemma = t, w.lemma(t)
		if w.Label {
			w.Tag, w.Lemma = tag.NN, w.Term
		}
	}
	findVerbs(words)
}
