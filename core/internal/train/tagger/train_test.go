package tagger

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/eval/treebank"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

func sentence(words, labels string) (s treebank.Sentence) {
	for i, word := range strings.Fields(words) {
		s = append(s, treebank.Token{Text: word, Tag: tag.Parse(strings.Fields(labels)[i])})
	}
	return s
}

func TestFitLearnsAndRepeatsItself(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	var gold []treebank.Sentence
	words := strings.Fields("heat force charge change light mix filter move")
	for _, a := range words {
		for _, b := range words {
			gold = append(gold, sentence("They "+a+" the "+b+" .", "PRP VBP DT NN ."), sentence("The "+a+" can "+b, "DT NN MD VB"))
		}
	}
	prose := []treebank.Sentence{sentence("They pull the rope .", "X X X X X")}
	steps := 0
	weights := Fit(table, gold, prose, func() { steps++ })
	if steps != Steps {
		t.Errorf("%d steps of progress, want %d", steps, Steps)
	}
	if !bytes.Equal(weights, Fit(table, gold, prose, func() {})) {
		t.Error("a second run gave other bytes")
	}
	tagger := tag.NewWithWeights(table, weights)
	for _, unseen := range []treebank.Sentence{sentence("they push the spring", "PRP VBP DT NN"), sentence("the push can spring", "DT NN MD VB")} {
		if got := unseen.TaggedBy(tagger); !slices.Equal(got, unseen.Tags()) {
			t.Errorf("got %v, want %v", got, unseen.Tags())
		}
	}
}

func TestReadProseKeepsPlainSentences(t *testing.T) {
	path := filepath.Join(t.TempDir(), "prose.txt")
	text := "\ufeffThe sun’s light cannot pass. Here f(x) = 2 holds.\r\nA heading\r\n\r\nIs ice less dense, too?"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	sentences, err := ReadProse(path, 100)
	var got []string
	for _, token := range slices.Concat(sentences...) {
		got = append(got, token.Text)
	}
	if want := "The sun 's light can not pass . Is ice less dense , too ?"; err != nil || strings.Join(got, " ") != want {
		t.Errorf("got %q, %v", got, err)
	}
}
