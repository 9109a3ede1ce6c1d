package treebank

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/chunk"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

var sample = strings.ReplaceAll(`#text
1 The the DET DT _ 2 det _ _
2 ice ice NOUN NN _ 5 nsubj _ _
3-4 isn't _ _ _ _ _ _ _ _
3 is be AUX VBZ _ 5 aux _ _
4 n't not PART RB _ 5 advmod _ _
5 melting melt VERB VBG _ 0 root _ _
6 . . PUNCT . _ 5 punct _ _

1 Yes yes INTJ UH _ 0 root _ _
`, " ", "\t")

func read(t *testing.T, text string) ([]Sentence, error) {
	path := filepath.Join(t.TempDir(), "sample.conllu")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func TestRead(t *testing.T) {
	got, err := read(t, sample)
	if err != nil || len(got) != 2 || len(got[0]) != 6 || got[0][3] != (Token{"n't", tag.RB, 4, "advmod"}) {
		t.Fatalf("got %v, %v", got, err)
	}
	want := []chunk.Chunk{{Kind: chunk.NP, Start: 0, End: 2}, {Kind: chunk.VP, Start: 2, End: 5}}
	if !slices.Equal(got[0].Chunks(), want) {
		t.Errorf("chunks %v, want %v", got[0].Chunks(), want)
	}
	fromWindows, err := read(t, "\ufeff"+strings.ReplaceAll(sample, "\n", "\r\n"))
	if err != nil || !reflect.DeepEqual(fromWindows, got) {
		t.Errorf("as Windows saves it: %v, %v", fromWindows, err)
	}
}

func TestReadNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "at least one sentence",
		strings.ReplaceAll(sample, "\t", " "): "line 2: a CoNLL-U file has ten columns",
		strings.Replace(sample, "2\tice", "7\tice", 1): "line 3: a CoNLL-U file has words numbered",
		"1\tYes\tyes\tINTJ\t_\t_\t0\troot\t_\t_":       "Penn tags",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestMeasureCountsEachKindOfAgreement(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	alwaysPlural := new(tag.Transitions)
	for before := range alwaysPlural {
		alwaysPlural[before][tag.NNS] = 9
	}
	sentence := Sentence{{"Cats", tag.NNS, 1, "nsubj"}, {"eat", tag.VBP, -1, "root"}, {"fish", tag.NN, 1, "obj"}, {".", tag.Stop, 1, "punct"}}
	got := Measure(tag.NewWithWeights(table, tag.EncodeWeights(alwaysPlural, nil)), []Sentence{sentence})
	if want := (Report{Tokens: 4, Accuracy: 0.25, Unpunctuated: 1.0 / 3, WordClass: 0.5, ChunkF1Gold: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
