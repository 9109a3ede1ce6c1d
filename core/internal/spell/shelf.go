package spell

import (
	"math/bits"
	"slices"

	"github.com/gistmark/gistmark/lexdata"
)

// entry is a word that might be meant, with two summaries that rule most words out cheaply.
type entry struct {
	letters uint64
	sound   uint32
	rarity  int32
	text    string
}

func newEntry(text string, rarity int) entry {
	return entry{lettersOf(text), soundOf(text), int32(rarity), text}
}

// lettersOf has a bit for each letter in the word, and another for each that comes again, though not at once.
func lettersOf(word string) (set uint64) {
	for i := range len(word) {
		if i == 0 || word[i] != word[i-1] {
			bit := uint64(1) << (word[i] - 'a')
			set |= bit | (set&bit)<<32
		}
	}
	return set
}

// unshared counts the letters that only one of two words has.
func (e *entry) unshared(other *entry) int { return bits.OnesCount64(e.letters ^ other.letters) }

// shelf holds words by their length.
type shelf [maxLetters + 1][]entry

func (sh *shelf) add(text string, rarity int) {
	sh[len(text)] = append(sh[len(text)], newEntry(text, rarity))
}

// rarity is the cost of a word with that Zipf frequency: nothing for the commonest.
func rarity(zipf float64) int { return int(costOfRarity * (7 - zipf)) }

const (
	costOfRarity    = 25 // for each factor of ten in frequency
	costOfName      = 35 // "olso" is "also" before it is "oslo"
	rarestSuggested = 1  // on the Zipf scale
)

// fillShelf lists the words that begin with a letter, and their inflections.
func (s *Speller) fillShelf(letter string) *shelf {
	sh := new(shelf)
	s.table.Scan(letter, func(w lexdata.Word, spelling []byte) bool {
		if !isPlain(spelling) {
			return true
		}
		zipf := s.ownFrequency(w)
		if zipf < rarestSuggested {
			return true
		}
		b := s.base(w, string(spelling))
		if s.isName(w, &b) {
			sh.add(b.text, rarity(zipf)+costOfName)
			return true
		}
		sh.add(b.text, rarity(zipf))
		for _, e := range endings {
			if zipf-e.drop < rarestSuggested {
				break
			}
			if form, zipf := s.inflect(&b, e); zipf >= rarestSuggested && isPlain(form) {
				sh.add(form, rarity(zipf))
			}
		}
		return true
	})
	return sh
}

// isName reports whether a word's only use is to name one person or place.
func (s *Speller) isName(w lexdata.Word, b *base) bool {
	if b.weights != [len(b.weights)]int{lexdata.Noun: b.weights[lexdata.Noun]} {
		return false
	}
	var buffer [40]lexdata.Synset
	senses := s.table.Senses(buffer[:0], w, lexdata.Noun)
	return len(senses) > 0 && !slices.ContainsFunc(senses, func(sense lexdata.Synset) bool { return !s.table.IsInstance(sense) })
}
