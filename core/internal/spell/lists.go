package spell

import (
	_ "embed"

	"github.com/gistmark/gistmark/core/internal/wordlist"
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
	splitPairs     = wordlist.Set(pairsFile)
	irregularVerbs = wordlist.Set(irregularFile)
)
