package spell

import (
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// Vocabulary is the words of an item. It does not change once made. A nil Vocabulary is empty.
type Vocabulary struct {
	words map[string]bool
	// shelf is filled when an answer first has a word to mend.
	shelf func() *shelf
}

// ownZipf is how common an item's word is taken to be in the answers to that item.
const ownZipf = 6

// NewVocabulary collects an item's words, in any case, with or without repeats.
func NewVocabulary(words []string) *Vocabulary {
	v := &Vocabulary{words: make(map[string]bool, len(words))}
	for _, word := range words {
		if word = strings.ToLower(word); isPlain(word) {
			v.words[word] = true
		}
	}
	v.shelf = sync.OnceValue(func() *shelf {
		sh := new(shelf)
		for _, word := range sorting.Keys(v.words) { // a tie goes to the earlier word
			if !isSymbol(word) {
				sh.add(word, rarity(ownZipf))
			}
		}
		return sh
	})
	return v
}

func (v *Vocabulary) has(lower string) bool { return v != nil && v.words[lower] }

const (
	// ownSlack is how much further than the best common word an item's word may be, and still win.
	ownSlack = 30
	// sharedByRivals is how many letters, at their two ends together, make two words look like a pair of terms.
	sharedByRivals = 5
)

// preferOwn chooses between the best word of the table, which q holds, and the item's words.
// Respelling into the model answer is how a wrong answer gets praised, so an item's word has to be
// about as near as any other, and nearer than a term that resembles it (exothermic, endothermic).
func (s *Speller) preferOwn(q *search, own *Vocabulary) candidate {
	if own == nil {
		return q.best
	}
	mine := newSearch(q.typed.text, q.leave)
	mine.browse(own.shelf(), 0, mostUnshared)
	if mine.best.text == "" {
		return q.best
	}
	s.replaceFirstLetter(q, wrongOther) // "uecrease" is no "increase"
	if q.best.text != "" && mine.best.slips > q.best.slips+ownSlack {
		return q.best
	}
	rival := s.rival(q.typed, mine.best)
	if rival.text == "" && q.best.slips <= mine.best.slips+ownSlack && areRivals(q.best.text, mine.best.text) {
		rival = q.best
	}
	switch {
	case rival.text == "":
		return mine.best
	case rival.slips < mine.best.slips, own.has(rival.text) && !s.Known(mine.best.text): // an item may list a misspelling
		return rival
	}
	return candidate{cost: mine.best.cost} // it cannot be told which was meant
}

// rival returns a word that resembles the item's word, is not much rarer, and is at least as near to
// what was typed; or no word.
func (s *Speller) rival(typed entry, mine candidate) (nearest candidate) {
	zipf, _ := s.frequency(mine.text)
	q, limit := search{typed: typed}, mine.slips
	home := s.shelves[typed.text[0]-'a']()
	rarest := int32(rarity(zipf - 1))
	for length := max(1, len(typed.text)-2); length <= min(maxLetters, len(typed.text)+2); length++ {
		for i, word := range home[length].summaries {
			if word.unshared(&typed) > 3 || word.rarity > rarest {
				continue
			}
			e := home[length].entry(i)
			if !areRivals(e.text, mine.text) {
				continue
			}
			if slips := q.slips(e, limit); slips <= limit {
				nearest, limit = candidate{e.text, slips, slips + int(e.rarity)}, slips-1
			}
		}
	}
	return nearest
}

// areRivals reports whether two words are much alike but differ before their endings.
func areRivals(a, b string) bool {
	shorter := min(len(a), len(b))
	start, end := 0, 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return end >= 2 && start+end >= sharedByRivals
}
