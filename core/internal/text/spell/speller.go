// Package spell mends misspelt, run-together and split words, and never changes a real one.
package spell

import (
	"strings"
	"sync"

	"github.com/gistmark/gistmark/lexdata"
)

// maxLetters is the length of the longest word that is mended.
const maxLetters = 32

// Speller chooses the word that best explains what was typed: the cost of the slips plus the cost of
// the word's rarity. All its methods take lower case. It is safe for concurrent use.
type Speller struct {
	table   *lexdata.Table
	shelves [len(alphabet)]func() *shelf // by first letter, each filled when first needed
}

// New returns a speller for the words of table.
func New(table *lexdata.Table) *Speller {
	s := &Speller{table: table}
	for i := range s.shelves {
		s.shelves[i] = sync.OnceValue(func() *shelf { return s.fillShelf(alphabet[i : i+1]) })
	}
	return s
}

// Known reports whether lower is a real word or a regular inflection of one.
func (s *Speller) Known(lower string) bool {
	_, known := s.frequency(lower)
	return known
}

// Mend returns the word that lower misspells, the words that it runs together, or nil to leave it:
// a real word, one of the item's own, a symbol, or something near to no word. own may be nil.
func (s *Speller) Mend(lower string, own *Vocabulary) []string {
	if !isPlain(lower) || len(lower) <= 2 || isListed(lower) || own.has(lower) || s.Known(lower) {
		return nil
	}
	if isSymbol(lower) {
		return s.restoreVowel(lower)
	}
	leave := s.costOfLeaving(lower, own)
	search := newSearch(lower, leave)
	s.searchTable(search)
	best := s.preferOwn(search, own)
	if words := s.split(lower, own, min(leave, best.cost)); words != nil {
		return words
	}
	if best.text == "" || s.areContrasted(lower, best.text) {
		return nil
	}
	return []string{best.text}
}

// What it costs to leave a word as typed.
const (
	leaveShort     = 130 // a word of three letters
	leavePerLetter = 30
	leaveMost      = 330
	leaveDerived   = 200
)

// costOfLeaving is what a correction has to beat. A longer word has fewer chance neighbours, so it may
// be further from what was meant.
func (s *Speller) costOfLeaving(lower string, own *Vocabulary) int {
	cost := min(leaveShort+leavePerLetter*(len(lower)-3), leaveMost)
	if s.isDerived(lower, own) {
		return min(cost, leaveDerived)
	}
	return cost
}

// shortestStem is the fewest letters that are taken for a word under an affix.
const shortestStem = 4

// isDerived reports whether lower is a word with a prefix or a suffix.
func (s *Speller) isDerived(lower string, own *Vocabulary) bool {
	isWord := func(stem string) bool { return len(stem) >= shortestStem && (own.has(stem) || s.Known(stem)) }
	for i := 1; i < len(lower); i++ {
		if affixes[lower[:i]+"-"] && isWord(lower[i:]) || affixes["-"+lower[i:]] && isWord(lower[:i]) {
			return true
		}
	}
	return false
}

// isPlain reports whether text has only the letters a to z, and not too many.
func isPlain[T string | []byte](text T) bool {
	for i := range len(text) {
		if text[i] < 'a' || text[i] > 'z' {
			return false
		}
	}
	return len(text) > 0 && len(text) <= maxLetters
}

func isSymbol(lower string) bool {
	return len(lower) <= 2 || len(lower) <= 4 && !strings.ContainsAny(lower, "aeiouy") || symbols[lower]
}

// restoreVowel reads what looks like a symbol only as one of the commonest words less its vowel: "whn".
func (s *Speller) restoreVowel(lower string) (words []string) {
	best := functionZipf
	for i := 1; i < len(lower); i++ {
		for _, vowel := range "aeiou" {
			word := lower[:i] + string(vowel) + lower[i:]
			if zipf := s.table.Frequency(s.table.Lookup(word)); zipf > best {
				best, words = zipf, []string{word}
			}
		}
	}
	return words
}

// isListed reports whether lower is a prefix, or a listed symbol with or without an ending: "structs".
func isListed(lower string) bool {
	for _, ending := range [...]string{"s", "d", "ed", "ing"} {
		if stem, ok := strings.CutSuffix(lower, ending); ok && symbols[stem] && (ending == "s" || len(stem) > 4) {
			return true
		}
	}
	return symbols[lower] || affixes[lower+"-"]
}
