package meaning

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/wordlist"
	"github.com/gistmark/gistmark/lexdata"
)

const shortestStem = 4

var affixes = func() map[string][]string {
	kinds := map[string][]string{}
	for row := range wordlist.Rows(listFile("affixes")) {
		kinds[row[0]] = append(kinds[row[0]], row[1:]...)
	}
	return kinds
}()

// addAffixes relates words by their shape, for the many pairs that WordNet does not link.
func (d *Dictionary) addAffixes(e *Entry, spelling string) {
	e.share(isStem, d.id(stem(e.Text)), Derived, 1, 0.7)
	if root, ok := strings.CutPrefix(strings.TrimSuffix(spelling, "able"), "un"); ok && strings.HasSuffix(spelling, "able") && len(root) >= 3 {
		e.offer(isDenial, d.id(root), 1) // unchangeable, unreadable
		e.offer(isDenial, d.id(root+"e"), 1)
	}
	for _, change := range affixes["british"] {
		british, american, _ := strings.Cut(change, ">")
		if root, ok := strings.CutSuffix(e.Text, british); ok && len(root) >= 3 && !d.differInMeaning(e.Text, root+american) {
			e.share(isForm, d.id(root+american), Identical, 1, 1)
		}
	}
	e.seek(isDenial, uint64(e.Term), Antonym, 0.95)
	e.seek(isDenial, d.id(spelling), Antonym, 0.95)
	for _, prefix := range affixes["denial"] {
		if root, ok := strings.CutPrefix(spelling, prefix); ok && len(root) >= shortestStem && d.isQuality(root) {
			e.offer(isDenial, d.id(root), 1)
			e.seek(isForm, d.id(root), Antonym, 0.95)
		}
	}
}

func (d *Dictionary) id(text string) uint64 { return uint64(reading.TermOf(d.table, text)) }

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

// isQuality reports whether a word is an adjective or a participle, and so can be denied by a prefix.
func (d *Dictionary) isQuality(word string) bool {
	return len(d.table.BaseForms(word, lexdata.Adjective)) > 0 ||
		strings.HasSuffix(word, "ed") && len(d.table.BaseForms(word, lexdata.Verb)) > 0
}

func stem(word string) string {
	for _, suffix := range affixes["suffix"] {
		if root, ok := strings.CutSuffix(word, suffix); ok && len(root) >= shortestStem {
			return root
		}
	}
	return word
}
