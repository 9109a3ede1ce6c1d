package lexdata_test

import (
	"os"
	"slices"
	"sort"
	"strconv"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/datadir"
	"gonum.org/v1/gonum/stat"
)

func TestCosine(t *testing.T) {
	table := english(t)
	for _, row := range []string{"velocity speed poem", "cell membrane election", "dog cat voltage", "price cost enzyme", "loop iteration river"} {
		words := strings.Fields(row)
		w := table.Lookup(words[0])
		same, _ := table.Cosine(w, w)
		near, _ := table.Cosine(w, table.Lookup(words[1]))
		far, ok := table.Cosine(w, table.Lookup(words[2]))
		if !ok || same != 1 || near < far+0.2 || far > 0.25 {
			t.Errorf("%s: %v, %v, %v", row, same, near, far)
		}
	}
	if _, ok := table.Cosine(table.Lookup("dog"), lexdata.NoWord); ok {
		t.Error("an unknown word has a vector")
	}
}

func TestAgreesWithHumanRatings(t *testing.T) {
	table := english(t)
	for _, name := range []string{"men3000", "wordsim353", "simlex999", "simverb3500"} {
		data, err := os.ReadFile(datadir.Path(t, "words/"+name+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		var ours, theirs []float64
		rows := strings.Split(strings.TrimSpace(strings.ToLower(string(data))), "\n")[1:]
		for _, row := range rows {
			fields := strings.Split(row, "\t")
			rating, err := strconv.ParseFloat(fields[2], 64)
			if err != nil {
				t.Fatal(err)
			}
			if cosine, ok := table.Cosine(withVector(table, fields[0]), withVector(table, fields[1])); ok {
				ours, theirs = append(ours, cosine), append(theirs, rating)
			}
		}
		spearman, covered := stat.Correlation(ranks(ours), ranks(theirs), nil), float64(len(ours))/float64(len(rows))
		t.Logf("%s: Spearman %.3f on %.1f%% of the pairs", name, spearman, 100*covered)
		if name == "men3000" && !(spearman >= 0.63 && covered >= 0.95) {
			t.Error("want at least .63 on 95%")
		}
	}
}

// withVector returns the word, or else the first of its base forms, that has a vector.
func withVector(table *lexdata.Table, text string) lexdata.Word {
	words := []lexdata.Word{table.Lookup(text)}
	for pos := range lexdata.POS(4) {
		words = append(words, table.BaseForms(text, pos)...)
	}
	for _, w := range words {
		if _, ok := table.Cosine(w, w); ok {
			return w
		}
	}
	return lexdata.NoWord
}

// ranks gives tied values the mean of their ranks.
func ranks(values []float64) (all []float64) {
	sorted := slices.Sorted(slices.Values(values))
	for _, v := range values {
		above := sort.Search(len(sorted), func(i int) bool { return sorted[i] > v })
		all = append(all, float64(sort.SearchFloat64s(sorted, v)+above+1)/2)
	}
	return all
}
