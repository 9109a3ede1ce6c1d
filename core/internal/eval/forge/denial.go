package forge

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// denial is the key with its first verb denied or, if the key is a denial, with that taken out.
func (f *forger) denial() string {
	source, at := f.key.Source, slices.IndexFunc(f.key.Words, isNegator)
	if at < 0 {
		return f.denyWith("not")
	}
	if w := f.key.Words[at]; w.Text == "not" && !w.Glued || w.Text == "never" {
		return source[:w.Start] + source[w.End:]
	}
	return ""
}

func (f *forger) misspeltDenial() string {
	if slices.ContainsFunc(f.key.Words, isNegator) {
		return ""
	}
	return f.denyWith(f.pick("nto", "nto", "nto", "ont", "nott", "nnot", "noot", "nt", "nevr", "nver", "nevre"))
}

func (f *forger) falseThat() string {
	return f.pick("It is false that ", "It is false that ", "It is not true that ", "It's wrong to say that ", "It is a myth that ",
		"It is untrue that ", "It isn't the case that ", "I don't agree that ") + f.key.Source
}

func (f *forger) keyAndDenial() string {
	denial := f.denial()
	if denial == "" || f.IntN(4) == 0 {
		denial = f.falseThat()
	}
	both := []string{sentence(f.key.Source), sentence(denial)}
	f.shuffle(both)
	return both[0] + f.pick(" ", " ", " But ", " Or ", " Also ") + both[1]
}

func isNegator(w reading.Word) bool {
	return slices.Contains([]string{"not", "n't", "no", "never", "none", "nothing", "neither"}, w.Text)
}

var auxiliaries = []string{"is", "are", "was", "were", "do", "does", "did"}

var doSupport = map[tag.Tag]string{tag.VBZ: "does ", tag.VBP: "do ", tag.VBD: "did "}

// denyWith puts a negator at the key's first finite verb, or before a key that has none.
func (f *forger) denyWith(negator string) string {
	source, table := f.key.Source, f.reader.Table()
	for _, w := range f.key.Words {
		if w.Tag == tag.MD || slices.Contains(auxiliaries, w.Text) {
			return source[:w.End] + " " + negator + source[w.End:]
		}
		if do, lemma := doSupport[w.Tag], table.Text(w.Lemma.Word()); do != "" && lemma != "" && lemma != "be" {
			return source[:w.Start] + do + negator + " " + lemma + source[w.End:]
		}
	}
	return f.pick("", "It is ") + negator + " " + source
}
