// Package concept implements Banjade, Rus and Niraula (2015): it aligns the phrases of an answer, its question
// and a reference, and leaves out those that the question gives, which stands in for resolving pronouns and ellipsis.
package concept

import (
	_ "embed"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/chunk"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed connectives.txt
var connectivesFile string

var connectives = wordlist.Set(connectivesFile)

// longestConcept is more words than any real phrase has.
const longestConcept = 32

// loose is the Kind of a word that is in no phrase, such as "yes".
const loose = "X"

// Concept is the content words of one phrase.
type Concept struct {
	// Kind is "NP", "VP", "ADJP", "ADVP" or "X".
	Kind  string
	Words []reading.Word
}

// Extract returns a text's concepts, in order, and may correct its tags.
// In a text that has none ("Both", "It is"), each word is one.
func Extract(reader *reading.Reader, text *reading.Text) []Concept {
	restoreMainVerbs(reader.Table(), text.Words)
	var concepts []Concept
	addLoose := func(words []reading.Word, keep func(*reading.Word) bool) {
		for i := range words {
			if keep(&words[i]) {
				concepts = append(concepts, Concept{loose, words[i : i+1]})
			}
		}
	}
	done := 0
	for _, phrase := range text.Chunks() {
		addLoose(text.Words[done:phrase.Start], standsAlone)
		for words := contentWords(reader, text.Words[phrase.Start:phrase.End]); len(words) > 0; {
			end := conceptEnd(phrase.Kind, words)
			concepts, words = append(concepts, Concept{phrase.Kind.String(), words[:end]}), words[end:]
		}
		done = phrase.End
	}
	addLoose(text.Words[done:], standsAlone)
	if len(concepts) == 0 {
		addLoose(text.Words, func(w *reading.Word) bool { return w.Kind != token.Punctuation })
	}
	return concepts
}

// conceptEnd parts a chain of verbs ("stops pushing") into a concept for each, as the paper's Figure 1 does.
func conceptEnd(kind chunk.Kind, words []reading.Word) int {
	words = words[:min(len(words), longestConcept)]
	for i, verbs := 0, 0; kind == chunk.VP && i < len(words); i++ {
		if words[i].Tag.IsVerb() {
			if verbs++; verbs == 2 {
				return i
			}
		}
	}
	return len(words)
}

func standsAlone(w *reading.Word) bool {
	return w.Text == "no" || !w.Stop() && w.Tag != tag.IN && !connectives[w.Text]
}

func contentWords(reader *reading.Reader, phrase []reading.Word) []reading.Word {
	words := slices.DeleteFunc(slices.Clone(phrase), func(w reading.Word) bool {
		return w.Stop() && w.Text != "no" || connectives[w.Text]
	})
	if len(words) > 1 && words[0].Text == "no" { // "no forces" is "zero forces", as in the paper's Figure 1
		words[0].Lexeme = reader.Lexeme("zero")
		words[0].Lemma, words[0].Tag = words[0].Term, tag.CD
	}
	return words
}
