package spell

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/lexdata"
)

// summary is enough of a word to rule most words out cheaply.
type summary struct {
	letters uint64
	sound   uint32
	rarity  int32
}

// entry is a word that might be meant.
type entry struct {
	summary
	text string
}

func newEntry(text string, rarity int) entry {
	return entry{summary{lettersOf(text), soundOf(text), int32(rarity)}, text}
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
func (e *summary) unshared(other *entry) int { return bits.OnesCount64(e.letters ^ other.letters) }

// shelf holds words by their length.
type shelf [maxLetters + 1]row

// row holds words of one length, without pointers for the collector to follow.
type row struct {
	summaries []summary
	texts     strings.Builder
}

func (r *row) entry(i int) *entry {
	length := r.texts.Len() / len(r.summaries)
	return &entry{r.summaries[i], r.texts.String()[i*length:][:length]}
}

func (sh *shelf) add(text string, rarity int) {
	r := &sh[len(text)]
	r.summaries = append(r.summaries, newEntry(text, rarity).summary)
	r.texts.WriteString(text)
}

// rarity is the cost of a word with that Zipf frequency: nothing for the commonest.
func rarity(zipf float64) int { return int(costOfRarity * (7 - zipf)) }

const (
	costOfRarity    = 25  // for each factor of ten in frequency
	costOfName      = 35  // "olso" is "also" before it is "oslo"
	rarestSuggested = 1.5 // on the Zipf scale
	rarestInflected = 2.5
)

// fillShelf lists the words that begin with a letter, and their inflections.
func (s *Speller) fillShelf(letter string) *shelf {
	sh := new(shelf)
	s.table.Scan(letter, func(w lexdata.Word, spelling []byte) bool {
		if zipf := s.ownFrequency(w); zipf >= rarestSuggested && isPlain(spelling) {
			s.shelve(sh, w, string(spelling), zipf)
		}
		return true
	})
	for i := range sh {
		sh[i].summaries = slices.Clone(sh[i].summaries) // without their spare room
	}
	return sh
}

func (s *Speller) shelve(sh *shelf, w lexdata.Word, text string, zipf float64) {
	if zipf < rarestInflected {
		sh.add(text, rarity(zipf)) // too many and too rare to be worth reading their senses
		return
	}
	b := s.base(w, text)
	if s.isName(w, &b) {
		sh.add(text, rarity(zipf)+costOfName)
		return
	}
	sh.add(text, rarity(zipf))
	for _, e := range endings {
		if form, zipf := s.inflect(&b, e); zipf >= rarestSuggested && isPlain(form) {
			sh.add(form, rarity(zipf))
		}
	}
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
