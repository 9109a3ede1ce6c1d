package meaning

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

const shortestStem = 4

var affixes = wordlist.ByClass(listFile("affixes"))

// addAffixes relates words by their shape, for the many pairs that WordNet does not link.
func (d *Dictionary) addAffixes(e *Entry) {
	e.share(isStem, d.id(stem(e.Text)), Derived, 1, sameStem)
	for _, change := range affixes["british"] {
		british, american, _ := strings.Cut(change, ">")
		if root, ok := strings.CutSuffix(e.Text, british); ok && len(root) >= 3 && !d.differInMeaning(e.Text, root+american) {
			e.share(isForm, d.id(root+american), Identical, 1, 1)
		}
	}
}

// differInMeaning reports whether WordNet has both words and gives them no sense in common, as with "prise" and "prize".
func (d *Dictionary) differInMeaning(a, b string) bool {
	senses := func(text string) (all []lexdata.Synset) {
		for _, pos := range reading.PartsOfSpeech {
			all = d.table.Senses(all, d.table.Lookup(text), pos)
		}
		return all
	}
	first, second := senses(a), senses(b)
	for _, x := range first {
		for _, y := range second {
			if x == y {
				return false
			}
		}
	}
	return len(first) > 0 && len(second) > 0
}

func stem(word string) string {
	for _, suffix := range affixes["suffix"] {
		if root, ok := strings.CutSuffix(word, suffix); ok && len(root) >= shortestStem {
			return root
		}
	}
	return word
}
