package measure

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

// Word is a word or a collocation, as the measures see it. The zero value is like nothing.
type Word struct {
	// lemma stands for the word whether or not the table has it.
	lemma reading.Term
	// forms are the words of WordNet that it is taken as, by part of speech.
	forms [len(reading.PartsOfSpeech)][]lexdata.Word
	// parts are the content words of a collocation.
	parts []Word
}

// ParseWord reads a word given alone. A collocation has spaces or underscores.
func ParseWord(reader *reading.Reader, text string) Word {
	spelling := strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(text, "_", " "))), "_")
	if spelling == "" {
		return Word{}
	}
	var parts []Word
	var folded []string
	for _, w := range reader.Read(text).Words {
		if w.Kind != token.Punctuation {
			folded = append(folded, w.Spelling)
		}
		if !w.Stop() {
			parts = append(parts, newWord(reader.Table(), w.Spelling, w.Term))
		}
	}
	word := newWord(reader.Table(), spelling, reader.Lexeme(spelling).Term)
	if plain := strings.Join(folded, "_"); !word.listed() && plain != "" {
		word = newWord(reader.Table(), plain, reader.Lexeme(plain).Term)
	}
	if len(folded) > 1 {
		word.parts = parts
	}
	return word
}

// newWord takes a spelling as it is where WordNet lists it, and through its base forms elsewhere.
func newWord(table *lexdata.Table, spelling string, lemma reading.Term) Word {
	w, itself := Word{lemma: lemma}, table.Lookup(spelling)
	for _, pos := range reading.PartsOfSpeech {
		if w.forms[pos] = table.BaseForms(spelling, pos); slices.Contains(w.forms[pos], itself) {
			w.forms[pos] = w.forms[pos][:1]
		}
	}
	return w
}

// addLemma lets a word whose tag shows it to be inflected ("fell", "larger") be its lemma too.
func (w *Word) addLemma(table *lexdata.Table, pos lexdata.POS) {
	if lemma := w.lemma.Word(); table.POSWeight(lemma, pos) > 0 && !slices.Contains(w.forms[pos], lemma) {
		w.forms[pos] = append([]lexdata.Word{lemma}, w.forms[pos]...)
	}
}

func (w *Word) listed() bool {
	return slices.ContainsFunc(w.forms[:], func(forms []lexdata.Word) bool { return len(forms) > 0 })
}

func (w *Word) lemmas(partsOfSpeech []lexdata.POS) (lemmas []reading.Term) {
	if w.lemma != 0 {
		lemmas = append(lemmas, w.lemma)
	}
	for _, pos := range partsOfSpeech {
		for _, form := range w.forms[pos] {
			lemmas = append(lemmas, reading.Term(form))
		}
	}
	return lemmas
}

func (w *Word) senses(table *lexdata.Table, pos lexdata.POS, firstOnly bool) (senses []lexdata.Synset) {
	for _, form := range w.forms[pos] {
		before := len(senses)
		if senses = table.Senses(senses, form, pos); firstOnly {
			senses = senses[:min(len(senses), before+1)]
		}
	}
	return senses
}

// vectors returns the first of the word's lemmas that has an LSA vector or, failing that, those of its parts.
func (w *Word) vectors(table *lexdata.Table, partsOfSpeech []lexdata.POS) (vectors []lexdata.Word) {
	for _, lemma := range w.lemmas(partsOfSpeech) {
		if _, ok := table.Cosine(lemma.Word(), lemma.Word()); ok {
			return []lexdata.Word{lemma.Word()}
		}
	}
	for i := range w.parts[:min(len(w.parts), longestCollocation)] {
		vectors = append(vectors, w.parts[i].vectors(table, reading.PartsOfSpeech[:])...)
	}
	return vectors
}
