package spell

import (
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
	{"ed", []lexdata.POS{lexdata.Verb}, 0.6},
	{"ing", []lexdata.POS{lexdata.Verb}, 0.8},
	{"er", []lexdata.POS{lexdata.Adjective}, 1.5},
	{"est", []lexdata.POS{lexdata.Adjective}, 1.5},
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
				if form, formZipf := s.inflect(w, base, e); form == text {
					zipf, known = max(zipf, formZipf), true
				}
			}
		}
	}
	return zipf, known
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
func (s *Speller) inflect(w lexdata.Word, base string, e ending) (string, float64) {
	weight := 0
	for _, pos := range e.takes {
		weight += s.table.POSWeight(w, pos)
	}
	if weight == 0 && (e.text != "s" || !s.table.IsCourseTerm(w)) || len(base) < 2 || !isPlain(base) || s.doubles(base, e.text) {
		return "", 0
	}
	return attach(base, e.text), s.ownFrequency(w) - e.drop
}

// doubles reports whether the last letter must double before the ending. The table lists those forms
// as irregular. After l and s both spellings are in use: "traveled", "focused".
func (s *Speller) doubles(base, ending string) bool {
	last := base[len(base)-1]
	if ending == "s" || isVowel(last) || !isVowel(base[len(base)-2]) || len(base) > 4 && (last == 'l' || last == 's') {
		return false
	}
	return s.table.Lookup(base+string(last)+ending) != lexdata.NoWord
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
	case last == 'e' && (ending[0] == 'e' || ending == "ing" && before != 'e' && before != 'o' && before != 'y'):
		return stem + ending
	}
	return base + ending
}
