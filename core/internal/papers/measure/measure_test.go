package measure

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

func newReader(t testing.TB) *reading.Reader {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	return reading.New(table)
}

// testdata/wordnet-pairs.tsv is a sample of values computed by WordNet::Similarity 2.05 on WordNet 3.0.
func TestSampleOfWordNetSimilarity(t *testing.T) { checkOracle(t, "testdata/wordnet-pairs.tsv") }

func TestAllOfWordNetSimilarity(t *testing.T) {
	checkOracle(t, datadir.Path(t, "oracle/wordnet-pairs.tsv"))
}

func checkOracle(t *testing.T, path string) {
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(file)), "\n")
	header, reader := strings.Split(lines[0], "\t"), newReader(t)
	for _, line := range lines[1:] {
		cells := strings.Split(line, "\t")
		value := func(column string) float64 {
			number, err := strconv.ParseFloat(cells[slices.Index(header, column)], 64)
			if err != nil {
				t.Fatal(err)
			}
			return number
		}
		a, b := []Word{ParseWord(reader, cells[0])}, []Word{ParseWord(reader, cells[1])}
		pos := map[string]lexdata.POS{"n": lexdata.Noun, "v": lexdata.Verb}[cells[2]]
		for measure := PATH; measure <= LIN; measure++ {
			for _, senses := range []string{"max", "s1"} {
				column := senses + "_" + Names[measure]
				low, high := value(column), value(column)
				if measure == WUP {
					low, high = value(column+"_lo"), value(column+"_hi")
				}
				var m match.Matrix
				Fill(&m, reader.Table(), a, b, Options{measure, senses == "s1", []lexdata.POS{pos}, true})
				if got := m.At(0, 0); !(got >= low*(1-1e-8) && got <= high*(1+1e-8)) {
					t.Errorf("%v %s: %v, want %v to %v", cells[:3], column, got, low, high)
				}
			}
		}
	}
}

// The search skips most pairs of senses; it must find what trying them all does.
func TestPruningLosesNothing(t *testing.T) {
	reader := newReader(t)
	table := reader.Table()
	var words []Word
	for id := 1; id <= table.Words(); id += 7 {
		if id%1001 == 1 || len(table.Senses(nil, lexdata.Word(id), lexdata.Noun)) > 7 {
			words = append(words, ParseWord(reader, table.Text(lexdata.Word(id))))
		}
	}
	for _, measure := range []Measure{WUP, RES} {
		var m match.Matrix
		Fill(&m, table, words, words, Options{Measure: measure, Only: []lexdata.POS{lexdata.Noun}, Raw: true})
		nouns := newTaxonomy(table, measure, lexdata.Noun)
		for row := range words {
			for col := range row + 1 {
				want := 0.0
				for _, a := range words[row].senses(table, lexdata.Noun, false) {
					for _, b := range words[col].senses(table, lexdata.Noun, false) {
						want = max(want, nouns.chosen(nouns.node(a), nouns.node(b)))
					}
				}
				if math.Abs(m.At(row, col)-want) > 1e-12 || m.At(row, col) != m.At(col, row) {
					t.Fatalf("%s of %s and %s: %v and %v, want %v", Names[measure], table.Text(words[row].lemma.Word()),
						table.Text(words[col].lemma.Word()), m.At(row, col), m.At(col, row), want)
				}
			}
		}
	}
}
