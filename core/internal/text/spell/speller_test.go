package spell_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/spell"
	"github.com/gistmark/gistmark/lexdata"
)

var table, speller = func() (*lexdata.Table, *spell.Speller) {
	table, err := lexdata.Default()
	if err != nil {
		panic(err)
	}
	return table, spell.New(table)
}()

func item(words string) *spell.Vocabulary { return spell.NewVocabulary(strings.Fields(words)) }

func mend(typed, itemWords string) string {
	return strings.Join(speller.Mend(typed, item(itemWords)), " ")
}

var misspelt = map[string]string{
	"becuase": "because", "enrgy": "energy", "seperated": "separated", "ocurs": "occurs", "untill": "until",
	"photosinthesis": "photosynthesis", "mitocondria": "mitochondria", "evaperation": "evaporation",
	"eletricity": "electricity", "resistence": "resistance", "goverment": "government", "batterys": "batteries",
	"applys": "applies", "stoped": "stopped", "begining": "beginning", "membrene": "membrane", "definate": "definite",
	"fisiks": "physics", "nucleous": "nucleus", "sircuit": "circuit", "nowledge": "knowledge", "oxigen": "oxygen",
	"hte": "the", "whn": "when", "olso": "also", "jstu": "just",
	"ofthe": "of the", "carbondioxide": "carbon dioxide", "thebulbis": "the bulb is", "notconnected": "not connected",
}

func TestMendsWithNoItem(t *testing.T) {
	for typed, want := range misspelt {
		if got := strings.Join(speller.Mend(typed, nil), " "); got != want {
			t.Errorf("%s became %q, want %q", typed, got, want)
		}
	}
}

func TestLeavesWhatIsMeantAsTyped(t *testing.T) {
	for kind, c := range map[string]struct{ typed, item string }{
		"real words":     {"alkane affect loose form then meiosis nitrite", "alkene effect lose from than mitosis nitrate"},
		"inflections":    {"studies boxes making traveled travelled benefited women firemen monarchs undergoes", ""},
		"unlisted terms": {"butyne cellulase cellulases isobutene macronuclei", "butene cellulose isobutane micronuclei"},
		"new negatives":  {"inpolite unreactive abiotically nonconductive unmagnetized", "reactive biotically conductive magnetized"},
		"symbols":        {"b ab xyz nacl hcl mgh kpa rms atp printf structs dequeued pre h2o 12 3rd x_1 μm naïve", "nail hall high spa act print"},
		"no word near":   {"qzxwvjkq asdfghjkl " + strings.Repeat("energy", 6), "energy"},
	} {
		for typed := range strings.FieldsSeq(c.typed) {
			for _, words := range []string{"", c.item} {
				if got := mend(typed, words); got != "" {
					t.Errorf("%s: %s became %q with the item %q", kind, typed, got, words)
				}
			}
		}
	}
}

func TestPrefersTheItemsWordsOnlyWhenAboutAsNear(t *testing.T) {
	for _, c := range [][3]string{
		{"stran", "", "strand"},
		{"stran", "Stress Strain", "strain"},
		{"buld", "bulb", "bulb"},
		{"zorblat", "zorblatt", "zorblatt"},
		{"becuase", "because", "because"},
		{"zorblat", "zorblat zorblatt", ""},
		{"zorblattfield", "zorblatt", "zorblatt field"},
		{"exothermc", "endothermic", "exothermic"},
		{"decreese", "increase", "decrease"},
		{"mitosos", "meiosis", "mitosis"},
		{"hypertonik", "hypotonic", "hypertonic"},
		{"neutrn", "neuron", "neutron"},
		{"insoluable", "soluble", "insoluble"},
		{"alkine", "alkene", ""},
	} {
		if got := mend(c[0], c[1]); got != c[2] {
			t.Errorf("%s with the item %q became %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

// A slip in a wrong term must not hand the student the right one.
func TestASlipInOneTermDoesNotBecomeItsRival(t *testing.T) {
	const rivals = `endothermic exothermic  mitosis meiosis  increase decrease  hypertonic hypotonic
		anode cathode  artery arteriole  glucose glycogen  reflection refraction  nitrate nitrite
		soluble insoluble  intracellular intercellular  transcription translation  inflation deflation
		immigration emigration  absorption adsorption  alkane alkene  neutron neuron  sulfate sulfite`
	tried := 0
	var turned []string
	for pair := range slices.Chunk(strings.Fields(rivals), 2) {
		for side, meant := range pair {
			rival := pair[1-side]
			nearRival := slipsIn(rival)
			for _, typed := range slipsIn(meant) {
				if typed == rival || slices.Contains(nearRival, typed) {
					continue // nobody could tell
				}
				if tried++; mend(typed, rival) != rival {
					continue
				}
				turned = append(turned, typed+" → "+rival)
				if mend(typed, "") != rival {
					t.Errorf("the item turned %s into %s", typed, rival)
				}
			}
		}
	}
	// Some slips land nearer to the rival all the same: "hypeotonic".
	if 100*len(turned) > tried {
		t.Errorf("%d of %d: %v", len(turned), tried, turned)
	}
}

// slipsIn returns word with a letter dropped, doubled, swapped with the next or changed to a vowel.
func slipsIn(word string) (slips []string) {
	for i := range len(word) {
		slips = append(slips, word[:i]+word[i+1:], word[:i+1]+word[i:])
		if i+1 < len(word) {
			slips = append(slips, word[:i]+word[i+1:i+2]+word[i:i+1]+word[i+2:])
		}
		for _, vowel := range "aeiou" {
			slips = append(slips, word[:i]+string(vowel)+word[i+1:])
		}
	}
	return slips
}

func TestJoin(t *testing.T) {
	for _, c := range [][3]string{
		{"photo synthesis", "", "photosynthesis"},
		{"be cause", "", "because"},
		{"un balanced", "", "unbalanced"},
		{"evapor ation", "", "evaporation"},
		{"sun light", "sunlight", "sunlight"},
		{"in soluble", "insoluble", ""},
		{"sun light", "", ""},
		{"not able", "notable", ""},
		{"a part", "apart", ""},
		{"bulb s", "bulbs", ""},
		{"the rapist", "therapist", ""},
		{"over time", "", ""},
		{"in side", "", ""},
		{"in water", "", ""},
		{"for ce2", "", ""},
	} {
		a, b, _ := strings.Cut(c[0], " ")
		if got, ok := speller.Join(new(speller.Spelling(a)), new(speller.Spelling(b)), item(c[1])); got != c[2] || ok != (got != "") {
			t.Errorf("%q with the item %q became %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestNoWordOfTheTableIsChanged(t *testing.T) {
	table.Scan("", func(_ lexdata.Word, text []byte) bool {
		if got := speller.Mend(string(text), nil); got != nil {
			t.Errorf("%s became %v", text, got)
		}
		return !t.Failed()
	})
}

// garbled returns distinct words with the given number of random slips, to about 10,000 characters.
func garbled(slips int, shortest, longest int) (words []string) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := 0; size < 10_000; {
		word := table.Text(lexdata.Word(1 + random.IntN(table.Words())))
		if len(word) < shortest || len(word) > longest || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
			continue
		}
		for range slips {
			i := random.IntN(len(word))
			word = word[:i] + string(rune('a'+random.IntN(26))) + word[i+1:]
		}
		if !speller.Known(word) && !slices.Contains(words, word) {
			words, size = append(words, word), size+len(word)+1
		}
	}
	return words
}

func TestEveryCorrectionIsFinal(t *testing.T) {
	own := item("zorblatt force energy")
	for _, typed := range garbled(2, 1, 40) {
		for _, word := range speller.Mend(typed, own) {
			if word != "zorblatt" && !speller.Known(word) {
				t.Errorf("%s became %s, which is no word", typed, word)
			}
		}
	}
}

func BenchmarkMend(b *testing.B) {
	own := item("the bulb is lit because the circuit is closed and current flows from the battery")
	for b.Loop() {
		for typed := range misspelt {
			speller.Mend(typed, own)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(misspelt)), "µs/word")
}

func BenchmarkFirstMend(b *testing.B) {
	for b.Loop() {
		spell.New(table).Mend("seperated", nil)
	}
}

// A new speller mends the longest answer allowed, all of it misspelt, for an item of the greatest size.
func BenchmarkWorstAnswer(b *testing.B) {
	own := spell.NewVocabulary(slices.Concat(garbled(1, 4, 9), garbled(2, 4, 9)))
	for name, words := range map[string][]string{
		"short": garbled(1, 3, 4), "medium": garbled(3, 6, 8), "long": garbled(4, 10, 14), "longest": garbled(6, 15, 32),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				fresh := spell.New(table)
				for _, word := range words {
					fresh.Mend(word, own)
				}
			}
		})
	}
}
