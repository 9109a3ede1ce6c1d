package spell

import (
	_ "embed"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

var (
	//go:embed symbols.txt
	symbolsFile string
	//go:embed affixes.txt
	affixesFile string
	//go:embed pairs.txt
	pairsFile string
	//go:embed irregular.txt
	irregularFile string

	symbols        = wordlist.Set(symbolsFile)
	affixes        = wordlist.Set(affixesFile)
	splitPairs     = readPairs()
	irregularVerbs = wordlist.Set(irregularFile)
)

// readPairs maps the first half of each listed pair to its second halves.
func readPairs() map[string][]string {
	pairs := map[string][]string{}
	for row := range wordlist.Rows(pairsFile) {
		for _, pair := range row {
			first, second, _ := strings.Cut(pair, "+")
			pairs[first] = append(pairs[first], second)
		}
	}
	return pairs
}
