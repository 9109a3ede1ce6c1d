package lexdata

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// detachments are the rules of WordNet's morphy: an ending, and what replaces it.
var detachments = [format.PartsOfSpeech][][2]string{
	Noun:      {{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"}},
	Verb:      {{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
	Adjective: {{"er", ""}, {"est", ""}, {"er", "e"}, {"est", "e"}},
}

// BaseForms returns the words of this part of speech that text can be a form of: the text itself if WordNet
// lists it so, then its irregular bases or, if it has none, the results of morphy's rules. A collocation may
// be inflected at its end, or in its first word ("gave_up", "centers_of_mass"). A course term that WordNet lacks
// counts as a noun.
func (t *Table) BaseForms(text string, pos POS) []Word {
	if pos > Adverb {
		return nil
	}
	return t.baseForms(text, t.Lookup(text), pos)
}

// AllBaseForms is BaseForms for each part of speech, in less time than four calls.
func (t *Table) AllBaseForms(text string) (forms [Adverb + 1][]Word) {
	itself := t.Lookup(text)
	for pos := range Adverb + 1 {
		forms[pos] = t.baseForms(text, itself, pos)
	}
	return forms
}

func (t *Table) baseForms(text string, itself Word, pos POS) []Word {
	var forms []Word
	keep := func(w Word) {
		if w != NoWord && !slices.Contains(forms, w) && t.canBe(w, pos) {
			forms = append(forms, w)
		}
	}
	keep(itself)
	t.uninflect(text, itself, pos, func(stem, ending string) { keep(t.Lookup(stem + ending)) })
	if first := strings.IndexByte(text, '_'); first > 0 && len(forms) == 0 {
		last := strings.LastIndexByte(text, '_') + 1
		t.uninflect(text[:first], t.Lookup(text[:first]), pos, func(stem, ending string) { keep(t.Lookup(stem + ending + text[first:])) })
		t.uninflect(text[last:], t.Lookup(text[last:]), pos, func(stem, ending string) { keep(t.Lookup(text[:last] + stem + ending)) })
	}
	return forms
}

func (t *Table) canBe(w Word, pos POS) bool {
	if t.senseCount(w, pos) > 0 {
		return true
	}
	return pos == Noun && t.IsCourseTerm(w) && len(t.file.Senses(uint32(w))) == 0
}

// uninflect visits each text that might be the base of text, in two pieces. w is the text's own word, if any.
func (t *Table) uninflect(text string, w Word, pos POS, visit func(stem, ending string)) {
	var buffer [4]Word
	irregular := format.BaseForms(t.file, buffer[:0], int(pos), uint32(w))
	for _, base := range irregular {
		visit(t.Text(base), "")
	}
	if len(irregular) > 0 || pos == Noun && (len(text) <= 2 || strings.HasSuffix(text, "ss")) {
		return
	}
	for _, rule := range detachments[pos] {
		if stem, ok := strings.CutSuffix(text, rule[0]); ok && stem != "" {
			visit(stem, rule[1])
		}
	}
}
