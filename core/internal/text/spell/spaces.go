package spell

import (
	"slices"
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

// Spelling is what the speller makes of a token alone. It is worth caching.
type Spelling struct {
	// Known says that it is a real word or a regular inflection of one.
	Known bool

	text                                    string
	plain, fragment, function, rare, prefix bool
	// seconds lists the words that it is often typed apart from.
	seconds []string
}

// Spelling looks a token up.
func (s *Speller) Spelling(lower string) Spelling {
	zipf, known := s.frequency(lower)
	return Spelling{
		Known: known, text: lower, plain: isPlain(lower),
		fragment: !symbols[lower] && len(lower) > 2 && (!known || len(lower) <= 5 && zipf < fragmentZipf),
		function: s.isFunctionWord(lower, zipf), rare: zipf < functionZipf, prefix: affixes[lower+"-"],
		seconds: splitPairs[lower],
	}
}

// Join returns the word that a and b are the halves of, if they are. Two real words stay apart unless
// they make one of the item's words or a long one ("photo synthesis"); "not able" and "a part" always do.
func (s *Speller) Join(a, b *Spelling, own *Vocabulary) (string, bool) {
	if !a.plain || !b.plain || len(a.text)+len(b.text) < 5 || !belongTogether(a, b, own) {
		return "", false
	}
	if joined := a.text + b.text; own.has(joined) || s.Known(joined) {
		return joined, true
	}
	return "", false
}

func belongTogether(a, b *Spelling, own *Vocabulary) bool {
	switch {
	case slices.Contains(a.seconds, b.text), a.fragment && !own.has(a.text), b.fragment && !own.has(b.text):
		return true
	case len(a.text) == 1 || len(b.text) <= 2 && b.text != "ed" && b.text != "ly":
		return false // a label or a unit: "bulb s"
	case a.function, b.function && !a.prefix:
		return false
	}
	return a.prefix && a.rare && len(b.text) > 3 || len(a.text)+len(b.text) >= longCompound || own.has(a.text+b.text)
}

func (s *Speller) isFunctionWord(word string, zipf float64) bool {
	return zipf >= functionZipf && (len(word) <= 3 || s.table.POSWeight(s.table.Lookup(word), lexdata.Noun) == 0)
}
