package spell

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/lexdata"
)

// areContrasted reports whether typed, though the table lacks it, is probably a term in its own right
// that differs from word just where the meaning lies.
func (s *Speller) areContrasted(typed, word string) bool {
	return differInPrefix(typed, word) || differInChemicalEnding(typed, word) && s.isSubstance(word)
}

// differInPrefix holds for "abiotically" and "biotically", and for "macronuclei" and "micronuclei".
// Short prefixes may replace each other, since they mostly mean the same: "unactive", "inactive".
func differInPrefix(typed, word string) bool {
	for i := 1; i <= len(typed)-shortestStem; i++ {
		other, sameStem := strings.CutSuffix(word, typed[i:])
		if sameStem && affixes[typed[:i]+"-"] && (other == "" || min(i, len(other)) > 2 && affixes[other+"-"]) {
			return true
		}
	}
	return false
}

var chemicalEndings = [...]string{"ane", "ene", "yne", "one", "ase", "ose", "ate", "ite", "ide"}

// differInChemicalEnding holds for "butyne" and "butene", and for "cellulases" and "cellulose".
func differInChemicalEnding(typed, word string) bool {
	typed, word = strings.TrimSuffix(typed, "s"), strings.TrimSuffix(word, "s")
	stem := len(typed) - 3
	return len(typed) == len(word) && stem >= 3 && typed[:stem] == word[:stem] && typed != word &&
		slices.Contains(chemicalEndings[:], typed[stem:]) && slices.Contains(chemicalEndings[:], word[stem:])
}

// isSubstance reports whether a noun's first sense is a kind of matter, or WordNet lacks the word.
func (s *Speller) isSubstance(word string) bool {
	w := s.table.Lookup(strings.TrimSuffix(word, "s"))
	senses := s.table.Senses(nil, w, lexdata.Noun)
	if len(senses) == 0 {
		return s.base(w, word).weights == base{}.weights
	}
	matter := s.table.Senses(nil, s.table.Lookup("matter"), lexdata.Noun)
	for above := senses[:1]; len(above) > 0; above = s.table.Hypernyms(above[1:], above[0]) {
		if slices.Contains(matter, above[0]) {
			return true
		}
	}
	return false
}
