package intent

import (
	_ "embed"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed spellings.txt
var spellingsFile string

var spellings = func() map[string][]string {
	meant := map[string][]string{}
	for row := range wordlist.Rows(spellingsFile) {
		for _, typed := range row[1:] {
			meant[typed] = strings.Split(row[0], "+")
		}
	}
	return meant
}()

// respell undoes text-message spellings, common slips and drawn-out letters, so that one weight serves them all.
func respell(words []string) (plain []string) {
	for _, word := range words {
		word = undrawn(word)
		if meant, isListed := spellings[word]; isListed {
			plain = append(plain, meant...)
		} else {
			plain = append(plain, word)
		}
	}
	return plain
}

// undrawn cuts each run of three or more of a letter down to one: "sooo" is "so".
func undrawn(word string) string {
	var short []byte
	for start, end := 0, 0; start < len(word); start = end {
		for end < len(word) && word[end] == word[start] {
			end++
		}
		if end-start >= 3 && word[start] >= 'a' && word[start] <= 'z' {
			short = append(short, word[start])
		} else {
			short = append(short, word[start:end]...)
		}
	}
	return string(short)
}
