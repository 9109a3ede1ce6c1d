package build

import (
	_ "embed"
	"iter"
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/lexdata"
)

//go:embed function-words.txt
var functionWordList string

var functionWords = func() map[string]bool {
	words := map[string]bool{}
	for line := range strings.Lines(functionWordList) {
		line, _, _ = strings.Cut(line, "#")
		for _, word := range strings.Fields(line) {
			words[word] = true
		}
	}
	return words
}()

// maxWord is the length in bytes past which a run of letters is no word.
const maxWord = 45

// wordsOf yields the words of a text in lower case: runs of letters and digits that begin with a letter,
// without what follows an apostrophe. Web addresses, file names and identifiers yield nothing.
func wordsOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(text) {
			field = strings.TrimFunc(field, isSeparator)
			if strings.ContainsAny(field, `._@\=`) || strings.Contains(field, "n't") || strings.Contains(field, "n’t") {
				continue
			}
			if i := strings.IndexAny(field, "'’"); i >= 0 {
				field = field[:i]
			}
			for word := range strings.FieldsFuncSeq(field, isSeparator) {
				if len(word) <= maxWord && strings.IndexFunc(word, unicode.IsLetter) == 0 && !yield(strings.ToLower(word)) {
					return
				}
			}
		}
	}
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// lemmatiser picks one base form for a word, without its context.
type lemmatiser struct {
	table *lexdata.Table
	known map[string]string
}

func newLemmatiser(table *lexdata.Table) *lemmatiser {
	return &lemmatiser{table, map[string]string{}}
}

// lemma returns the commonest of a word's base forms, or the word itself if it has none.
func (l *lemmatiser) lemma(word string) string {
	best, ok := l.known[word]
	if ok {
		return best
	}
	best = word
	most := -1
	for pos := lexdata.Noun; pos <= lexdata.Adverb; pos++ {
		for _, base := range l.table.BaseForms(word, pos) {
			text := l.table.Text(base)
			if weight := l.table.POSWeight(base, pos); weight > most && (!functionWords[word] || functionWords[text] && pos == lexdata.Verb) {
				best, most = text, weight
			}
		}
	}
	l.known[word] = best
	return best
}

// lemmas returns the lemma of each word of a text.
func (l *lemmatiser) lemmas(text string) (lemmas []string) {
	for word := range wordsOf(text) {
		lemmas = append(lemmas, l.lemma(word))
	}
	return lemmas
}
