package meaning

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/wordlist"
)

const shortestStem = 4

var suffixes = slices.Concat(slices.Collect(wordlist.Rows(listFile("suffixes")))...)

// stem relates words by their shape, for the pairs that WordNet does not link.
func stem(word string) string {
	for _, suffix := range suffixes {
		if root, ok := strings.CutSuffix(word, suffix); ok && len(root) >= shortestStem {
			return root
		}
	}
	return word
}
