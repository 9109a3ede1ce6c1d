package spell

import (
	_ "embed"
	"strings"
	"sync"
)

var (
	//go:embed symbols.txt
	symbolsFile string
	//go:embed affixes.txt
	affixesFile string
	//go:embed pairs.txt
	pairsFile string

	symbols    = wordSet(symbolsFile)
	affixes    = wordSet(affixesFile)
	splitPairs = wordSet(pairsFile)
)

// listed returns the words of a list file, without its comment lines.
func listed(file string) (words []string) {
	for line := range strings.Lines(file) {
		if !strings.HasPrefix(line, "#") {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}

func wordSet(file string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, word := range listed(file) {
			set[word] = true
		}
		return set
	})
}
