package misspellings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/spell"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

func newSpeller(t *testing.T) *spell.Speller {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	return spell.New(table)
}

func read(t *testing.T, text string) ([]Pair, error) {
	path := filepath.Join(t.TempDir(), "list.tsv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func TestRead(t *testing.T) {
	want := []Pair{{"teh", "the"}, {"ofthe", "of the"}}
	for _, text := range []string{
		"teh\tthe\nofthe\tof the",
		"My list\r\rcorrect\tmisspelling\rthe\tteh\rof the\tofthe",
		"\ufeffMisspelling\tCorrect\tCount\r\nTeh\tThe\t1\r\n\t\t\r\nteh\tthe\t2\r\n\"ofthe\"\t\"of the\"\t1\r\n",
	} {
		if got, err := read(t, text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"": "no misspellings", "teh\tthe\nadn,and": "line 2", "teh\tthe\t1\n\ntotal\t\t1": "line 3"} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestMeasure(t *testing.T) {
	r := Measure(newSpeller(t), []Pair{{"teh", "the"}, {"enrgy", "energy"}, {"stran", "strain"}, {"form", "from"}})
	if r.Pairs != 4 || r.Right != 0.5 || r.Wrong != 0.25 || r.Left != 0.25 || r.WithItem != 0.75 {
		t.Errorf("got %+v", r)
	}
}

func TestAccuracyOnRealMisspellings(t *testing.T) {
	speller := newSpeller(t)
	for name, floor := range map[string]float64{"toefl": 0.80, "wikipedia": 0.86} {
		pairs, err := Read(datadir.Path(t, "words/misspellings-"+name+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		if r := Measure(speller, pairs); r.Right < floor || r.WithItem < floor+0.03 {
			t.Errorf("%s is below its recorded floor of %v: %+v", name, floor, r)
		}
	}
}
