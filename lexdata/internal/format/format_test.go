package format

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// The table is spelled out from README.md, since the reader and the writer could share a mistake.
func TestReadsATableSpelledOutByHand(t *testing.T) {
	const pad = "\x00\x00\x00\x00\x00\x00\x00\x00"
	bitmap := func(keys byte) string { return string([]byte{keys}) + pad[1:] }
	noLists := []string{"", "", "", pad}
	parts := slices.Concat(
		[]string{"by hand"},
		// Atoms 0 "", 1 "ice", 2 "icy" and 3 "sea"; the last is a fragment.
		[]string{"\x00ice\x01y\x03sea\x1f", bitmap(0b1000)},
		// Word 4 is "sea_ice". The one common atom is 1 (zigzag 2, so 3: one bit, set). Atom 3 is whole; then rank 0.
		[]string{"\x02", "\x01", "\x01" + pad, "\xc3", pad, "\x0c", pad},
		// Synsets 1 and 2 are nouns and 3 is an adjective. Synset 1 was seen 5 times (6: two bits, 0b10).
		[]string{"\x00\x00\x00\x02", bitmap(0b10), "\x01", "\x02", "\x02" + pad},
		// Synset 2 is below 1, and 3 is a top. There are no other parents, and no opposites.
		[]string{"\x00\x00\x00\x02"}, noLists, noLists,
		// "ice" is 1 and "icy" 3, both whole. "sea_ice" is one on (zigzag 2) from the first sense of "ice".
		[]string{"\x00\x01\x01\x00\x01", "\xc1\xc3", pad, "\x61", "\x01" + pad},
		// The noun "ice" has 1 tagged sense and 5 tags, stored as 0 and 4.
		[]string{bitmap(0b10), "\x02", "\x00\x02", "\x01" + pad}, noLists, noLists, noLists,
		noLists, noLists, noLists, noLists, noLists, // Irregular forms and antonyms.
		[]string{bitmap(0b10), "\x01", "\x01", "\x00" + pad}, // "ice" has a derivation 1 word on.
		[]string{bitmap(0b110), "\x28\x18", bitmap(0b1), "\x09", bitmap(0b110), "\xf0\xf1", bitmap(0b100), ""},
	)
	var body []byte
	for _, part := range parts {
		body = append(append(body, byte(len(part)), byte(len(part))), part...)
	}
	file := Seal(body)
	if !bytes.HasPrefix(file, []byte("GISTMARK\x01\x00\x00\x00")) || len(file) != 20+len(body) {
		t.Errorf("the header is % x", file[:20])
	}
	s, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	want := &Contents{"by hand", map[string]*Word{
		"":        {Senses: []uint32{}, IDF: 9},
		"ice":     {Senses: []uint32{1}, Tags: [4]Tags{{1, 5}}, Derivations: []string{"icy"}, Frequency: 40, Vector: []byte{0xf0}},
		"icy":     {Senses: []uint32{3}, Derivations: []string{"ice"}, Frequency: 24, Vector: []byte{0xf1}, CourseTerm: true},
		"sea_ice": {Senses: []uint32{2}},
	}, []Synset{{}, {Count: 5}, {Parents: []uint32{1}}, {Kind: 2}}}
	if got := s.Contents(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestWordsAgreeWithAPlainList(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	randomText := func() (text string) {
		for range 1 + random.IntN(7) {
			text += []string{"a", "b", "é", "-", "_", strings.Repeat("long", 8)}[random.IntN(6)]
		}
		return text
	}
	for _, size := range []int{0, 1, 31, 32, 33, 2000} {
		c, texts := &Contents{Words: map[string]*Word{}, Synsets: []Synset{{}}}, []string{}
		for range size {
			text := randomText()
			c.Words[text], texts = &Word{}, append(texts, text)
		}
		words := reopen(t, c).Words
		for i := range 2000 {
			text := randomText()
			if i < size {
				text = texts[i]
			}
			id := words.Lookup(text)
			if (id != 0) != (c.Words[text] != nil) || id != 0 && words.Text(id) != text {
				t.Fatalf("among %d words, %q is word %d", size, text, id)
			}
			if want := slices.ContainsFunc(texts, func(s string) bool { return strings.HasPrefix(s, text) }); words.HasPrefix(text) != want {
				t.Fatalf("among %d words, HasPrefix(%q) is not %t", size, text, want)
			}
		}
	}
}

func reopen(t *testing.T, c *Contents) *Sections {
	t.Helper()
	file, err := Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Each synset's count is its name here, since Encode renumbers them.
func TestSensesAndParentsSurviveRenumbering(t *testing.T) {
	const synsets = 9000
	random := rand.New(rand.NewPCG(5, 6))
	c := &Contents{Words: map[string]*Word{}, Synsets: make([]Synset, synsets)}
	for id := uint32(1); id < synsets; id++ {
		c.Synsets[id].Count = id
		if id > 3 {
			c.Synsets[id].Parents = []uint32{1 + random.Uint32N(id/4)}
		}
		if id > 3 && id%50 == 0 {
			c.Synsets[id].Parents = append(c.Synsets[id].Parents, id-1)
		}
		c.Words[fmt.Sprint("w", id)] = &Word{Senses: []uint32{id, 1 + random.Uint32N(synsets-1)}}
		c.Words[fmt.Sprint("w", random.Uint32N(synsets), "_w", id/4)] = &Word{Senses: []uint32{id}}
	}
	s := reopen(t, c)
	names := func(ids []uint32) (all []uint32) {
		for _, id := range ids {
			all = append(all, s.Count(id))
		}
		return all
	}
	for text, w := range c.Words {
		senses := s.Senses(s.Words.Lookup(text))
		if !slices.Equal(names(senses), w.Senses) {
			t.Fatalf("%q has senses %v, want %v", text, names(senses), w.Senses)
		}
		for i, sense := range senses {
			if got := slices.Sorted(slices.Values(names(Parents[uint32](s, nil, sense)))); !slices.Equal(got, c.Synsets[w.Senses[i]].Parents) {
				t.Fatalf("synset %d has parents %v", w.Senses[i], got)
			}
		}
	}
}

func TestRefusesTaxonomiesThatWouldBeSlowToClimb(t *testing.T) {
	deep, braided := []Synset{{}, {}}, []Synset{{}, {}, {}}
	for id := range uint32(MaxChainLength) {
		deep = append(deep, Synset{Parents: []uint32{id + 1}})
	}
	for id := range uint32(14) {
		braided = append(braided, Synset{Parents: []uint32{id + 1, id + 2}})
	}
	loop := []Synset{{}, {Parents: []uint32{2}}, {Parents: []uint32{1}}}
	for name, synsets := range map[string][]Synset{"deep": deep, "braided": braided, "loop": loop} {
		file, err := Encode(&Contents{Words: map[string]*Word{}, Synsets: synsets})
		if err == nil {
			_, err = Read(file)
		}
		if err == nil || !strings.Contains(err.Error(), "hypernyms") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
