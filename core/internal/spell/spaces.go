package spell

import (
	"strings"

	"github.com/gistmark/gistmark/lexdata"
)

// maxParts is the most words that are looked for in a run-together word.
const maxParts = 4

// commonEnough is the least Zipf frequency, by length, of a part of a run-together word. Without it any
// string falls apart into abbreviations.
var commonEnough = [...]float64{1: 6.5, 2: 5.7, 3: 4.3, 4: 3.7, 5: 3.2, 6: 2.5}

// split returns the cheapest way to read text as several words, if that costs less than limit.
func (s *Speller) split(text string, own *Vocabulary, limit int) []string {
	type path struct{ cost, parts, from int }
	var paths [maxLetters + 1]path
	for end := 1; end <= len(text); end++ {
		paths[end].cost = limit
	}
	for start := range len(text) {
		before := paths[start]
		if start > 0 {
			before.cost += omitSpace
		}
		if before.cost >= limit || before.parts == maxParts {
			continue
		}
		for end := start + 1; end <= len(text); end++ {
			if cost, ok := s.costOfPart(text[start:end], own); ok && before.cost+cost < paths[end].cost {
				paths[end] = path{before.cost + cost, before.parts + 1, start}
			}
		}
	}
	if paths[len(text)].parts < 2 {
		return nil
	}
	words := make([]string, paths[len(text)].parts)
	for end := len(text); end > 0; end = paths[end].from {
		words[paths[end].parts-1] = text[paths[end].from:end]
	}
	if len(words) == 2 && s.mayNegate(words[0], words[1]) {
		return nil
	}
	return words
}

// mayNegate reports whether first could be a negative prefix: "inpolite" must not come to say "polite".
func (s *Speller) mayNegate(first, word string) bool {
	if first != "in" && (first != "a" || len(word) <= 5) {
		return false
	}
	b := s.base(s.table.Lookup(word), word)
	zipf, _ := s.frequency(word)
	describes := b.weights[lexdata.Adjective]+b.weights[lexdata.Adverb] > b.weights[lexdata.Noun] || strings.HasSuffix(word, "ly")
	return zipf < functionZipf && (describes || strings.HasSuffix(word, "ed"))
}

func (s *Speller) costOfPart(part string, own *Vocabulary) (int, bool) {
	if len(part) > 2 && own.has(part) {
		return rarity(ownZipf), true
	}
	if len(part) == 1 && part != "a" && part != "i" {
		return 0, false
	}
	zipf, known := s.frequency(part)
	return rarity(zipf), known && zipf >= commonEnough[min(len(part), len(commonEnough)-1)]
}

const (
	functionZipf = 5.7 // words like "the" and "with" are at least this common
	fragmentZipf = 3   // below this, a short word is more likely a piece of a longer one
	longCompound = 12  // so long a word does not arise from two neighbours by chance
)

// Join returns the word that a and b are the halves of, if they are. Two real words stay apart unless
// they make one of the item's words or a long one ("photo synthesis"); "not able" and "a part" always do.
func (s *Speller) Join(a, b string, own *Vocabulary) (string, bool) {
	if !isPlain(a) || !isPlain(b) || len(a)+len(b) < 5 {
		return "", false
	}
	joined := a + b
	if !own.has(joined) && !s.Known(joined) || !s.belongTogether(a, b, own) {
		return "", false
	}
	return joined, true
}

func (s *Speller) belongTogether(a, b string, own *Vocabulary) bool {
	zipfA, knownA := s.frequency(a)
	zipfB, knownB := s.frequency(b)
	isFragment := func(part string, zipf float64, known bool) bool {
		return !own.has(part) && !symbols[part] && len(part) > 2 && (!known || len(part) <= 5 && zipf < fragmentZipf)
	}
	switch {
	case splitPairs[a+"+"+b], isFragment(a, zipfA, knownA), isFragment(b, zipfB, knownB):
		return true
	case len(a) == 1 || len(b) <= 2 && b != "ed" && b != "ly":
		return false // a label or a unit: "bulb s"
	case s.isFunctionWord(a, zipfA), s.isFunctionWord(b, zipfB) && !affixes[a+"-"]:
		return false
	}
	return own.has(a+b) || affixes[a+"-"] && zipfA < functionZipf && len(b) > 3 || len(a+b) >= longCompound
}

func (s *Speller) isFunctionWord(word string, zipf float64) bool {
	return zipf >= functionZipf && (len(word) <= 3 || s.table.POSWeight(s.table.Lookup(word), lexdata.Noun) == 0)
}
