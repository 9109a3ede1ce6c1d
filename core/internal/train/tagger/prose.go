package tagger

import (
	"os"
	"regexp"
	"strings"

	"github.com/gistmark/gistmark/core/internal/eval/treebank"
)

var (
	// plainSentence admits no formula, bracket or quotation, which tokenising or tagging would get wrong.
	plainSentence = regexp.MustCompile(`^[A-Z][a-z]*([,;]? [A-Za-z0-9]+(-[a-z]+|'s)?){2,29}[.?]$`)
	sentenceEnd   = regexp.MustCompile(`[a-z]{2}[.?] |\n`)
	token         = regexp.MustCompile(`'s|\w+|\S`)
)

// ReadProse returns up to limit untagged sentences from a text file, evenly spread over it.
func ReadProse(path string, limit int) ([]treebank.Sentence, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text := strings.NewReplacer("’", "'", "\ufeff", "").Replace(string(data)) + "\n"
	var sentences []treebank.Sentence
	for start := 0; start < len(text); {
		end := start + sentenceEnd.FindStringIndex(text[start:])[1]
		due := len(sentences)*len(text) <= start*limit
		if candidate := strings.TrimSpace(text[start:end]); due && plainSentence.MatchString(candidate) {
			var s treebank.Sentence
			for _, word := range token.FindAllString(strings.ReplaceAll(candidate, "cannot", "can not"), -1) {
				s = append(s, treebank.Token{Text: word})
			}
			sentences = append(sentences, s)
		}
		start = end
	}
	return sentences, nil
}
