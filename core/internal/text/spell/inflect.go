package spell

import (
	"math/bits"
	"strings"

	"github.com/gistmark/gistmark/lexdata"
)

// ending is a regular inflection, with the parts of speech that take it and how much rarer, on the Zipf
// scale, such a form is than all of a word's forms together.
type ending struct {
	text  string
	takes []lexdata.POS
	drop  float64
}

var endings = [...]ending{
	{"s", []lexdata.POS{lexdata.Noun, lexdata.Verb}, 0.6},
	{"ed", []lexdata.POS{lexdata.Verb}, 0.3},
	{"ing", []lexdata.POS{lexdata.Verb}, 0.3},
	{"er", []lexdata.POS{lexdata.Adjective}, 2},
	{"est", []lexdata.POS{lexdata.Adjective}, 2},
}

// frequency returns the Zipf frequency of a word or of a rightly spelt inflection.
func (s *Speller) frequency(text string) (zipf float64, known bool) {
	if w := s.table.Lookup(text); w != lexdata.NoWord {
		zipf, known = s.ownFrequency(w), true
	}
	for _, e := range endings {
		stem, ok := strings.CutSuffix(text, e.text)
		if !ok || len(stem) < 2 {
			continue
		}
		for _, base := range basesOf(stem, e.text) {
			if w := s.table.Lookup(base); base != "" && w != lexdata.NoWord {
				b := s.base(w, base)
				if form, formZipf := s.inflect(&b, e); form == text {
					zipf, known = max(zipf, formZipf), true
				}
			}
		}
	}
	return zipf, known || s.isOtherPlural(text)
}

// ownFrequency lifts a course's terms, which the table's general text hardly has.
func (s *Speller) ownFrequency(w lexdata.Word) float64 {
	const courseZipf = 4.5
	if s.table.IsCourseTerm(w) {
		return max(s.table.Frequency(w), courseZipf)
	}
	return s.table.Frequency(w)
}

// basesOf returns the texts that might become stem before an ending. Some may be empty.
func basesOf(stem, ending string) [3]string {
	bases := [3]string{stem}
	if ending != "s" {
		bases[1] = stem + "e"
	} else if stem, _ = strings.CutSuffix(stem, "e"); stem != bases[0] {
		bases[1] = stem
	}
	if before, ok := strings.CutSuffix(stem, "i"); ok {
		bases[2] = before + "y"
	}
	return bases
}

// inflect returns a word's regular form with an ending, and its frequency; or "" if it has no such form.
func (s *Speller) inflect(b *base, e ending) (string, float64) {
	weight := 0
	for _, pos := range e.takes {
		weight += b.weights[pos]
	}
	switch {
	case weight == 0 || len(b.text) < 2 || !isPlain(b.text) || s.doubles(b, e.text):
		return "", 0
	case e.text == "ed" && irregularVerbs[b.text]:
		return attach(b.text, e.text), 0
	}
	// "schooled" is rare because "school" is seldom a verb.
	total := b.weights[0] + b.weights[1] + b.weights[2] + b.weights[3]
	halvings := bits.Len(uint((total - 1) / weight))
	return attach(b.text, e.text), b.zipf - e.drop - float64(3*halvings)/10
}

// base is a word of the table, with what decides its inflections.
type base struct {
	text    string
	zipf    float64
	weights [lexdata.Adverb + 1]int
}

func (s *Speller) base(w lexdata.Word, text string) base {
	b := base{text: text, zipf: s.ownFrequency(w)}
	for pos := range b.weights {
		b.weights[pos] = s.table.POSWeight(w, lexdata.POS(pos))
	}
	if s.table.IsCourseTerm(w) && b.weights == [len(b.weights)]int{} {
		b.weights[lexdata.Noun] = 1
	}
	return b
}

// doubles reports whether the last letter must double before the ending. The table lists those forms
// as irregular. Both spellings of a longer word are in use after l and s ("traveled", "focused"), and
// where the doubled one is rare ("benefited").
func (s *Speller) doubles(b *base, ending string) bool {
	const rareVariant = 2 // on the Zipf scale
	last := b.text[len(b.text)-1]
	if ending == "s" || isVowel(last) || !isVowel(b.text[len(b.text)-2]) {
		return false
	}
	doubled := s.table.Lookup(b.text + string(last) + ending)
	eitherWay := len(b.text) > 4 && (last == 'l' || last == 's' || s.table.Frequency(doubled) < b.zipf-rareVariant)
	return doubled != lexdata.NoWord && !eitherWay
}

// otherPlurals are the regular endings that attach does not make, each with its singular's.
var otherPlurals = [...][2]string{{"men", "man"}, {"oes", "o"}, {"archs", "arch"}, {"achs", "ach"}}

func (s *Speller) isOtherPlural(text string) bool {
	for _, plural := range otherPlurals {
		if stem, ok := strings.CutSuffix(text, plural[0]); ok && len(stem) >= 2 && s.table.Lookup(stem+plural[1]) != lexdata.NoWord {
			return true
		}
	}
	return false
}

// attach spells a base with an ending: "boxes", "tried", "making".
func attach(base, ending string) string {
	stem, last := base[:len(base)-1], base[len(base)-1]
	before := stem[len(stem)-1]
	switch {
	case last == 'y' && !isVowel(before) && ending == "s":
		return stem + "ies"
	case last == 'y' && !isVowel(before) && ending != "ing":
		return stem + "i" + ending
	case ending == "s" && (last == 's' || last == 'x' || last == 'z' || last == 'h' && (before == 'c' || before == 's')):
		return base + "es"
	case last == 'e' && before == 'i' && ending == "ing":
		return stem[:len(stem)-1] + "ying"
	case last == 'e' && (ending[0] == 'e' || ending == "ing" && len(stem) > 1 && before != 'e' && before != 'o' && before != 'y'):
		return stem + ending
	}
	return base + ending
}
