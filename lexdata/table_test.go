package lexdata_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/lexdata"
)

func english(t testing.TB) *lexdata.Table {
	t.Helper()
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func texts(table *lexdata.Table, words []lexdata.Word) (all []string) {
	for _, w := range words {
		all = append(all, table.Text(w))
	}
	return all
}

func sense(table *lexdata.Table, text string, pos lexdata.POS, number int) lexdata.Synset {
	return table.Senses(nil, table.Lookup(text), pos)[number-1]
}

func Example() {
	table, _ := lexdata.Default()
	mouse := table.BaseForms("mice", lexdata.Noun)[0]
	rat, _ := table.Cosine(mouse, table.Lookup("rat"))
	tax, _ := table.Cosine(mouse, table.Lookup("tax"))
	fmt.Println(table.Text(mouse), len(table.Senses(nil, mouse, lexdata.Noun)), rat > tax)
	// Output: mouse 4 true
}

// The figures are those of WordNet 3.0's wnstats(7).
func TestHoldsAllOfWordNet(t *testing.T) {
	table := english(t)
	var words, senses [4]int
	synsets := map[lexdata.Synset]bool{}
	for w := range lexdata.Word(table.Words() + 1) {
		if text := table.Text(w); text != "" && table.Lookup(text) != w {
			t.Fatalf("%q is word %d, but is looked up as %d", text, w, table.Lookup(text))
		}
		for pos := range lexdata.POS(4) {
			all := table.Senses(nil, w, pos)
			words[pos], senses[pos] = words[pos]+min(len(all), 1), senses[pos]+len(all)
			for _, s := range all {
				synsets[s] = true
			}
		}
	}
	if words != [4]int{117798, 11529, 21479, 4481} || senses != [4]int{146312, 25047, 30002, 5580} || len(synsets) != 117659 {
		t.Errorf("%v words, %v senses and %d synsets", words, senses, len(synsets))
	}
}

func TestLookupAndHasPrefix(t *testing.T) {
	table := english(t)
	for _, c := range []struct {
		text         string
		word, prefix bool
	}{
		{"free", true, true}, {"free_", false, true}, {"free_fa", false, true}, {"free_fall", true, true},
		{"free_fall_", false, false}, {"free_falls", false, false}, {"free fall", false, false},
		{"center_of_", false, true}, {"center_of", false, true}, {"center_of_mass", true, true},
		{"acer_saccharinum", true, true}, {"saccharinum", false, false}, {"bodies", false, false}, {"Force", false, false},
		{"zzzzq", false, false}, {"_", false, false}, {"force\x00", false, false}, {"", false, true},
		{strings.Repeat("a_", 40), false, false},
	} {
		if word, prefix := table.Lookup(c.text) != lexdata.NoWord, table.HasPrefix(c.text); word != c.word || prefix != c.prefix {
			t.Errorf("%q: word %t, prefix %t", c.text, word, prefix)
		}
	}
}

func TestScan(t *testing.T) {
	var seen []string
	english(t).Scan("photosynthe", func(_ lexdata.Word, text []byte) bool {
		seen = append(seen, string(text))
		return true
	})
	if !slices.IsSorted(seen) || !slices.Contains(seen, "photosynthesis") || !slices.Contains(seen, "photosynthetic") || len(seen) > 8 {
		t.Error(seen)
	}
}

func TestBaseForms(t *testing.T) {
	table := english(t)
	for _, c := range []struct {
		text string
		pos  lexdata.POS
		want string
	}{
		{"axes", lexdata.Noun, "ax axis"}, {"bodies", lexdata.Noun, "body"}, {"glass", lexdata.Noun, "glass"},
		{"fell", lexdata.Verb, "fell fall"}, {"bed", lexdata.Verb, "bed"}, {"moving", lexdata.Verb, "move"},
		{"hotter", lexdata.Adjective, "hot"}, {"gave_up", lexdata.Verb, "give_up"},
		{"centers_of_mass", lexdata.Noun, "center_of_mass"}, {"quickly", lexdata.Noun, ""},
	} {
		if got := strings.Join(texts(table, table.BaseForms(c.text, c.pos)), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestTaxonomy(t *testing.T) {
	table := english(t)
	dog, entity := sense(table, "dog", lexdata.Noun, 1), sense(table, "entity", lexdata.Noun, 1)
	above := table.Hypernyms(nil, dog)
	if len(above) != 2 || !slices.Contains(above, sense(table, "domestic_animal", lexdata.Noun, 1)) {
		t.Errorf("dog is below %v", above)
	}
	if table.Depth(dog) != 15 || table.Depth(entity) != 2 || table.Depth(sense(table, "person", lexdata.Noun, 1)) != 5 {
		t.Error("depths differ from WordNet::Similarity's")
	}
	if ic := table.InformationContent(sense(table, "abstraction", lexdata.Noun, 6)); math.Abs(ic-0.779416830053) > 1e-9 || table.InformationContent(entity) != 0 {
		t.Errorf("information content %v", ic)
	}
	if !table.IsInstance(sense(table, "paris", lexdata.Noun, 1)) || table.IsInstance(dog) {
		t.Error("Paris is an instance, and dog is not")
	}
}

func TestLinksHoldBothWays(t *testing.T) {
	table := english(t)
	for link, pair := range []struct {
		of   func([]lexdata.Word, lexdata.Word) []lexdata.Word
		a, b string
	}{{table.Antonyms, "increase", "decrease"}, {table.Derivations, "accelerate", "acceleration"}, {table.Derivations, "sun", "solar"}} {
		a, b := table.Lookup(pair.a), table.Lookup(pair.b)
		if !slices.Contains(pair.of(nil, a), b) || !slices.Contains(pair.of(nil, b), a) {
			t.Errorf("link %d does not join %s and %s", link, pair.a, pair.b)
		}
	}
	hot, cold := sense(table, "hot", lexdata.Adjective, 1), sense(table, "cold", lexdata.Adjective, 1)
	if !slices.Contains(table.Opposites(nil, hot), cold) || !slices.Contains(table.Opposites(nil, cold), hot) {
		t.Error("hot and cold are not opposites")
	}
	if table.Head(sense(table, "frigid", lexdata.Adjective, 2)) != cold || table.Head(hot) != hot {
		t.Error("frigid belongs with cold, and hot with itself")
	}
}

func TestWeights(t *testing.T) {
	table := english(t)
	the, water, ion := table.Lookup("the"), table.Lookup("water"), table.Lookup("anion")
	if !(table.Frequency(the) > 7 && table.Frequency(water) > 5 && table.Frequency(ion) < 5 && table.Frequency(ion) > 2) {
		t.Error("frequencies", table.Frequency(the), table.Frequency(water), table.Frequency(ion))
	}
	if !(table.IDF(the) < 1 && table.IDF(the) < table.IDF(water) && table.IDF(water) < table.IDF(ion) && table.IDF(ion) < table.IDF(lexdata.NoWord)) {
		t.Error("IDFs", table.IDF(the), table.IDF(water), table.IDF(ion))
	}
	if table.POSWeight(water, lexdata.Noun) <= table.POSWeight(water, lexdata.Verb) || table.POSWeight(water, lexdata.Adverb) != 0 {
		t.Error("water is mostly a noun, and never an adverb")
	}
}

func TestSizeBudget(t *testing.T) {
	info := english(t).Info()
	stored := map[string]int{}
	for _, section := range info.Sections {
		switch section.Name {
		case "vectors":
			stored["LSA"] += section.Stored
		case "sources", "frequencies", "idf", "course terms":
			stored["extras"] += section.Stored
		default:
			stored["WordNet"] += section.Stored
		}
	}
	if stored["WordNet"] > 1_000_000 || stored["LSA"] > 800_000 || stored["extras"] > 100_000 || info.Vectors < 20000 || info.Dimensions < 300 {
		t.Errorf("%v bytes; %d vectors of %d dimensions", stored, info.Vectors, info.Dimensions)
	}
}

func BenchmarkOpen(b *testing.B) {
	file := english(b).Bytes()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := lexdata.Open(file); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLookup(b *testing.B) {
	table := english(b)
	for _, text := range []string{"acceleration", "center_of_mass"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				table.Lookup(text)
			}
		})
	}
}
