package concept

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func TestExtract(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	reader := reading.New(table)
	for text, want := range map[string]string{
		"Why does the water level rise?":         "NP water level, VP rise",
		"How will the comet turn near the sun?":  "NP comet, VP turn, NP sun",
		"Does the bus stop have a roof?":         "NP bus stop, NP roof",
		"The ball is very heavy and has no spin": "NP ball, ADJP heavy, NP zero spin",
		"Yes, it keeps moving slowly":            "X yes, VP keeps, VP moving, ADVP slowly",
		"Both.":                                  "X both",
	} {
		var got []string
		for _, concept := range Extract(reader, reader.Read(text)) {
			for _, w := range concept.Words {
				concept.Kind += " " + w.Spelling
			}
			got = append(got, concept.Kind)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q: %q, want %s", text, got, want)
		}
	}
}

func TestAlignEqualsOneMatrixOfWordMatchings(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// Word 1 is a synonym of 0 and of 2, which are not of each other.
	words := &thesaurus{same: [][]sense{{0, 1}, {1, 0, 2}, {2, 1}, {3}, {4}, {5}, {6}}, lemmas: []lexdata.Word{1, 2, 3, 4, 5, 6, 7}}
	phrases := func() []phrase {
		list := make([]phrase, random.IntN(8))
		for i := range list {
			for range random.IntN(4) {
				list[i] = append(list[i], sense(random.IntN(len(words.same))))
			}
		}
		return list
	}
	var matcher match.Matcher
	var whole, within match.Matrix
	for range 2000 {
		rows, cols := phrases(), phrases()
		whole.Reset(len(rows), len(cols))
		for row, a := range rows {
			for col, b := range cols {
				within.Reset(len(a), len(b))
				for i := range a {
					said := words.said([]phrase{a[i : i+1]})
					for j := range b {
						if said[b[j]] {
							within.Set(i, j, 1)
						}
					}
				}
				if shared := len(matcher.Optimal(&within)); shared > 0 {
					whole.Set(row, col, similarity(shared, a, b))
				}
			}
		}
		if got, want := match.Total(words.target(cols).align(rows)), match.Total(matcher.Optimal(&whole)); math.Abs(got-want) > 1e-9 {
			t.Fatalf("%v with %v: %v, want %v", rows, cols, got, want)
		}
	}
}
