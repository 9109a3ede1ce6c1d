package build_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/build"
)

func extend(t *testing.T, base *lexdata.Table, text string) (*lexdata.Table, *build.Extension) {
	t.Helper()
	var note []build.Sentence
	for sentence := range strings.SplitSeq(text, ".") {
		note = append(note, strings.Fields(sentence))
	}
	extension, err := build.Extend(base, [][]build.Sentence{note}, quiet)
	if err != nil {
		t.Fatal(err)
	}
	table, err := lexdata.Open(extension.File)
	if err != nil {
		t.Fatal(err)
	}
	return table, extension
}

func TestExtendChoosesTerms(t *testing.T) {
	base := mustBuild(t, smallSources(t))
	for _, c := range []struct{ notes, terms, slips string }{
		{"the dog fed", "", ""},
		{"a zorbane is a dog. zorbanes feed", "zorbane", ""},
		{"quaries and a quary. fluxes and a flux", "flux quary", ""},
		{"zorbane zorbane zorbane is not zorbene", "zorbane zorbene", ""},
		{strings.Repeat("zorbane ", 10) + "zorbanne", "zorbane", "zorbanne"},
		{"the curent in the animalz", "", "animalz curent"},
		{"wirre wirre", "wirre", ""},
		{"x mg μm p53 's", "p53", ""},
	} {
		_, e := extend(t, base, c.notes)
		if terms, slips := strings.Join(e.Terms, " "), strings.Join(e.Slips, " "); terms != c.terms || slips != c.slips {
			t.Errorf("%q: terms %q and slips %q", c.notes, terms, slips)
		}
	}
}

func TestExtendKeepsWhatWasThere(t *testing.T) {
	base := mustBuild(t, smallSources(t))
	const notes = "a zorbane has fur and a tail. zorbanes feed. the circuits have wire"
	first, _ := extend(t, base, notes)
	if again, _ := extend(t, base, notes); !bytes.Equal(first.Bytes(), again.Bytes()) {
		t.Error("the same notes gave two tables")
	}
	table, _ := extend(t, first, "quellite")
	for plural, singular := range map[string]string{"zorbanes": "zorbane", "circuits": "circuit", "quellites": "quellite"} {
		if w := table.Lookup(singular); !table.IsCourseTerm(w) || !slices.Equal(table.BaseForms(plural, lexdata.Noun), []lexdata.Word{w}) {
			t.Errorf("%s is not the plural of a course term", plural)
		}
	}
	if _, ok := table.Cosine(table.Lookup("quellite"), table.Lookup("dog")); ok {
		t.Error("a term with no context has a vector")
	}
	base.Scan("", func(w lexdata.Word, text []byte) bool {
		now := table.Lookup(string(text))
		before, _ := base.Cosine(w, base.Lookup("dog"))
		after, _ := table.Cosine(now, table.Lookup("dog"))
		if before != after || base.IDF(w) != table.IDF(now) || base.Frequency(w) != table.Frequency(now) ||
			!slices.Equal(base.Senses(nil, w, lexdata.Noun), table.Senses(nil, now, lexdata.Noun)) {
			t.Errorf("%s changed", text)
		}
		return true
	})
}
